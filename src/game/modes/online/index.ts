// The online mode: its offer, the seats that this browser holds, and `?join` and `?watch`. The rest loads on first use.
import * as v from 'valibot';
import { refuse, type Refusal, type Result } from '../../../core/result';
import type { RuleSet } from '../../../core/rules/rule-set';
import * as text from '../../../core/text';
import type { Mode, ModeContext } from '../mode';
import { findServer } from './find-server';
import type { LobbyFlow } from './lobby-flow';
import { Outbox } from './outbox';
import { savedSeat } from './saved-seat';
import { CredentialsSchema, Tickets, type Credentials } from './tickets';

export function onlineMode(context: ModeContext): Mode {
  const { navigator, feedback, site, store, platform, venue } = context.services;
  if (!venue.has('links')) return { offers: () => [] };
  const tickets = new Tickets(store, platform);
  const services = { ...context.services, tickets };
  const outbox = new Outbox(services);
  const exits = { goHome: context.goHome, outbox, playComputer: (rules: RuleSet) => context.start('solo', rules) };

  const connect = (): Promise<Result<LobbyFlow>> =>
    import('./lobby-flow').then(
      ({ openLobbyFlow }) => openLobbyFlow(services, exits),
      () => refuse('not-loaded'),
    );
  const goOnline = (then: (flow: LobbyFlow) => void) =>
    navigator.wait(connect(), (flow) => (flow.ok ? then(flow.value) : feedback.refuse(flow.message)));
  const actions = {
    outbox,
    preview: (credentials: Credentials) => connect().then((flow) => (flow.ok ? flow.value.preview(credentials) : flow)),
    attend: (credentials: Credentials) => goOnline((flow) => flow.attend(credentials)),
  };

  return {
    offers() {
      let noServer: Refusal | null = null;
      void findServer(site).then((found) => {
        noServer = found.ok ? null : found;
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
