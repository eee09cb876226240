// nightfleet voyage: a computer level sails voyages at the first rank, and it reports how many it finished.
import { Command } from '@commander-js/extra-typings';
import { sum } from '../core/lists';
import { eitherOf } from '../core/text';
import { FIRST_CAPTAIN } from '../core/voyage/fleets';
import { CHOOSERS, sail, type Chooser } from '../core/voyage/sailor';
import { setSail } from '../core/voyage/voyage';
import { levelFlag, mistake, seedFlag, wholeNumber } from './flags';
import { progressOf } from './progress';
import { quantile } from './statistics';
import { counted } from './words';

const MOST_RUNS = 100_000;

function chooserNamed(typed: string): Chooser {
  const chooser = CHOOSERS.find((known) => known === typed.trim().toLowerCase());
  if (!chooser) throw mistake('--choices', eitherOf(CHOOSERS), typed);
  return chooser;
}

export const voyage = new Command('voyage')
  .description('have a computer level sail voyages')
  .addOption(levelFlag())
  .requiredOption('--runs <N>', 'how many voyages', wholeNumber('--runs', 1, MOST_RUNS))
  .option('--choices <HOW>', `${eitherOf(CHOOSERS)}: how it picks routes and refits`, chooserNamed, 'random')
  .addOption(seedFlag())
  .option('--json', 'print JSON');

voyage.action(async ({ level, runs, choices, seed, json }) => {
  const progress = progressOf(runs);
  const turns: number[] = [];
  let firstWins = 0;
  for (let run = 0; run < runs; run++) {
    const terms = { seed: `${seed} ${run}`, isSeeded: true, rank: 1, captain: FIRST_CAPTAIN };
    const { phase, legs } = await sail(setSail(terms), level, choices);
    const taken = sum(legs.map((leg) => leg.turns));
    if (phase === 'won') turns.push(taken);
    firstWins += Number(legs[0]?.isWon);
    progress(taken);
  }

  const [finished, firstBattleWon] = [turns.length / runs, firstWins / runs];
  const medianTurns = turns.length ? quantile(turns, 0.5) : null;
  if (json) return console.log(JSON.stringify({ runs, finished, firstBattleWon, medianTurns, seed }));
  const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
  console.log(`${level} with ${choices} choices: ${counted(runs, 'voyage')}, seed ${seed}`);
  console.log(
    `finished      ${percent(finished)}${medianTurns === null ? '' : `, in a median of ${medianTurns} turns`}`,
  );
  console.log(`first battle  ${percent(firstBattleWon)} won`);
});
