// A seat in an online match, as Load game and Continue show it.
import { ok, refuse, type Result } from '../../../core/result';
import { rulesName } from '../../../core/rules/naming';
import type { View } from '../../../core/rules/view';
import { shownName, text } from '../../../core/text';
import { savedDetail, unreadableGame, type SavedGame } from '../saved-game';
import type { Outbox } from './outbox';
import { pendingIn } from './pending';
import type { Credentials, TicketEntry, Tickets } from './tickets';

export interface SeatActions {
  readonly outbox: Outbox;
  readonly preview: (credentials: Credentials) => Promise<Result<View | null>>;
  readonly attend: (credentials: Credentials) => void;
}

export function savedSeat(
  { id, ticket, isOnlyInMemory }: TicketEntry,
  tickets: Tickets,
  actions: SeatActions,
): SavedGame {
  if (!ticket.ok) return unreadableGame(id, ticket, () => tickets.remove(id));
  const { code, token, rival, rules, savedAt, wasInterrupted, leaving, isMissing } = ticket.value;
  const credentials = { code, token };
  const detail = () => savedDetail(savedAt, rulesName(rules), isOnlyInMemory);
  return {
    id,
    get label() {
      return text.online.save({ rival: rival && shownName(rival) });
    },
    // The outbox may send while the list is on show.
    get detail() {
      const now = tickets.values.find((held) => held.code === code && held.token === token);
      const pending = now && pendingIn(now);
      if (!now) return text.online.deleted;
      return pending
        ? text.pending.detail({ deed: text.pending.kinds[pending], detail: detail() })
        : now.isMissing
          ? text.online.missing({ detail: detail() })
          : detail();
    },
    warning: leaving ? text.pending.forgetting : isMissing ? text.online.forgettingMissing : text.online.forgetting,
    savedAt,
    wasInterrupted,
    async preview() {
      const view = leaving ? refuse('seat-given-up') : await actions.preview(credentials);
      // With nothing to show, the seat is resumed, which leads to the sign-in.
      return !view.ok && view.code === 'sign-in' ? ok(null) : view;
    },
    resume: () => actions.attend(credentials),
    // The server may never come back, so deleting a second time needs none.
    remove: () => (leaving ? tickets.remove(id) : actions.outbox.delete(ticket.value)),
  };
}
