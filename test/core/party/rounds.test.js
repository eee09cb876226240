import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chooseMove } from '../../../src/core/ai/levels';
import { bestTargets } from '../../../src/core/ai/targets';
import { readJsonFile } from '../../../src/core/files/json-file';
import { makeRecordFile, readRecord } from '../../../src/core/match/record-file';
import { replayView } from '../../../src/core/match/replay';
import { drawMaps, estimateMinutes, firstCaptains, planParty, roundRecord } from '../../../src/core/party/plan';
import { inForce } from '../../../src/core/party/settings';
import { awardsOf, championsOf, totalsOf } from '../../../src/core/party/standings';
import { below, createRandom } from '../../../src/core/random';
import { applyCommand } from '../../../src/core/referee/referee';
import { createState } from '../../../src/core/referee/state';
import { viewFor } from '../../../src/core/referee/views';
import { unwrap } from '../../../src/core/result';
import { makeMapFile } from '../../../src/core/rules/map-file';
import { randomLayout } from '../../../src/core/rules/random-layout';
import { BUILT_IN_MAPS } from '../../../src/game/modes/party/maps';
import { rulesFor, Table } from '../../support/table';

const USUAL = { mode: 'elimination', lives: 1, minutes: 3, rounds: 3, bots: 0, skill: 'medium', placesOwn: false };

/** Three captains, each with one ship on A1-B1 unless told otherwise. Turns are written `seat>target square`. */
function round({ mode = 'elimination', lives = 1, rules = rulesFor(4, 4, [2]), fleet = 'A1-B1' }, ...turns) {
  const table = new Table(rules, [fleet, fleet, fleet], { lives, party: { mode } });
  for (const turn of turns) {
    const [, seat, target, squares] = /(\d)>(\d) (.*)/.exec(turn) ?? [];
    unwrap(turn === 'bell' ? table.apply({ kind: 'bell', seat: 0 }) : table.fire(squares, +seat, +target));
    if (lives > 1 && table.view().phase === 'dealing')
      table.apply({ kind: 'redeal', seat: +target, layout: table.layout(fleet) });
  }
  return table;
}
const kills = (table) => table.view().party.feats.map((feat) => feat.kills);

describe('a party round', () => {
  it('gives a kill to the first hit', () => {
    expect(kills(round({}, '0>2 A1', '1>2 B1'))).toEqual([1, 0, 0]);
  });

  it('lets a captain with no life fire one shot a turn from a lifeboat, who cannot be fired at or win', () => {
    const rules = rulesFor(4, 4, [2], { shots: 'again-on-hit' });
    const table = round({ rules }, '0>1 A1', '0>1 B1', '0>2 D4', '1>0 A1');
    expect(table.view().turn).toBe(2);
    expect(table.fire('C3', 2, 1).code).toBe('not-a-rival');
    for (const [square, seat, target] of [
      ['D4', 2, 0],
      ['D3', 0, 2],
      ['B1', 1, 0],
    ])
      unwrap(table.fire(square, seat, target));
    expect(table.view()).toMatchObject({ phase: 'over', winner: 2 });
  });

  it('gives a lifeboat one shot under salvo rules', () => {
    const table = round({ rules: rulesFor(4, 4, [1, 1], { shots: 'salvo' }), fleet: 'A1 C1' }, '0>1 A1 C1');
    expect([table.fire('A4 B4', 1, 0).code, table.fire('A4', 1, 0).ok]).toEqual(['wrong-shot-count', true]);
  });

  it('in most kills never runs out of lives', () => {
    const table = round({ mode: 'most-kills' }, '0>2 A1', '1>2 B1');
    expect([table.view().phase, table.view().captains[2].lives]).toEqual(['dealing', 1]);
  });

  it('after the bell finishes the lap', () => {
    const table = round({}, '0>1 D4', 'bell', '1>0 D4');
    expect([table.view().phase, table.apply({ kind: 'bell', seat: 0 }).code]).toEqual(['battle', 'no-bell-due']);
    table.fire('C4', 2, 0);
    expect(table.view()).toMatchObject({ phase: 'over', winner: null, party: { winners: [0, 1, 2] } });
  });

  it.each([
    ['most lives', { lives: 2 }, ['0>1 A1', '1>2 A1', '2>0 A1', 'bell', '0>2 B1', '1>0 B1', '2>1 D4'], [1]],
    ['most unhit squares', {}, ['bell', '0>1 A1', '1>0 A1', '2>0 D4'], [2]],
    ['most hits', {}, ['bell', '0>1 D4', '1>0 A1', '2>0 D4'], [1]],
    ['most kills', { mode: 'most-kills' }, ['bell', '0>1 A1', '1>0 A1', '2>1 B1'], [0]],
  ])('at the bell is won by %s', (how, options, turns, winners) => {
    const { party } = round(options, ...turns).view();
    expect([party.winners, party.decider]).toEqual([winners, how.split(' ').at(-1)]);
  });

  it('has bots go for the healthiest in elimination, and for their own wounded ship in most kills', () => {
    const turns = ['0>1 A1', '1>0 D4', '2>0 D3'];
    expect(bestTargets(round({}, ...turns).view(), 0)).toEqual([2]);
    expect(bestTargets(round({ mode: 'most-kills' }, ...turns).view(), 0)).toEqual([1]);
    expect(bestTargets(round({ mode: 'most-kills' }, ...turns).view(), 2)).toEqual([0]);
  });
});

describe('planning', () => {
  it('draws no map twice until all were played, and none twice running', () => {
    for (let seed = 0; seed < 50; seed++) {
      const maps = drawMaps(['a', 'b', 'c', 'd'], 9, createRandom(seed));
      expect([maps.slice(0, 4).sort().join(''), maps.slice(4, 8).sort().join('')]).toEqual(['abcd', 'abcd']);
      expect(maps.join('')).not.toMatch(/(.)\1/);
    }
  });

  it('keeps the captains between two and four, and most kills timed', () => {
    expect([inForce(USUAL, 1).bots, inForce({ ...USUAL, bots: 3 }, 3).bots]).toEqual([1, 1]);
    expect(inForce({ ...USUAL, mode: 'most-kills', minutes: 0 }, 2).minutes).toBe(3);
  });

  it('estimates by the rounds, the lives and the limit', () => {
    const minutes = (changes) => estimateMinutes({ ...USUAL, ...changes }, 4, [60]);
    expect([minutes({}), minutes({ rounds: 6 }), minutes({ minutes: 0 }), minutes({ minutes: 0, lives: 2 })]).toEqual([
      11, 21, 16, 31,
    ]);
  });
});

it('a match goes to most rounds, then most kills, and awards to those who stand out', () => {
  const totals = (roundsWon, killed) => ({
    roundsWon,
    kills: killed,
    missiles: 9,
    shots: 9,
    hits: 3,
    longestStreak: 2,
  });
  const all = [totals(1, 9), totals(2, 3), totals(2, 4), totals(2, 4)];
  expect(championsOf(all)).toEqual([2, 3]);
  expect(awardsOf(all)).toEqual([['shipwrecker'], [], [], []]);
});

/** Bots play a round, and a scorer of its own keeps count from the referee's events. */
function playRound({ header }, bellAt, random) {
  const state = createState(header);
  const entries = [];
  const count = header.seats.map(() => ({ kills: 0, shots: 0, hits: 0, turns: 0 }));
  const firstHits = new Map();
  let last = null;
  const submit = (command) => {
    entries.push(command);
    for (const report of unwrap(applyCommand(state, command))) {
      const { seat, target } = report;
      const shots = report.kind === 'shot' ? [report] : (report.shots ?? []);
      const hits = shots.filter(({ outcome }) => outcome !== 'miss');
      if (shots.length) count[seat].shots++;
      if (hits.length) count[seat].hits++;
      for (const { ship, outcome } of hits) {
        const key = `${target} ${ship}`;
        if (!firstHits.has(key)) firstHits.set(key, seat);
        if (outcome === 'sunk') count[firstHits.get(key)].kills++;
        if (outcome === 'sunk') firstHits.delete(key);
      }
    }
  };
  for (let step = 0; state.phase !== 'over'; step++) {
    expect(step).toBeLessThan(2000);
    const owed = state.phase === 'battle' ? -1 : state.seats.findIndex((seat) => seat.lives && !seat.board.shipsAfloat);
    if (step === bellAt) submit({ kind: 'bell', seat: 0 });
    if (owed >= 0) {
      submit({
        kind: state.phase === 'placing' ? 'place' : 'redeal',
        seat: owed,
        layout: unwrap(randomLayout(header.rules, random)),
      });
      continue;
    }
    if (state.turn !== last) count[state.turn].turns++;
    last = state.turn;
    submit(chooseMove(header.seats[last].level, viewFor(state, last), last, random));
  }
  return { view: unwrap(replayView({ header, entries }, 'public')), count };
}

describe.each(['elimination', 'most-kills'])('bot matches in %s', (mode) => {
  it.each(BUILT_IN_MAPS.map(({ id, rules }) => [id, rules]))(
    'on %s end, with standings that agree with the record',
    (id, rules) => {
      const random = createRandom(id, mode);
      const settings = {
        ...USUAL,
        mode,
        lives: 1 + below(2, random),
        bots: 2 + below(3, random),
        skill: ['easy', 'medium', 'hard'][below(3, random)],
      };
      const plan = planParty([], settings, [rules], random);
      const seats = firstCaptains(plan);
      const records = plan.maps.map((_, number) => roundRecord(plan, number, { id, seeded: true, seats }));
      const rounds = records.map((record, number) =>
        playRound(record, mode === 'elimination' && number ? -1 : 10 + below(90, random), random),
      );
      expect(records.map(({ header }) => (header.starter - plan.firstStarter + seats.length) % seats.length)).toEqual([
        0,
        1,
        2 % seats.length,
      ]);

      for (const { view, count } of rounds) {
        const alive = view.captains.filter((captain) => captain.lives).length;
        expect(view.party.winners.map((seat) => view.captains[seat].lives > 0)).toEqual(expect.arrayContaining([true]));
        if (alive > 1) expect(new Set(count.map(({ turns }) => turns)).size).toBe(1);
        if (mode === 'most-kills')
          expect(count[view.party.winners[0]].kills).toBe(Math.max(...count.map((own) => own.kills)));
      }
      const added = (seat, figure) => rounds.reduce((sum, { count }) => sum + count[seat][figure], 0);
      expect(totalsOf(rounds.map(({ view }) => view))).toMatchObject(
        seats.map((_, seat) => ({
          kills: added(seat, 'kills'),
          shots: added(seat, 'shots'),
          hits: added(seat, 'hits'),
        })),
      );
    },
  );
});

it.each(BUILT_IN_MAPS)('$id, its ships and its captains go by id, also through a record file', ({ id, rules }) => {
  const plan = planParty(['pip', 'lily'], USUAL, [rules], createRandom(id));
  const { header } = roundRecord(plan, 0, { id, seeded: true, seats: firstCaptains(plan) });
  const record = {
    header,
    entries: [{ kind: 'seat-change', seat: 1, captain: { ...header.seats[1], level: 'easy' } }],
  };
  expect(JSON.stringify(record)).not.toMatch(/"(name|about)":"[^"]/);
  expect(readJsonFile(Buffer.from(makeRecordFile(record)), readRecord).value).toEqual(record);
  expect(replayView(record, 'public').value.captains.map(({ name }) => name)).toEqual(['Pip', 'Lily']);
  expect(JSON.parse(makeMapFile(rules))).toMatchObject(JSON.parse(readFileSync(`assets/maps/${id}.json`)));
});
