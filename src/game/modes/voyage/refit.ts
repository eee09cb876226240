// The choice of a refit after a win, and the list of those that a fleet has.
import { text } from '../../../core/text';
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

export const describeRefit = (id: RefitId): string =>
  text.common.option({ label: text.voyage.refits[id].name, value: text.voyage.refits[id].does });

/** For a pause menu. None for a fleet with no refits. */
export function refitListEntries(
  { refits }: Voyage,
  { navigator, feedback }: Needs<'navigator' | 'feedback'>,
): Entry[] {
  const entries = () =>
    refits.map((id) => ({ id, label: text.voyage.refits[id].name, about: text.voyage.refits[id].does }));
  const plan = () => ({
    name: 'Refits',
    heading: text.voyage.refit.yours,
    entries,
    exits: { back: () => navigator.pop() },
  });
  return refits.length
    ? [{ id: 'refits', label: plan().heading, choose: () => navigator.push(new MenuScreen(plan, feedback)) }]
    : [];
}

export class RefitScreen extends CourseScreen<RefitCard> {
  readonly name = 'Refit';

  constructor(
    voyage: Voyage,
    private readonly ways: { readonly choose: (refit: RefitId) => void; readonly back: () => void },
    feedback: Feedback,
  ) {
    super(voyage, () => ({ label: text.common.pause, act: ways.back }), feedback);
  }

  get heading(): string {
    return text.voyage.refit.heading;
  }

  get cards(): readonly RefitCard[] {
    return refitsOnOffer(this.voyage).map((id) => ({
      id,
      label: text.voyage.refits[id].name,
      detail: text.voyage.refits[id].does,
      verb: text.voyage.refit.take,
      choose: () => this.ways.choose(id),
    }));
  }
}
