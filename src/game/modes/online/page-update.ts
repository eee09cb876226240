// Brings a page that is too old for its server up to date: it waits for storage, takes the update and reloads, once.

import type { Refusal } from '../../../core/result';
import * as text from '../../../core/text';
import type { Needs } from '../../career/services';

/** The server speaks a later protocol, or has said something that only a later page can read. */
export const needsUpdate = ({ code }: Refusal): boolean => code === 'older-client' || code === 'bad-answer';

/**
 * Tells the player of a refusal, unless an update may cure it. The tab's memory leads back to the seat afterwards.
 * What storage has failed to take would be lost in a reload, so then only a running clock justifies one.
 */
export function refuseOrUpdate(
  { navigator, feedback, site, store }: Needs<'navigator' | 'feedback' | 'site' | 'store'>,
  why: Refusal,
  isClockRunning = false,
): void {
  if (!needsUpdate(why)) return feedback.refuse(why.message);
  if (site.hasReloadedInVain) return feedback.refuse(text.online.notUpdated);
  const update = async () => {
    while (!store.isSettled) await store.settled.next();
    if (store.hasUnsaved && !isClockRunning) return feedback.refuse(why.message);
    feedback.notify(text.online.updating);
    await site.reloadWithUpdate();
  };
  navigator.wait(update(), () => {});
}
