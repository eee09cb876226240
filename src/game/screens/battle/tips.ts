// Tips: a first game teaches itself. Each tip is given once, at the moment that it helps, and then stays away.
// Takes the view at the start of a captain's turn; gives a tip not yet seen, or nothing.
import type { Seat } from '../../../core/rules/commands';
import type { View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import type { Needs } from '../../services';

function lessonFor(view: View, seat: Seat): keyof typeof text.tips | null {
  const last = view.recent.findLast((report) => report.seat === seat);
  if (!last) return 'aim';
  return last.kind === 'shot' ? last.outcome : null;
}

/** Giving a tip marks it as seen. */
export function takeTip({ settings, controls }: Needs<'settings' | 'controls'>, view: View, seat: Seat): string | null {
  const { tipsSeen } = settings.current;
  const lesson = lessonFor(view, seat);
  if (!lesson || tipsSeen.includes(lesson)) return null;
  void settings.update({ tipsSeen: [...tipsSeen, lesson] });
  return text.tips[lesson === 'aim' && controls.lastDevice === 'touch' ? 'aimByTouch' : lesson];
}
