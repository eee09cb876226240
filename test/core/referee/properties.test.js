import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replay, replayView } from '../../../src/core/match/replay';
import { createRandom, pick } from '../../../src/core/random';
import { viewFor } from '../../../src/core/referee/views';
import { allCells } from '../../../src/core/rules/coordinates';
import { anyGame, anyQuickGame, holds, playGame } from '../../support/arbitraries';

it('every game ends with one fleet afloat, with legal moves, no square fired on twice and every missile counted', () => {
  holds(
    anyGame,
    (game) => {
      const { events, state } = playGame(game);
      const { phase, winner, captains } = viewFor(state, 'public');
      expect(phase).toBe('over');
      expect(captains.map((captain) => captain.afloat)).toEqual(captains.map((_, seat) => seat === winner));

      const shots = events
        .filter((event) => event.kind === 'shot')
        .map(({ target, cell }) => `${target} ${cell.x} ${cell.y}`);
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
      const answers = ({ reports }) => JSON.stringify(reports);
      for (const ship of state.seats[0].board.ships.filter(({ hits }) => !hits.length)) {
        const berth = { ...pick(allCells(game.rules.sea), random), vertical: random() < 0.5 };
        const entries = record.entries.with(0, {
          ...record.entries[0],
          layout: record.entries[0].layout.with(ship.number, berth),
        });
        const other = replay({ ...record, entries });
        // Only a move that no shot or scan would have noticed is a fair test.
        if (!other.ok || answers(other.value) !== answers(state)) continue;
        movedShips++;
        for (const viewer of ['public', 1]) expect(viewFor(other.value, viewer)).toEqual(viewFor(state, viewer));
      }
    },
    200,
  );
  expect(movedShips).toBeGreaterThan(50);
});
