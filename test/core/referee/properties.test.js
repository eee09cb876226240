import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replay, replayView } from '../../../src/core/match/replay';
import { createRandom, pick } from '../../../src/core/random';
import { viewFor } from '../../../src/core/referee/views';
import { unwrap } from '../../../src/core/result';
import { isReport, shotsOf } from '../../../src/core/rules/commands';
import { allCells, indexOf, sameCoord } from '../../../src/core/rules/coordinates';
import { fitFleet } from '../../../src/core/rules/fleet-fit';
import { cellsOf, checkLayout } from '../../../src/core/rules/layout';
import { isScanned } from '../../../src/core/rules/moves';
import { PRESETS } from '../../../src/core/rules/presets';
import { isArmed } from '../../../src/core/rules/weapons';
import { anyGame, anyQuickGame, anyRules, holds, playGame } from '../../support/arbitraries';

/** The rows and the columns of all the ships' squares, where sonar tells them. */
function sonarOf({ sonar, fleet }, ships) {
  const cells = sonar ? ships.flatMap(({ berth, number }) => cellsOf(berth, fleet[number].length)) : [];
  return [cells.map(({ x }) => x).sort(), cells.map(({ y }) => y).sort()];
}

it('every game ends with one fleet afloat, with legal moves, no square fired on twice and every missile counted', () => {
  holds(
    anyGame,
    (game) => {
      const { events, state } = playGame(game);
      const { phase, winner, captains } = viewFor(state, 'public');
      expect(phase).toBe('over');
      expect(captains.map((captain) => captain.afloat)).toEqual(captains.map((_, seat) => seat === winner));

      const shots = events
        .filter(isReport)
        .flatMap((report) => shotsOf(report).map(({ cell }) => `${report.target} ${cell.x} ${cell.y}`));
      expect(new Set(shots).size).toBe(shots.length);
      expect(state.seats.map((seat) => seat.missiles)).toEqual(
        state.seats.map((_, seat) => events.filter((event) => event.cell && event.seat === seat).length),
      );
    },
    150,
  );
});

it('a record replays to the same state, also after a trip through JSON', () => {
  holds(fc.tuple(anyQuickGame, fc.nat(60)), ([game, moves]) => {
    const { state, record } = playGame(game, moves);
    expect(replayView(JSON.parse(JSON.stringify(record)), 'revealed').value).toEqual(viewFor(state, 'revealed'));
  });
});

it('moving ships that nobody has found changes no view but their owner’s', () => {
  let movedShips = 0;
  holds(
    fc.tuple(anyQuickGame, fc.nat(12)),
    ([game, moves]) => {
      const { state, record } = playGame(game, moves);
      if (state.phase === 'over') return;
      const random = createRandom(game.seed, 'moving');
      const answers = ({ reports, seats }) => JSON.stringify([reports, sonarOf(game.rules, seats[0].board.ships)]);
      for (const ship of state.seats[0].board.ships.filter(({ hits }) => !hits.length)) {
        const berth = { ...pick(allCells(game.rules.sea), random), vertical: random() < 0.5 };
        const entries = record.entries.with(0, {
          ...record.entries[0],
          layout: record.entries[0].layout.with(ship.number, berth),
        });
        const other = replay({ ...record, entries });
        // Only a move that no shot, scan or sonar would have noticed is a fair test.
        if (!other.ok || answers(other.value) !== answers(state)) continue;
        movedShips++;
        for (const viewer of ['public', 1]) expect(viewFor(other.value, viewer)).toEqual(viewFor(state, viewer));
      }
    },
    200,
  );
  expect(movedShips).toBeGreaterThan(50);
});

it('a view tells nothing of an unfound ship beyond what shots, flares and flashes have told', () => {
  const moved = { flashed: 0, lit: 0 };
  const rules = anyRules.filter((candidate) => isArmed(candidate.fleet) && fitFleet(candidate).ok);
  holds(
    fc.record({
      rules: fc.oneof(rules, fc.constant(PRESETS.arsenal)),
      seed: fc.nat(),
      moves: fc.integer({ min: 6, max: 24 }),
    }),
    ({ moves, ...game }) => {
      const { state, record } = playGame({ ...game, levels: ['easy', 'easy'] }, moves);
      if (state.phase === 'over') return;
      const { sea, fleet } = game.rules;
      const { board } = state.seats[0];
      const { marks, scans, lights, flashes } = viewFor(state, 'public').captains[0].sea;
      // Judged here from the rules' own words, so that a report which told more would not excuse itself.
      const halves = ({ x, y }) => [x <= (sea.width - 1) / 2, y <= (sea.height - 1) / 2, x, y];
      const told = (berth, ship) => {
        const { length, stealth } = fleet[ship.number];
        const cells = cellsOf(berth, length);
        const uses = record.entries.filter(
          ({ kind, seat, from }) => kind === 'weapon' && !seat && from === ship.number,
        );
        return JSON.stringify([
          halves(cells[Math.ceil(length / 2) - 1]).slice(0, uses.length > 2 ? 4 : uses.length),
          lights.map(({ cell }) => !stealth && cells.some((own) => sameCoord(own, cell))),
          scans.map(({ cell }) => !stealth && cells.some((own) => isScanned(cell, own))),
          sonarOf(game.rules, [{ berth, number: ship.number }]),
          cells.every((cell) => marks[indexOf(cell, sea)] === 'unknown'),
        ]);
      };
      const random = createRandom(game.seed, 'moving');
      for (const ship of board.ships.filter(({ hits }) => !hits.length).flatMap((one) => [one, one, one])) {
        const berth = { ...pick(allCells(sea), random), vertical: random() < 0.5 };
        const layout = record.entries[0].layout.with(ship.number, berth);
        if (!checkLayout(game.rules, layout).ok || told(berth, ship) !== told(ship.berth, ship)) continue;
        const other = unwrap(replay({ ...record, entries: record.entries.with(0, { ...record.entries[0], layout }) }));
        for (const viewer of ['public', 1]) expect(viewFor(other, viewer)).toEqual(viewFor(state, viewer));
        moved.flashed += flashes.some((flash) => flash.ship === ship.number);
        moved.lit += lights.length > 0;
      }
    },
    300,
  );
  expect(Math.min(moved.flashed, moved.lit)).toBeGreaterThan(30);
});
