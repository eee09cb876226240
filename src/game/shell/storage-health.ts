// Tells the player whenever storage fails or refuses a change, keeps a badge up while it lasts, and says when it is over.
import { text } from '../../core/text';
import type { Store } from '../storage/store';
import type { Feedback } from './feedback';

/** `reload` reads everything again, once storage is back. */
export function reportStorageHealth(store: Store, feedback: Feedback, reload: () => Promise<void>): void {
  const showBadge = () =>
    feedback.setBadges('storage', () =>
      store.fault ? [{ text: store.hasUnsaved ? text.storage.unsaved : text.storage.waiting, tone: 'warning' }] : [],
    );
  let told: string | null = null;
  let wasUnreadable = false;
  store.settled.listen(showBadge);
  store.faultChanged.listen(() => {
    const { fault, isUnreadable } = store;
    if (!fault || (wasUnreadable && !isUnreadable)) void store.track(reload());
    wasUnreadable = isUnreadable;
    showBadge();
    if ((fault?.code ?? null) !== told)
      feedback.notify(fault ? text.storage.failing({ reason: fault.message }) : text.storage.recovered);
    told = fault?.code ?? null;
  });

  const refusedKeys = new Set<string>();
  store.refused.listen(({ key, why }) => {
    if (!refusedKeys.has(key)) feedback.notify(text.storage.refused({ reason: why.message }));
    refusedKeys.add(key);
  });
}
