// Tips: a first game teaches itself. Each tip is given once, at the moment that it helps, and then stays away.
// Takes the view at the start of a captain's turn; gives a tip not yet seen, or nothing.
import { withItem } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import { traitsIn } from '../../../core/rules/fleet-text';
import type { View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import type { Needs } from '../../career/services';

type Lesson = keyof typeof text.tips;

/** The most pressing first. */
function lessonsFor({ recent, rules, captains }: View, seat: Seat): Lesson[] {
  const last = recent.findLast((report) => report.seat === seat);
  const scan: Lesson[] = captains[seat]?.forces.moves.includes('scan') ? ['scan'] : [];
  if (!last) return [rules.shots === 'salvo' ? 'salvo' : 'aim', ...scan];
  if (last.kind === 'scan') return [last.found ? 'scanYes' : 'scanNo'];
  // Spreading out is bad advice while a ship is burning.
  const isOnTrail = captains[last.target]?.sea.marks.includes('hit');
  const traits = traitsIn(...(captains[last.target]?.forces.fleet ?? []));
  return [...scan, ...traits, last.outcome === 'miss' && isOnTrail ? 'hit' : last.outcome];
}

/** Giving a tip marks it as seen. */
export function takeTip({ settings, controls }: Needs<'settings' | 'controls'>, view: View, seat: Seat): string | null {
  const { tipsSeen } = settings.current;
  const lesson = lessonsFor(view, seat).find((candidate) => !tipsSeen.includes(candidate));
  if (!lesson) return null;
  void settings.update((present) => ({ tipsSeen: withItem(present.tipsSeen, lesson, true) }));
  return text.tips[lesson === 'aim' && controls.lastDevice === 'touch' ? 'aimByTouch' : lesson];
}
