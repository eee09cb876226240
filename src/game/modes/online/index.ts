// The online mode: its offer, the seats that this browser holds, and the links that lead into a match.
// The rest loads on first use.
import * as v from 'valibot';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import type { RuleSet } from '../../../core/rules/rule-set';
import { Timer } from '../../../core/scheduler';
import { text } from '../../../core/text';
import type { Mode, ModeContext } from '../mode';
import { AwaitServerScreen, RETRY_MS } from './await-server';
import { findServer } from './find-server';
import type { LobbyFlow } from './lobby-flow';
import { Outbox } from './outbox';
import { needsReload, needsUpdate, refuseOrUpdate } from './page-update';
import { isUnreachable } from './pending';
import { savedSeat } from './saved-seat';
import { CredentialsSchema, Tickets, type Credentials } from './tickets';

export function onlineMode(context: ModeContext): Mode {
  const { navigator, feedback, site, store, platform, venue, scheduler } = context.services;
  if (!venue.has('links')) return {};
  const tickets = new Tickets(store, platform);
  const services = { ...context.services, tickets };
  const outbox = new Outbox(services);
  const exits = { goHome: context.goHome, outbox, playComputer: (rules: RuleSet) => context.start('solo', rules) };

  /** Why there was no server when one was last looked for. */
  let noServer: Refusal | null = null;
  const recheck = new Timer(scheduler);

  const lookForServer = async () => {
    const found = await findServer(site);
    noServer = found.ok || needsUpdate(found) ? null : found;
    feedback.changed();
    return found;
  };
  /** So that the warning on the offer goes when the server comes back. */
  const keepLooking = async () => {
    const found = await lookForServer();
    if (!found.ok && isUnreachable(found))
      recheck.set(RETRY_MS, () => navigator.top.name === 'PlayerSelect' && void keepLooking());
  };
  const tell = (why: Refusal) => refuseOrUpdate(services, why);

  // The server is asked first, since after an upgrade it no longer has this page's parts.
  const connect = async (refused = tell): Promise<Result<LobbyFlow>> => {
    const reach = await lookForServer();
    if (!reach.ok) return reach;
    return import('./lobby-flow').then(
      ({ LobbyFlow }) => ok(new LobbyFlow(services, reach.value, { ...exits, refused })),
      () => refuse('not-loaded'),
    );
  };
  /** `seat` is where the page goes back to, if it must be loaded again first. */
  const goOnline = (then: (flow: LobbyFlow) => void, seat?: Credentials, refused = tell) =>
    navigator.wait(connect(refused), (flow) => {
      if (flow.ok) return then(flow.value);
      if (seat && needsReload(flow)) site.remember(seat);
      refused(flow);
    });
  /** A link or a reload leaves nothing to press again, so it waits for a server that is down. */
  const arrive = (then: (flow: LobbyFlow) => void) =>
    goOnline(then, undefined, (why) => {
      if (isUnreachable(why)) navigator.openAbove(1, new AwaitServerScreen(why, () => arrive(then), services));
      else tell(why);
    });
  const actions = {
    outbox,
    preview: (credentials: Credentials) => connect().then((flow) => (flow.ok ? flow.value.preview(credentials) : flow)),
    attend: (credentials: Credentials) => goOnline((flow) => flow.attend(credentials), credentials),
  };

  return {
    offers() {
      void keepLooking();
      const entry = () => {
        const detail = noServer?.code === 'sign-in' ? text.lobby.signIn : text.lobby.unavailable;
        const why = noServer && { detail, about: noServer.message, isWarning: true };
        return { label: text.playerSelect.online, about: text.playerSelect.about.online, ...why };
      };
      const start = () => goOnline((flow) => flow.lobby());
      return [{ id: 'online', place: 3, people: 1, usesRules: false, entry, start }];
    },
    savedGames: () => tickets.list.map((ticket) => savedSeat(ticket, tickets, actions)),
    refresh: () => tickets.refresh(),
    badges: () => outbox.badges,
    begin(address) {
      const { memory, seatLink } = site;
      const purpose = (['join', 'watch'] as const).find((name) => address.has(name));
      outbox.send();
      if (seatLink) arrive((flow) => flow.followSeatLink(seatLink));
      else if (purpose) arrive((flow) => flow.followLink(purpose, address.get(purpose) ?? ''));
      else if (v.is(CredentialsSchema, memory)) arrive((flow) => flow.attend(memory));
      else return false;
      return true;
    },
  };
}
