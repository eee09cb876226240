// The choice of a refit after a win, and the list of those that a fleet has.
import * as text from '../../../core/text';
import * as words from '../../../core/text/voyage';
import type { RefitId } from '../../../core/voyage/refits';
import { refitsOnOffer, type Voyage } from '../../../core/voyage/voyage';
import type { Needs } from '../../career/services';
import type { Feedback } from '../../shell/feedback';
import type { Entry } from '../../shell/menu';
import { MenuScreen } from '../../shell/menu-screen';
import { CourseScreen } from './course';

export interface RefitCard extends Entry {
  readonly id: RefitId;
  readonly detail: string;
}

export const describeRefit = (id: RefitId): string => text.common.option(words.refits[id].name, words.refits[id].does);

/** For a pause menu. None for a fleet with no refits. */
export function refitListEntries(
  { refits }: Voyage,
  { navigator, feedback }: Needs<'navigator' | 'feedback'>,
): Entry[] {
  const entries = () => refits.map((id) => ({ id, label: words.refits[id].name, about: words.refits[id].does }));
  const plan = { name: 'Refits', heading: words.refit.yours, entries, exits: { back: () => navigator.pop() } };
  return refits.length
    ? [{ id: 'refits', label: plan.heading, choose: () => navigator.push(new MenuScreen(plan, feedback)) }]
    : [];
}

export class RefitScreen extends CourseScreen<RefitCard> {
  readonly name = 'Refit';
  readonly heading = words.refit.heading;
  readonly cards: readonly RefitCard[];

  constructor(
    voyage: Voyage,
    ways: { readonly choose: (refit: RefitId) => void; readonly back: () => void },
    feedback: Feedback,
  ) {
    super(voyage, { label: text.common.pause, act: ways.back }, feedback);
    this.cards = refitsOnOffer(voyage).map((id) => ({
      id,
      label: words.refits[id].name,
      detail: words.refits[id].does,
      verb: words.refit.take,
      choose: () => ways.choose(id),
    }));
  }
}
