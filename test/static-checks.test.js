// Lint, formatting and types. As tests, they share the cores with the others instead of holding them up.
import { exec } from 'node:child_process';
import { expect, it } from 'vitest';

it.each(['lint', 'types'])('npm run %s finds nothing', { timeout: 300_000 }, async (script) => {
  const faults = await new Promise((ended) =>
    exec(`npm run --silent ${script}`, (error, stdout) => ended(error && `${stdout}${error.message}`)),
  );
  if (faults) expect.fail(faults);
});
