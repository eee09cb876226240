// The online mode: its offer, the seats that this browser holds, and `?join` and `?watch`. The rest loads on first use.
import * as v from 'valibot';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import type { RuleSet } from '../../../core/rules/rule-set';
import * as text from '../../../core/text';
import type { Mode, ModeContext } from '../mode';
import { findServer } from './find-server';
import type { LobbyFlow } from './lobby-flow';
import { Outbox } from './outbox';
import { needsUpdate, refuseOrUpdate } from './page-update';
import { savedSeat } from './saved-seat';
import { CredentialsSchema, Tickets, type Credentials } from './tickets';

export function onlineMode(context: ModeContext): Mode {
  const { navigator, feedback, site, store, platform, venue } = context.services;
  if (!venue.has('links')) return { offers: () => [] };
  const tickets = new Tickets(store, platform);
  const services = { ...context.services, tickets };
  const outbox = new Outbox(services);
  const exits = { goHome: context.goHome, outbox, playComputer: (rules: RuleSet) => context.start('solo', rules) };

  // The server is asked first, since after an upgrade it no longer has this page's parts.
  const connect = async (): Promise<Result<LobbyFlow>> => {
    const reach = await findServer(site);
    if (!reach.ok) return reach;
    return import('./lobby-flow').then(
      ({ LobbyFlow }) => ok(new LobbyFlow(services, reach.value, exits)),
      () => refuse('not-loaded'),
    );
  };
  /** `seat` is where the page goes back to, if it must be updated first. */
  const goOnline = (then: (flow: LobbyFlow) => void, seat?: Credentials) =>
    navigator.wait(connect(), (flow) => {
      if (flow.ok) return then(flow.value);
      if (seat && needsUpdate(flow)) site.remember(seat);
      refuseOrUpdate(services, flow);
    });
  const actions = {
    outbox,
    preview: (credentials: Credentials) => connect().then((flow) => (flow.ok ? flow.value.preview(credentials) : flow)),
    attend: (credentials: Credentials) => goOnline((flow) => flow.attend(credentials), credentials),
  };

  return {
    offers() {
      let noServer: Refusal | null = null;
      void findServer(site).then((found) => {
        noServer = found.ok || needsUpdate(found) ? null : found;
        feedback.changed();
      });
      const entry = () => {
        const { unavailable } = text.lobby;
        const why = noServer && { detail: unavailable, title: unavailable, about: noServer.message, isWarning: true };
        return { label: text.playerSelect.online, ...why };
      };
      const start = () => goOnline((flow) => flow.lobby());
      return [{ id: 'online', place: 3, people: 1, usesRules: false, entry, start }];
    },
    savedGames: () => tickets.list.map((ticket) => savedSeat(ticket, tickets, actions)),
    refresh: () => tickets.refresh(),
    badges: () => outbox.badges,
    begin(address) {
      const { memory } = site;
      const purpose = (['join', 'watch'] as const).find((name) => address.has(name));
      outbox.send();
      if (purpose) goOnline((flow) => flow.follow(purpose, address.get(purpose) ?? ''));
      else if (v.is(CredentialsSchema, memory)) actions.attend(memory);
      else return false;
      return true;
    },
  };
}
