// Tips: a first game teaches itself. Each tip is given once, at the moment that it helps, and then stays away.
// Takes the view at the start of a captain's turn; gives a tip not yet seen, or nothing.
import { at, withItem } from '../../../core/lists';
import { weaponOf } from '../../../core/rules/aiming';
import { outcomeOf, type Seat } from '../../../core/rules/commands';
import { indexOf } from '../../../core/rules/coordinates';
import { traitsIn } from '../../../core/rules/fleet-text';
import { rivalsOf, type View } from '../../../core/rules/view';
import { describeWeapon } from '../../../core/rules/weapon-text';
import { text, weaponName } from '../../../core/text';
import type { Needs } from '../../career/services';

type Lesson = keyof typeof text.tips;
/** What the settings remember it by, and its words. */
type Tip = readonly [id: string, words: string];

/** The most pressing first. */
function lessonsFor({ recent, rules, captains }: View, seat: Seat): Lesson[] {
  const last = recent.findLast((report) => report.seat === seat);
  const scan: Lesson[] = captains[seat]?.forces.moves.includes('scan') ? ['scan'] : [];
  if (!last) return [...(rules.sonar ? (['sonar'] as const) : []), rules.shots === 'salvo' ? 'salvo' : 'aim', ...scan];
  if (last.kind === 'scan') return [last.found ? 'scanYes' : 'scanNo'];
  // Spreading out is bad advice while a ship is burning.
  const isOnTrail = captains[last.target]?.sea.marks.includes('hit');
  const traits = traitsIn(...(captains[last.target]?.forces.fleet ?? []));
  const outcome = outcomeOf(last);
  return [...scan, ...traits, ...(outcome ? [outcome === 'miss' && isOnTrail ? 'hit' : outcome] : [])];
}

/** Each weapon is taught once it can be paid for. */
function weaponTipsFor(view: View, seat: Seat): Tip[] {
  const own = at(view.captains, seat);
  const rivals = rivalsOf(view, seat).map((rival) => at(view.captains, rival));
  const ready = own.forces.fleet.flatMap((_, from): Tip[] => {
    const usable = weaponOf(own, from);
    if (!usable.ok) return [];
    const { value: weapon } = usable;
    const id = `weapon ${typeof weapon === 'string' ? weapon : weapon.name}`;
    return [[id, text.weaponTips.ready({ weapon: weaponName(weapon), does: describeWeapon(weapon) })]];
  });
  const last = view.recent.at(-1);
  const isDue = {
    light: rivals.some(({ sea, forces }) =>
      sea.lights.some(({ cell, found }) => found && sea.marks[indexOf(cell, forces.sea)] === 'unknown'),
    ),
    flash: last?.kind === 'weapon' && last.seat !== seat && last.flash !== null,
    charge: own.charges === 1,
  };
  const due = (lesson: keyof typeof isDue): Tip[] => (isDue[lesson] ? [[lesson, text.weaponTips[lesson]]] : []);
  return [...due('flash'), ...due('light'), ...ready, ...due('charge')];
}

/** Giving a tip marks it as seen. */
function takeFirstUnseen({ settings }: Needs<'settings'>, tips: readonly Tip[]): string | null {
  const [id, words = null] = tips.find(([candidate]) => !settings.current.tipsSeen.includes(candidate)) ?? [];
  if (id) void settings.update((present) => ({ tipsSeen: withItem(present.tipsSeen, id, true) }));
  return words;
}

export const takeWeaponTip = (services: Needs<'settings'>, view: View, seat: Seat): string | null =>
  takeFirstUnseen(services, weaponTipsFor(view, seat));

export function takeTip(services: Needs<'settings' | 'controls'>, view: View, seat: Seat): string | null {
  const wordsOf = (lesson: Lesson) =>
    text.tips[lesson === 'aim' && services.controls.lastDevice === 'touch' ? 'aimByTouch' : lesson];
  const basics = lessonsFor(view, seat).map((lesson): Tip => [lesson, wordsOf(lesson)]);
  return takeFirstUnseen(services, [...weaponTipsFor(view, seat), ...basics]);
}
