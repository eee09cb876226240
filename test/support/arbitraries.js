// Seeded generators of rule sets and whole games, for the properties.
import fc from 'fast-check';
import { chooseMove, deployFleet } from '../../src/core/ai/levels';
import { createRandom } from '../../src/core/random';
import { applyCommand } from '../../src/core/referee/referee';
import { createState } from '../../src/core/referee/state';
import { viewFor } from '../../src/core/referee/views';
import { unwrap } from '../../src/core/result';
import { LEVELS } from '../../src/core/rules/commands';
import { allCells } from '../../src/core/rules/coordinates';
import { fitFleet } from '../../src/core/rules/fleet-fit';
import { PRESETS } from '../../src/core/rules/presets';
import { SHOT_RULES } from '../../src/core/rules/rule-set';
import { OWN_EFFECTS, WEAPON_IDS } from '../../src/core/rules/weapons';
import { headerFor } from './table';

export const holds = (arbitrary, check, numRuns = 100) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 1906, numRuns },
  );

const ownWeapon = fc.record({
  name: fc.constant('Cross'),
  pattern: fc.constantFrom(['x.x', '.x.', 'x.x'], ['xx', 'x.'], ['x'], ['x.....x']),
  effect: fc.constantFrom(...OWN_EFFECTS),
  cost: fc.integer({ min: 1, max: 3 }),
});
const ship = fc.record(
  {
    name: fc.constantFrom('Ark', 'Bark', 'Cog'),
    length: fc.integer({ min: 1, max: 5 }),
    civilian: fc.boolean(),
    stealth: fc.boolean(),
    weapon: fc.oneof(fc.constantFrom(...WEAPON_IDS), ownWeapon),
  },
  { requiredKeys: ['name', 'length', 'civilian', 'stealth'], noNullPrototype: true },
);
const sea = fc
  .record({ width: fc.integer({ min: 2, max: 9 }), height: fc.integer({ min: 2, max: 9 }) })
  .chain((size) => fc.subarray(allCells(size), { maxLength: 3 }).map((islands) => ({ ...size, islands })));

/** The fleet may or may not fit. */
export const anyRules = fc.record({
  name: fc.constant('Random'),
  about: fc.constant(''),
  sea,
  fleet: fc.array(ship, { minLength: 1, maxLength: 6 }),
  shipsMayTouch: fc.boolean(),
  shots: fc.constantFrom(...SHOT_RULES),
  hitsNameShip: fc.boolean(),
  scan: fc.boolean(),
  sonar: fc.boolean(),
});

export const anyGame = fc.record({
  rules: fc.oneof(
    { weight: 3, arbitrary: anyRules.filter((rules) => fitFleet(rules).ok) },
    fc.constantFrom(...Object.values(PRESETS)),
  ),
  levels: fc.array(fc.constantFrom(...LEVELS), { minLength: 2, maxLength: 4 }),
  seed: fc.nat(),
});

/** For properties that do not depend on how well the bots play. Thinking is most of what a game costs. */
export const anyQuickGame = anyGame.map((game) => ({
  ...game,
  levels: game.levels.map((level) => (level === 'admiral' ? 'hard' : level)),
}));

/** Bots play a game to its end, or to `moves` moves. An illegal move throws. */
export function playGame({ rules, levels, seed }, moves = 2 * levels.length * rules.sea.width * rules.sea.height) {
  const random = createRandom(seed);
  const header = headerFor(rules, levels.length, { starter: seed % levels.length });
  const state = createState(header);
  const [entries, events] = [[], []];
  const submit = (command) => {
    events.push(...unwrap(applyCommand(state, command)));
    entries.push(command);
  };
  levels.forEach((level, seat) => submit({ kind: 'place', seat, layout: deployFleet(level, rules, random) }));
  for (let move = 0; move < moves && state.phase !== 'over'; move++)
    submit(chooseMove(levels[state.turn], viewFor(state, state.turn), state.turn, random));
  return { state, events, record: { header, entries } };
}
