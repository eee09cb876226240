// npm run languages [-- CODE…]: writes the types of the English messages, and checks the translations against them.
import { writeFileSync } from 'node:fs';
import { checkLanguage } from './check.js';
import { languageCodes, readLanguage } from './messages.js';
import { makeTypes, TYPES_FILE } from './types.js';

const asked = process.argv.slice(2);
if (!asked.length) writeFileSync(TYPES_FILE, await makeTypes());
for (const code of asked.length ? asked : languageCodes()) {
  const { missing, faults } = checkLanguage(readLanguage(code));
  console.log(`${code}: ${faults.length} wrong, ${missing.length} missing`);
  for (const line of [...faults, ...missing.map((key) => `${key}: missing`)]) console.log(`  ${line}`);
  if (faults.length) process.exitCode = 1;
}
