// Saved games: all that can be taken up again, here or on the server, in one list.
// Takes the stores and the ways to resume; gives an entry for each, newest first.

import { replayView } from '../../core/match/replay';
import { refuse, type Refusal, type Result } from '../../core/result';
import type { View } from '../../core/rules/view';
import * as text from '../../core/text';
import type { SaveEntry } from '../career/saves';
import type { TicketEntry } from '../career/tickets';
import type { Outbox } from '../online/outbox';
import { pendingIn } from '../online/pending';
import type { SavedGame } from '../screens/load-game';
import type { Needs } from '../services';
import { modeOf } from './match';
import type { LobbyFlow } from './online/lobby-flow';

export interface Resumers {
  readonly resume: (id: string, isParty: boolean) => void;
  readonly online: () => Promise<Result<LobbyFlow>>;
  readonly outbox: Outbox;
}

type Stores = Needs<'saves' | 'tickets' | 'navigator' | 'feedback'>;

const VIEWERS = { solo: 0, hotseat: 'public', watch: 'revealed' } as const;
const words = text.saves;

function detailOf(savedAt: number, rules: string, isOnlyInMemory: boolean): string {
  const detail = words.detail(savedAt, rules);
  return isOnlyInMemory ? words.onlyInMemory(detail) : detail;
}

function unreadable(id: string, why: Refusal, remove: () => Promise<Result>): SavedGame {
  const label = why.code === 'newer-version' ? words.newer : words.damaged;
  return {
    id,
    label,
    detail: words.untouched,
    savedAt: 0,
    wasInterrupted: false,
    preview: async () => why,
    resume() {},
    remove,
  };
}

function localGame({ id, head, isOnlyInMemory }: SaveEntry, { saves }: Stores, { resume }: Resumers): SavedGame {
  const remove = () => saves.remove(id);
  if (!head.ok) return unreadable(id, head, remove);
  const { header, savedAt, turn, wasInterrupted, party } = head.value;
  const mode = modeOf(header.seats);
  const [first = '', second = ''] = header.seats.flatMap(({ level }) =>
    level ? [text.difficulty.levels[level].label] : [],
  );
  const preview = async (): Promise<Result<View>> => {
    const opened = await saves.open(id);
    return opened.ok ? replayView(opened.value.record, party ? 'public' : VIEWERS[mode]) : opened;
  };
  return {
    id,
    label: party
      ? text.party.save(party.round + 1, party.plan.maps.length)
      : { solo: words.solo(first), hotseat: words.hotseat(turn), watch: words.watch(first, second) }[mode],
    detail: detailOf(savedAt, header.rules.name, isOnlyInMemory),
    savedAt,
    wasInterrupted,
    preview,
    resume: () => resume(id, party !== undefined),
    remove,
  };
}

function onlineGame({ id, ticket, isOnlyInMemory }: TicketEntry, stores: Stores, resumers: Resumers): SavedGame {
  const { tickets, navigator, feedback } = stores;
  const { online, outbox } = resumers;
  if (!ticket.ok) return unreadable(id, ticket, () => tickets.remove(id));
  const { code, token, rival, rulesName, savedAt, wasInterrupted, leaving } = ticket.value;
  const pass = { code, token };
  const detail = detailOf(savedAt, rulesName, isOnlyInMemory);
  const preview = () => online().then((flow) => (flow.ok ? flow.value.preview(pass) : flow));
  return {
    id,
    label: text.online.save(rival),
    // The outbox may send while the list is on show.
    get detail() {
      const now = tickets.values.find((held) => held.code === code && held.token === token);
      const pending = now && pendingIn(now);
      return !now ? text.online.deleted : pending ? text.pending.detail(pending, detail) : detail;
    },
    warning: leaving ? text.pending.forgetting : text.online.forgetting,
    savedAt,
    wasInterrupted,
    preview: leaving ? async () => refuse('seat-given-up') : preview,
    resume: () =>
      navigator.wait(online(), (flow) => (flow.ok ? flow.value.attend(pass) : feedback.refuse(flow.message))),
    // The server may never come back, so deleting a second time needs none.
    remove: () => (leaving ? tickets.remove(id) : outbox.delete(ticket.value)),
  };
}

export function savedGames(stores: Stores, saves: readonly SaveEntry[], resumers: Resumers): SavedGame[] {
  return [
    ...saves.map((save) => localGame(save, stores, resumers)),
    ...stores.tickets.list.map((ticket) => onlineGame(ticket, stores, resumers)),
  ].sort((a, b) => b.savedAt - a.savedAt);
}
