// A captain as a battle shows them: a face, a name, and whatever they are saying.
// It reads only what every view has in common, so a face gives nothing away.
import { at } from '../../../core/lists';
import { castOf } from '../../../core/rules/cast';
import type { Character, Expression } from '../../../core/rules/characters';
import { hasHit, type Seat } from '../../../core/rules/commands';
import { winnersOf, type View } from '../../../core/rules/view';
import { shownName, text } from '../../../core/text';

export interface Portrait {
  readonly character: Character;
  readonly expression: Expression;
  readonly name: string;
  /** Smaller words under the name, such as a computer's level. */
  readonly rank: string | null;
  readonly line: string | null;
}

/** A face shows the latest hit that its captain gave or took, for one lap of the table. */
function expressionOf(view: View, seat: Seat): Expression {
  if (view.phase === 'over') return winnersOf(view).includes(seat) ? 'gloating' : 'beaten';
  if (!at(view.captains, seat).lives) return 'beaten';
  let [turns, shooter] = [0, -1];
  for (const report of view.recent.toReversed()) {
    if (report.seat !== shooter) [turns, shooter] = [turns + 1, report.seat];
    if (turns > view.captains.length) break;
    if (!hasHit(report)) continue;
    if (report.target === seat) return 'hurt';
    if (report.seat === seat) return 'gloating';
  }
  return 'calm';
}

/** With nothing to say. A computer in a duel goes by its character, over the name that the log has for it. */
export function portraitIn(view: View, seat: Seat): Portrait {
  const { level } = at(view.captains, seat);
  const name = shownName(at(view.captains, seat).name);
  const character = at(castOf(view.captains), seat);
  const own = text.characters[character];
  const naming = level && !view.party ? { name: own, rank: name === own ? null : name } : { name, rank: null };
  return { character, expression: expressionOf(view, seat), ...naming, line: null };
}
