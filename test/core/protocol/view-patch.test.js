import fc from 'fast-check';
import { immutableJSONPatch } from 'immutable-json-patch';
import { expect, it } from 'vitest';
import { diffJson } from '../../../src/core/protocol/json-diff';
import { patchView, tryPatchView, withoutRecent } from '../../../src/core/protocol/view-patch';
import { applyCommand } from '../../../src/core/referee/referee';
import { createState } from '../../../src/core/referee/state';
import { areAlikeForAll, eventFor, viewFor } from '../../../src/core/referee/views';
import { unwrap } from '../../../src/core/result';
import { isReport } from '../../../src/core/rules/commands';
import { PRESETS } from '../../../src/core/rules/presets';
import { anyGame, holds, playGame } from '../../support/arbitraries';

const sent = (data) => JSON.parse(JSON.stringify(data));

/** Each move of the battle but the last, which is told with a snapshot, as one viewer is told it. */
function* turnsOf({ header, entries }, viewer) {
  const state = createState(header);
  for (const command of entries.slice(0, -1)) {
    const before = viewFor(state, viewer);
    const events = unwrap(applyCommand(state, command)).map((event) => eventFor(state, viewer, event));
    const after = viewFor(state, viewer);
    const change = sent({ events, patch: diffJson(withoutRecent(before), withoutRecent(after)) });
    if (before.phase === 'battle') yield { before, change, after };
  }
}

const duelOn = (rules, moves) => playGame({ rules, levels: ['easy', 'easy'], seed: 1 }, moves).record;

it('the patch between any two JSON values leads from one to the other', () => {
  const key = fc.constantFrom('a', 'b', 'a/b', '~1', '', '0');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a', true),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(key, tie('json'), { maxKeys: 4 }),
    ),
  }));
  const check = ([before, after]) => {
    expect(immutableJSONPatch(before, diffJson(before, after))).toEqual(after);
    expect(diffJson(before, sent(before))).toEqual([]);
  };
  holds(fc.tuple(json, json).map(sent), check, 400);
});

it('patches lead to the referee’s own views, for two to four seats and the public', () => {
  const seatCounts = new Set();
  const check = (game) => {
    const { record } = playGame({ ...game, levels: game.levels.map(() => 'easy') }, 110);
    for (const viewer of [game.seed % game.levels.length, 'public']) {
      let view;
      for (const { before, change, after } of turnsOf(record, viewer)) {
        view = patchView(view ?? before, change);
        expect(JSON.stringify(view)).toBe(JSON.stringify(after));
        seatCounts.add(view.captains.length);
      }
    }
  };
  holds(anyGame, check, 12);
  expect(seatCounts).toEqual(new Set([2, 3, 4]));
});

it('a move that is said to be alike for all brings every seat the public’s events and patch', () => {
  const met = new Set();
  const check = (game) => {
    const { record } = playGame({ ...game, levels: game.levels.map(() => 'easy') }, 110);
    const [revealed, open, seated] = ['revealed', 'public', game.seed % game.levels.length].map((viewer) =>
      [...turnsOf(record, viewer)].map(({ change }) => change).filter(({ events }) => events.some(isReport)),
    );
    for (const [index, { events }] of revealed.entries()) {
      if (areAlikeForAll(events)) expect(seated[index]).toEqual(open[index]);
      met.add(areAlikeForAll(events));
    }
  };
  holds(anyGame, check, 12);
  expect(met).toEqual(new Set([true, false]));
});

it('a shot on the largest sea is a few operations, and leaves all else as the very same objects', () => {
  const rules = { ...PRESETS.classic, sea: { width: 100, height: 100, islands: [] } };
  const { before, change, after } = [...turnsOf(duelOn(rules, 120), 0)].at(-1);
  const view = tryPatchView(before, change);
  expect(view).toEqual(after);
  expect(change.patch.length).toBeLessThan(7);
  expect(view.rules).toBe(before.rules);
  expect(view.captains[before.turn].sea).toBe(before.captains[before.turn].sea);
});

const [{ before: view }] = turnsOf(duelOn(PRESETS.skirmish), 0);

it.each([
  ['add', '/no/such/place', 1],
  ['replace', '', null],
  ['replace', '/turn', 7],
  ['replace', '/captains/0/sea/marks/0', 'lava'],
  ['replace', '/captains/0/sea/marks/length', 4e9],
  ['add', '/captains/0/sea/marks/0', 'miss'],
  ['add', '/captains/0/sea/ships/0/hits/0', { x: 50, y: 0 }],
  ['remove', '/captains/1'],
  ['add', '/constructor/prototype/polluted', true],
])('refuses to %s "%s", and changes nothing', (op, path, value) => {
  const copy = structuredClone(view);
  expect(tryPatchView(view, { events: [], patch: [{ op, path, value }] })).toBeNull();
  expect([view, {}.polluted]).toEqual([copy, undefined]);
});

it('passes over fields that a later server has added', () => {
  const patch = [
    { op: 'replace', path: '/captains/0/later/2', value: 1 },
    { op: 'add', path: '/later', value: 5 },
    { op: 'replace', path: '/captains/0/missiles', value: 9 },
  ];
  const captains = view.captains.with(0, { ...view.captains[0], missiles: 9 });
  expect(tryPatchView(view, { events: [], patch })).toEqual({ ...view, captains });
});
