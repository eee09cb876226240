// Estimates where the ships are, by mixing the styles of placing in proportion to how well each fits this game.
// Takes a view of a sea and any habits; gives the expected ships on each berth.
import { at, sum } from '../lists';
import { placingKey, type RuleSet } from '../rules/rule-set';
import type { SeaView } from '../rules/view';
import { add, squaresOf, UNIFORM } from './berths';
import type { Habits } from './habits';
import { agrees } from './repeats';
import { survey, type Whereabouts } from './survey';

export interface Beliefs {
  readonly kinds: readonly Whereabouts[];
  /** By square, the chance of a ship from a layout that is being used again; `kinds` holds the rest. */
  readonly remembered: Float64Array | null;
}

const EXPLANATIONS = 300;

/** Adds `part` to `whole`, berth by berth. */
function blend(whole: Float64Array | null, part: Float64Array | null | undefined, share: number): void {
  for (let berth = 0; whole && part && berth < whole.length; berth++) add(whole, berth, (part[berth] ?? 0) * share);
}

export function believe(sea: SeaView, rules: RuleSet, habits: Habits | undefined): Beliefs | null {
  if (!habits?.styles.length || habits.rules !== placingKey(rules)) {
    const surveyed = survey(sea, rules, UNIFORM, { explanations: EXPLANATIONS, crowding: false });
    return surveyed && { kinds: surveyed.kinds, remembered: null };
  }

  const surveys = habits.styles.flatMap(({ style, trust }) => {
    const surveyed = survey(sea, rules, style, { explanations: EXPLANATIONS, crowding: true });
    return surveyed ? [{ kinds: surveyed.kinds, logOdds: Math.log(trust) + surveyed.logWeight - style.logTotal }] : [];
  });
  const repeats = habits.repeats.filter(({ hulls }) => agrees(hulls, sea, rules));
  const logOdds = [...surveys.map((entry) => entry.logOdds), ...repeats.map(({ trust }) => Math.log(trust))];
  const top = Math.max(...logOdds);
  if (!Number.isFinite(top)) return null;
  const total = sum(logOdds.map((odds) => Math.exp(odds - top)));
  const shareOf = (odds: number) => Math.exp(odds - top) / total;

  const kinds = (surveys[0]?.kinds ?? []).map((kind, index) => {
    const found = kind.found && new Float64Array(kind.found.length);
    const unfound = new Float64Array(kind.unfound.length);
    for (const entry of surveys) {
      blend(found, at(entry.kinds, index).found, shareOf(entry.logOdds));
      blend(unfound, at(entry.kinds, index).unfound, shareOf(entry.logOdds));
    }
    return { ...kind, found, unfound };
  });
  const remembered = new Float64Array(sea.marks.length);
  for (const { hulls, trust } of repeats)
    for (const hull of hulls)
      for (const square of squaresOf(hull, rules.sea)) add(remembered, square, shareOf(Math.log(trust)));
  return { kinds, remembered };
}
