// Score: what a finished game is worth. It is always worked out from the record, never taken on trust.
// Takes a record; gives the winner's missiles and the table that they belong in, or why the game does not score.
import { at } from '../lists';
import { ok, refuse, type Result } from '../result';
import { otherSeat, type Level, type Seat } from '../rules/commands';
import { presetIdOf, type PresetId } from '../rules/presets';
import type { GameRecord } from '../rules/record';
import { replayView } from './replay';

export interface Verdict {
  readonly preset: PresetId;
  readonly seat: Seat;
  /** The name that the winner played under. */
  readonly winner: string;
  /** Shots, scans and weapons. Fewer is better. */
  readonly missiles: number;
  /** The loser's level, or `null` for a person. */
  readonly level: Level | null;
  readonly opponent: string;
}

export function judge(record: GameRecord): Result<Verdict> {
  const replayed = replayView(record, 'public');
  if (!replayed.ok) return replayed;
  const { header, entries } = record;
  const { captains, winner } = replayed.value;
  if (winner === null || captains.length !== 2) return refuse('no-win');

  const [champion, loser] = [at(captains, winner), at(captains, otherSeat(winner))];
  const wasAlwaysHeldBy = (seat: number, level: Level | null) =>
    at(header.seats, seat).level === level &&
    entries.every((entry) => entry.kind !== 'seat-change' || entry.seat !== seat || entry.captain.level === level);
  if (!wasAlwaysHeldBy(winner, null) || loser.sea.ships.some((ship) => !ship.sunk)) return refuse('no-win');

  const preset = presetIdOf(header.rules);
  if (header.seeded) return refuse('seeded');
  if (entries.some((entry) => entry.kind === 'hint')) return refuse('hinted');
  if (
    !preset ||
    header.lives !== 1 ||
    header.seats.some(({ forces }) => forces) ||
    !wasAlwaysHeldBy(otherSeat(winner), loser.level)
  )
    return refuse('changed-rules');
  return ok({
    preset,
    seat: winner,
    winner: champion.name,
    missiles: champion.missiles,
    level: loser.level,
    opponent: loser.name,
  });
}
