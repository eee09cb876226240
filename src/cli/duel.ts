// nightfleet duel: two computer levels play each other, starting in turn, and it reports who won how often.
import { join } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { playBotMatch } from '../core/match/bot-match';
import { makeRecordFile } from '../core/match/record-file';
import { createRandom } from '../core/random';
import { LEVELS, type Level } from '../core/rules/commands';
import { rulesName } from '../core/rules/naming';
import { RECORD_VERSION, type Header } from '../core/rules/record';
import { counted, listed } from '../core/text/grammar';
import { writeNewFile } from './files';
import { levelNamed, mistake, seedFlag, text, wholeNumber } from './flags';
import { progressOf } from './progress';
import { rulesFlag } from './rules';

const MOST_GAMES = 200_000;
const WEAPON_USES = ['never', 'eager', 'judged'];

/** Reads `L` or `L:USE`. No rule set has weapons, so the uses play alike. */
function sideNamed(typed: string): Level {
  const [level = '', ...use] = typed.split(':');
  if (use.length && !WEAPON_USES.includes(use.join(':').trim().toLowerCase()))
    throw mistake('The use of weapons', listed(WEAPON_USES, 'or'), use.join(':'));
  return levelNamed('Each side')(level);
}

export const duel = new Command('duel')
  .description('have two computer levels play each other, starting in turn')
  .argument(
    '<A>',
    `${listed(LEVELS, 'or')}, which may end in ${listed(
      WEAPON_USES.map((use) => `:${use}`),
      'or',
    )}`,
    sideNamed,
  )
  .argument('<B>', 'the other side, likewise', sideNamed)
  .addOption(rulesFlag())
  .requiredOption('--games <N>', 'how many games', wholeNumber('--games', 1, MOST_GAMES))
  .addOption(seedFlag())
  .option('--records <DIR>', "write each game's record file into this folder", text('--records'))
  .option('--json', 'print JSON');

duel.action(async (a, b, { rules, games, seed, records, json }) => {
  const seats = [
    { name: `A (${a})`, level: a },
    { name: `B (${b})`, level: b },
  ];
  const progress = progressOf(games);
  const winners: number[] = [];
  let allTurns = 0;
  for (let game = 0; game < games; game++) {
    const id = `duel-${seed}-${String(game + 1).padStart(String(games).length, '0')}`;
    const header: Header = { id, version: RECORD_VERSION, rules, seats, starter: game % 2, lives: 1, seeded: true };
    const match = await playBotMatch(header, { random: (stream) => createRandom(seed, `${game} ${stream}`) });
    if (records) writeNewFile(join(records, `${id}.json`), makeRecordFile(match.record));
    winners.push(match.winner);
    allTurns += match.turns;
    progress(match.turns / seats.length);
  }

  const wins = seats.map((_, seat) => winners.filter((winner) => winner === seat).length);
  const meanTurns = allTurns / seats.length / games;
  if (json) return console.log(JSON.stringify({ games, wins, meanTurns, weapons: {}, seed }));
  console.log(`${a} against ${b} on ${rulesName(rules)}: ${counted(games, 'game')}, seed ${seed}`);
  console.log(`wins   ${wins.join(' to ')}`);
  console.log(`turns  mean ${meanTurns.toFixed(2)} a side`);
});
