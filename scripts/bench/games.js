// Games for the benchmarks: the Classic fleet on seas of any size, part played.
import { withVersion } from '../../src/core/formats/format';
import { at } from '../../src/core/lists';
import { createRandom } from '../../src/core/random';
import { allCells } from '../../src/core/rules/coordinates';
import { covers } from '../../src/core/rules/layout';
import { PRESETS } from '../../src/core/rules/presets';
import { randomLayout } from '../../src/core/rules/random-layout';
import { packSave, SAVE_FORMAT } from '../../src/game/career/save-format';
import { seal } from '../../src/game/storage/seal';

const rulesOn = (side) => ({ ...PRESETS.classic, sea: { width: side, height: side, islands: [] } });

/** Both captains have fired at this share of the sea, scattered evenly, and nobody has sunk anything. */
export function recordOn(side, share) {
  const rules = rulesOn(side);
  const random = createRandom('bench');
  const layout = randomLayout(rules, random).value;
  const isStern = (cell) => layout.some((berth) => covers(berth, 1, cell));
  const order = allCells(rules.sea)
    .filter((cell) => !isStern(cell))
    .map((cell) => [random(), cell])
    .sort(([a], [b]) => a - b);
  const fire = (seat, turn) => ({ kind: 'fire', seat, target: 1 - seat, cells: [at(order, turn)[1]] });
  const shots = Array.from({ length: Math.round(side * side * share) }, (_, turn) => [
    fire(0, turn),
    fire(1, turn),
  ]).flat();
  const seats = [
    { name: 'Bench', level: null },
    { name: 'Hard AI', level: 'hard' },
  ];
  const header = { id: 'bench', version: 2, rules, seats, starter: 0, lives: 1, seeded: true };
  return { header, entries: [...[0, 1].map((seat) => ({ kind: 'place', seat, layout })), ...shots] };
}

export function saveOf(record) {
  const note = { savedAt: 0, turn: 'Bench', wasInterrupted: true };
  return withVersion(
    SAVE_FORMAT,
    packSave(record, note, 'stamp', null, (data) => seal(data, '00'.repeat(16))),
  );
}

export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];
