// Acts on the refusals that loading the page again can cure. A page that is too old for its server waits for storage,
// takes the update and reloads, once. A proxy that wants a sign-in is given the chance to ask for it.

import type { Refusal } from '../../../core/result';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { MenuScreen } from '../../shell/menu-screen';

type ReloadNeeds = Needs<'navigator' | 'feedback' | 'site' | 'store'>;

/** The server speaks a later protocol, or has said something that only a later page can read. */
export const needsUpdate = ({ code }: Refusal): boolean => code === 'older-client' || code === 'bad-answer';

/** After the reload that cures this, the tab should return to its seat. */
export const needsReload = (why: Refusal): boolean => needsUpdate(why) || why.code === 'sign-in';

async function settled({ store }: ReloadNeeds): Promise<void> {
  while (!store.isSettled) await store.settled.next();
}

function offerSignIn(services: ReloadNeeds, why: Refusal): void {
  const { navigator, feedback, site } = services;
  const signIn = () => navigator.wait(settled(services), () => site.signIn());
  const entries = () => [{ id: 'sign-in', label: text.lobby.signIn, choose: signIn }];
  const back = () => {
    site.remember(null);
    navigator.pop();
  };
  const plan = () => ({ name: 'Lobby', heading: text.lobby.signIn, notes: [why.message], entries, exits: { back } });
  navigator.push(new MenuScreen(() => ({ ...plan(), isCareful: true }), feedback));
  feedback.say(why.message);
}

/**
 * Tells the player of a refusal, unless an update or a sign-in may cure it. The tab's memory leads back to the seat afterwards.
 * What storage has failed to take would be lost in a reload, so then only a running clock justifies one.
 */
export function refuseOrUpdate(services: ReloadNeeds, why: Refusal, isClockRunning = false): void {
  const { navigator, feedback, site, store } = services;
  if (why.code === 'sign-in') return offerSignIn(services, why);
  if (!needsUpdate(why)) return feedback.refuse(why.message);
  if (site.hasReloadedInVain) return feedback.refuse(text.online.notUpdated);
  const update = async () => {
    await settled(services);
    if (store.hasUnsaved && !isClockRunning) return feedback.refuse(why.message);
    feedback.notify(text.online.updating);
    await site.reloadWithUpdate();
  };
  navigator.wait(update(), () => {});
}
