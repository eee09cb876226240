import { expect, it } from 'vitest';
import { advanceView } from '../../../src/core/protocol/advance';
import { applyCommand } from '../../../src/core/referee/referee';
import { createState } from '../../../src/core/referee/state';
import { eventFor, viewFor } from '../../../src/core/referee/views';
import { unwrap } from '../../../src/core/result';
import { wrecksOf } from '../../../src/server/match/payloads';
import { anyGame, holds, playGame } from '../../support/arbitraries';

const VIEWERS = [0, 1, 'public'];

it('each turn’s news leads to the referee’s own view, for both seats and the public', () => {
  let wrecksSeen = 0;
  holds(
    anyGame,
    (game) => {
      const { header, entries } = playGame({ ...game, levels: game.levels.slice(0, 2) }).record;
      const state = createState(header);
      for (const placing of entries.slice(0, 2)) unwrap(applyCommand(state, placing));
      let views = VIEWERS.map((viewer) => viewFor(state, viewer));
      // The last move is told with a snapshot.
      for (const [turn, move] of entries.slice(2, -1).entries()) {
        const timesOut = move.kind === 'fire' && turn % 5 === 0;
        const events = unwrap(applyCommand(state, timesOut ? { ...move, kind: 'time-out' } : move));
        const wrecks = structuredClone(wrecksOf(state, events));
        wrecksSeen += wrecks.length;
        views = views.map((view) =>
          advanceView(
            view,
            events.map((event) => eventFor(state, view.viewer, event)),
            wrecks,
          ),
        );
        expect(JSON.stringify(views)).toBe(JSON.stringify(VIEWERS.map((viewer) => viewFor(state, viewer))));
      }
    },
    80,
  );
  expect(wrecksSeen).toBeGreaterThan(100);
});
