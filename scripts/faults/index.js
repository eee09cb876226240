// npm run faults: the full fault run, on both stores. Exits with 1 unless every game ends with exactly its moves.
import { runFaults } from './run';

const plan = {
  games: 200,
  presets: ['classic', 'stealth', 'salvo', 'sea-battle'],
  movesPerKill: 1000,
  limitMs: 10 * 60_000,
};

const rows = {};
for (const store of ['SQLite', 'Redis']) {
  const { problems, ...figures } = await runFaults({ store, ...plan });
  for (const problem of problems) console.error(`${store}: ${problem}`);
  rows[store] = { ...figures, problems: problems.length };
}
console.table(rows);
process.exitCode = Object.values(rows).some(({ problems }) => problems) ? 1 : 0;
