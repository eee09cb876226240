// nightfleet duel: two computer levels play each other, starting in turn, and it reports who won how often.
import { join } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import type { WeaponUse } from '../core/ai/weapon-use';
import { at } from '../core/lists';
import { playBotMatch } from '../core/match/bot-match';
import { makeRecordFile } from '../core/match/record-file';
import { createRandom } from '../core/random';
import { LEVELS, type Level, type Seat } from '../core/rules/commands';
import { rulesName } from '../core/rules/naming';
import { RECORD_VERSION, type Header } from '../core/rules/record';
import type { Weapon } from '../core/rules/weapons';
import { eitherOf } from '../core/text';
import { writeNewFile } from './files';
import { levelNamed, mistake, seedFlag, text, wholeNumber } from './flags';
import { progressOf } from './progress';
import { rulesFlag } from './rules';
import { counted } from './words';

const MOST_GAMES = 200_000;
const WEAPON_USES = ['never', 'eager', 'judged'] as const;

interface Side {
  readonly level: Level;
  readonly weaponUse: WeaponUse | undefined;
}

/** Reads `L` or `L:USE`. */
function sideNamed(typed: string): Side {
  const [level = '', ...use] = typed.split(':');
  const weaponUse = WEAPON_USES.find((known) => known === use.join(':').trim().toLowerCase());
  if (use.length && !weaponUse) throw mistake('The use of weapons', eitherOf(WEAPON_USES), use.join(':'));
  return { level: levelNamed('Each side')(level), weaponUse };
}

const nameOf = ({ level, weaponUse }: Side) => (weaponUse ? `${level}:${weaponUse}` : level);
const idOf = (weapon: Weapon) => (typeof weapon === 'string' ? weapon : weapon.name);

export const duel = new Command('duel')
  .description('have two computer levels play each other, starting in turn')
  .argument('<A>', `${eitherOf(LEVELS)}, which may end in ${eitherOf(WEAPON_USES.map((use) => `:${use}`))}`, sideNamed)
  .argument('<B>', 'the other side, likewise', sideNamed)
  .addOption(rulesFlag())
  .requiredOption('--games <N>', 'how many games', wholeNumber('--games', 1, MOST_GAMES))
  .addOption(seedFlag())
  .option('--records <DIR>', "write each game's record file into this folder", text('--records'))
  .option('--json', 'print JSON');

duel.action(async (a, b, { rules, games, seed, records, json }) => {
  const sides = [a, b];
  const seats = sides.map((side, seat) => ({ name: `${'AB'.charAt(seat)} (${nameOf(side)})`, level: side.level }));
  const ids = rules.fleet.map(({ weapon }) => weapon && idOf(weapon));
  const uses = new Map(ids.flatMap((id) => (id ? [[id, [0, 0]]] : [])));
  const wins = [0, 0];
  const progress = progressOf(games);
  let [allTurns, starterWins] = [0, 0];
  for (let game = 0; game < games; game++) {
    const id = `duel-${seed}-${String(game + 1).padStart(String(games).length, '0')}`;
    const header: Header = { id, version: RECORD_VERSION, rules, seats, starter: game % 2, lives: 1, seeded: true };
    const { record, winner, turns } = await playBotMatch(header, {
      random: (stream) => createRandom(seed, `${game} ${stream}`),
      meansFor: (_level, seat) => at(sides, seat),
    });
    if (records) writeNewFile(join(records, `${id}.json`), makeRecordFile(record));
    const hasUsed = (weapon: string, seat: Seat) =>
      record.entries.some((entry) => entry.kind === 'weapon' && entry.seat === seat && ids[entry.from] === weapon);
    for (const [weapon, counts] of uses)
      uses.set(
        weapon,
        counts.map((count, seat) => count + Number(hasUsed(weapon, seat))),
      );
    wins[winner] = at(wins, winner) + 1;
    starterWins += Number(winner === header.starter);
    allTurns += turns;
    progress(turns / seats.length);
  }

  const meanTurns = allTurns / seats.length / games;
  const shares = [...uses].map(([weapon, counts]) => [weapon, counts.map((count) => count / games)] as const);
  const weapons = Object.fromEntries(shares);
  if (json) return console.log(JSON.stringify({ games, wins, meanTurns, weapons, starterWins, seed }));
  console.log(`${nameOf(a)} against ${nameOf(b)} on ${rulesName(rules)}: ${counted(games, 'game')}, seed ${seed}`);
  console.log(`wins   ${wins.join(' to ')}, ${starterWins} by the starter`);
  console.log(`turns  mean ${meanTurns.toFixed(2)} a side`);
  for (const [weapon, [first = 0, second = 0]] of shares)
    console.log(`used   ${weapon} in ${Math.round(first * 100)}% and ${Math.round(second * 100)}% of games`);
});
