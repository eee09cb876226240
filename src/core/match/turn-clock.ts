// Turn clock: when a captain's time runs out, a random shot is fired for them and written into the record.
// Takes a session, the scheduler, a limit and the rules' randomness; gives a way to stop the clock.
import { chooseMove } from '../ai/levels';
import type { Random } from '../random';
import { Timer, type Scheduler } from '../scheduler';
import type { Stop } from '../signal';
import type { Session } from './session';

/** Each turn gets `limitMs`, counted from the moment that the referee opens it. */
export function startTurnClock(session: Session, scheduler: Scheduler, limitMs: number, random: Random): Stop {
  const timer = new Timer(scheduler);
  const stopWatching = session.watch('public', ({ view, events }) => {
    if (view.phase !== 'battle') return timer.cancel();
    if (timer.isSet && !events.some((event) => event.kind === 'turn')) return;
    timer.set(limitMs, () => {
      const shot = chooseMove('easy', view, view.turn, random);
      if (shot.kind === 'fire') void session.submit({ ...shot, kind: 'time-out' });
    });
  });
  return () => {
    stopWatching();
    timer.cancel();
  };
}
