// Grades a captain's finished duel against the missiles that a computer level usually fires under the same rules.
import { at, sum } from '../lists';
import { otherSeat, type Level, type Seat } from '../rules/commands';
import { presetIdOf, type PresetId } from '../rules/presets';
import { rulesOf, type View } from '../rules/view';

const usually = (easy: number, medium: number, hard: number, admiral: number) => ({ easy, medium, hard, admiral });

/** Mean missiles to sink a fleet, rounded. documentation/results.md has the method. */
export const USUAL_MISSILES: Record<PresetId, Record<Level, number>> = {
  classic: usually(95, 60, 45, 44),
  arsenal: usually(55, 34, 32, 31),
  'ladder-1': usually(51, 51, 51, 51),
  'ladder-2': usually(76, 60, 55, 56),
  'ladder-3': usually(86, 64, 58, 58),
  'ladder-4': usually(92, 66, 60, 59),
  'ladder-5': usually(95, 69, 62, 62),
  skirmish: usually(14, 10, 9, 9),
  stealth: usually(92, 65, 42, 42),
  salvo: usually(95, 65, 53, 50),
  'sea-battle': usually(75, 60, 58, 57),
};

/** The level that stands in for a person as the measure. */
const PERSON: Level = 'medium';
/** The most missiles that earn each letter, as a share of the usual. */
const LETTERS = [
  ['s', 0.7],
  ['a', 0.85],
  ['b', 1],
  ['c', 1.2],
  ['d', Infinity],
] as const;
/** A game that was lost counts as no better than the usual. */
const BEST_LOSING_SHARE = 1;

export type Letter = (typeof LETTERS)[number][0];

export interface GameGrade {
  readonly letter: Letter;
  readonly level: Level;
  readonly usual: number;
}

/** The loser is graded on the missiles that their rate of hits would have needed. `null` for custom rules or a forfeit. */
export function gradeGame(view: View, seat: Seat): GameGrade | null {
  const [own, rival] = [at(view.captains, seat), at(view.captains, otherSeat(seat))];
  const preset = presetIdOf(rulesOf(view, otherSeat(seat)));
  const wasFoughtOut = view.captains.some(({ sea }) => sea.ships.length > 0 && sea.ships.every((ship) => ship.sunk));
  if (!preset || !wasFoughtOut) return null;
  const level = rival.level ?? PERSON;
  const usual = USUAL_MISSILES[preset][level];
  const hitsNeeded = sum(rival.forces.fleet.map(({ length, civilian }) => (civilian ? 1 : length)));
  const squaresHit = sum(rival.sea.ships.map(({ hits }) => hits.length));
  const projected = squaresHit ? (own.missiles * hitsNeeded) / squaresHit : Infinity;
  const share = view.winner === seat ? own.missiles / usual : Math.max(BEST_LOSING_SHARE, projected / usual);
  const [letter] = LETTERS.find(([, most]) => share <= most) ?? LETTERS[4];
  return { letter, level, usual };
}
