// What the result screen offers from a finished duel's record: the coach's two shots, the replay and the coach's summary.
import { otherSeat, type Seat } from '../../core/rules/commands';
import { rulesAt, type GameRecord } from '../../core/rules/record';
import { text } from '../../core/text';
import type { Services } from '../career/services';
import type { WinnerPlan } from '../match/splash/winner';
import { coachGame, watchReplay } from './replay-flow';

/** On a larger sea the coach would keep the worker from the next game, so it waits to be asked. */
const MOST_SQUARES_UNASKED = 225;

/** `seat` is the captain whose shots are rated. The replay opens on their side, if they are a person. */
export function debrief(
  services: Services,
  record: GameRecord | null,
  seat: Seat,
): Pick<WinnerPlan, 'findHighlights' | 'shortcuts'> {
  if (!record) return { findHighlights: null, shortcuts: [] };
  const { width, height } = rulesAt(record.header, otherSeat(seat)).sea;
  const hasFired = record.entries.some((entry) => entry.kind === 'fire' && entry.seat === seat);
  const isQuick = hasFired && width * height <= MOST_SQUARES_UNASKED;
  const viewer = record.header.seats[seat]?.level ? undefined : seat;
  const replay = {
    button: 'rotate',
    label: text.replays.replay,
    act: () => watchReplay(services, record, viewer),
  } as const;
  const coach = { button: 'hint', label: text.coach.heading, act: () => coachGame(services, record, seat) } as const;
  return {
    findHighlights: isQuick ? () => services.platform.think('highlights', { record, seat }) : null,
    shortcuts: !services.venue.has('history') ? [] : hasFired ? [replay, coach] : [replay],
  };
}
