// Every way into an online match: the lobby, a link, a saved seat or a reload. It is loaded on first use.
// Once a seat is taken it starts an `OnlineMatch`, with a connection of its own.

import { at } from '../../../core/lists';
import { CODE_SYMBOLS, parseCode } from '../../../core/protocol/codes';
import type { Snapshot } from '../../../core/protocol/replies';
import { TOKEN_BYTES } from '../../../core/protocol/terms';
import { ok, refuse, type Result } from '../../../core/result';
import { namingOf } from '../../../core/rules/naming';
import { PRESETS, type PresetId } from '../../../core/rules/presets';
import type { RuleSet } from '../../../core/rules/rule-set';
import type { View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import { NameEntryScreen } from '../../shell/name-entry';
import { callOnce, Connection } from './connection';
import type { Reach } from './find-server';
import { joinScreen } from './join-screen';
import { lobbyScreen } from './lobby';
import { MatchConnection } from './match-connection';
import { OnlineMatch } from './online-match';
import type { Outbox } from './outbox';
import { needsUpdate, refuseOrUpdate } from './page-update';
import { isGone } from './pending';
import { searchForRival } from './quick-match';
import type { OnlineServices } from './services';
import { NOTHING_PENDING, type Credentials, type Ticket } from './tickets';

export interface LobbyExits {
  readonly goHome: () => void;
  /** Takes over what is still pending when a match is left. */
  readonly outbox: Outbox;
  readonly playComputer: (rules: RuleSet) => void;
}

type Call<T> = (connection: Connection) => Promise<Result<T>>;

const LONGEST_LINK = 300;
const [HOST, GUEST] = [0, 1];

export class LobbyFlow {
  constructor(
    private readonly services: OnlineServices,
    private readonly reach: Reach,
    private readonly exits: LobbyExits,
  ) {}

  lobby(): void {
    const actions = {
      quickMatch: (preset: PresetId) => this.quickMatch(preset),
      invite: (rules: RuleSet, isTimed: boolean) => {
        const token = this.newToken();
        this.enter(token, (connection) => connection.ask('invite', { token, name: this.name, rules, isTimed }));
      },
      enterCode: () => this.askForCode(),
    };
    this.services.navigator.push(lobbyScreen(this.services, this.reach, actions, this.menuExits));
  }

  /** Goes where a link or a typed code leads. */
  follow(purpose: 'join' | 'watch', typed: string): void {
    const code = parseCode(typed);
    if (!code.ok) return this.services.feedback.refuse(code.message);
    const watcher = { code: code.value, token: null };
    if (purpose === 'watch') return this.attend(watcher);
    // Another tab may have taken a seat since the tickets were read.
    const looking = this.services.tickets.refresh().then(() => this.look(watcher));
    this.wait(looking, (match) => this.offerSeat(match));
  }

  attend(credentials: Credentials): void {
    this.enter(credentials.token, async (connection) => {
      const answer = await connection.ask('attend', credentials);
      if (!answer.ok && needsUpdate(answer)) this.services.site.remember(credentials);
      return this.forgetIfGone(credentials, answer);
    });
  }

  /** How a saved game stands, or `null` while it awaits its guest. */
  async preview(credentials: Credentials): Promise<Result<View | null>> {
    const match = await this.forgetIfGone(credentials, await this.look(credentials));
    return match.ok ? ok(match.value.game?.view ?? null) : match;
  }

  private look(credentials: Credentials): Promise<Result<Snapshot>> {
    return callOnce(this.services.site, (connection) => connection.ask('look', credentials));
  }

  private async forgetIfGone({ code, token }: Credentials, answer: Result<Snapshot>): Promise<Result<Snapshot>> {
    const { tickets, site } = this.services;
    const ticket = tickets.values.find((held) => held.code === code && held.token === token);
    if (!ticket || !isGone(answer)) return answer;
    site.remember(null);
    await tickets.forget(ticket);
    return refuse('match-gone');
  }

  private get name(): string {
    return this.services.settings.current.names[0] ?? '';
  }

  private get menuExits() {
    const { navigator } = this.services;
    return { back: () => navigator.pop(), escape: () => navigator.popTo(1) };
  }

  private newToken(): string {
    return this.services.platform.randomHex(TOKEN_BYTES);
  }

  private askForCode(): void {
    const accept = (typed: string) => {
      if (!parseCode(typed).ok) return refuse('not-a-code', typed);
      return this.follow('join', typed);
    };
    const { heading, note, example } = text.lobby.code;
    const question = {
      heading,
      note,
      initial: '',
      placeholder: example,
      limit: LONGEST_LINK,
      symbols: CODE_SYMBOLS,
      accept,
      back: this.menuExits.back,
    };
    this.services.navigator.push(new NameEntryScreen(question, this.services));
  }

  /** A link to one's own match leads back to one's seat. Any other shows what it is an invitation to. */
  private offerSeat({ code, ...match }: Snapshot): void {
    const { navigator, feedback, tickets, site } = this.services;
    const { seats } = match.table;
    const held = tickets.values.filter((ticket) => ticket.code === code && ticket.seat < seats.length);
    const own = held.find(({ seat }) => seats[seat]?.presence === 'away') ?? held[0];
    if (own && !own.leaving && !match.game) feedback.notify(text.lobby.ownInvitation);
    if (own) return this.attend({ code, token: own.token });
    const actions = {
      join: () => this.join({ code, ...match }),
      watch: () => this.attend({ code, token: null }),
    };
    const decline = (exit: () => void) => () => {
      site.remember(null);
      exit();
    };
    const { back, escape } = this.menuExits;
    navigator.push(
      joinScreen(this.services, { code, ...match }, actions, { back: decline(back), escape: decline(escape) }),
    );
  }

  private quickMatch(preset: PresetId): void {
    const token = this.newToken();
    const exits = {
      matched: (code: string, connection: Connection) =>
        this.enter(token, () => connection.ask('attend', { code, token }), connection),
      playComputer: () => this.exits.playComputer(PRESETS[preset]),
    };
    searchForRival({ token, name: this.name, preset }, exits, this.services);
  }

  /** The ticket is stored first, so that the seat is not lost with the answer that grants it. */
  private join({ code, table, rules }: Snapshot): void {
    const { navigator, tickets, scheduler } = this.services;
    const seat = { code, seat: GUEST };
    navigator.wait(Promise.all([tickets.find(seat), tickets.find({ code, seat: HOST })]), ([held, own]) => {
      // Storage may not have answered when the link was opened.
      if (own) return this.attend({ code, token: own.token });
      const token = held?.token ?? this.newToken();
      const facts = { rival: at(table.seats, 0).name, rules: namingOf(rules), savedAt: scheduler.date() };
      void tickets.change({ ...seat, token, ...facts, wasInterrupted: true, ...NOTHING_PENDING }, () => ({}));
      this.enter(token, async (connection) => {
        const answer = await connection.ask('join', { code, token, name: this.name });
        if (isGone(answer) || (!answer.ok && answer.code === 'match-full')) await tickets.forget(seat);
        return answer;
      });
    });
  }

  private enter(token: string | null, call: Call<Snapshot>, connection = new Connection(this.services.site)): void {
    const { services, reach } = this;
    const { outbox, goHome } = this.exits;
    const sitDown = async (): Promise<Result<{ first: Snapshot; ticket: Ticket | null }>> => {
      const answer = await call(connection);
      if (!answer.ok) return answer;
      const { code, seat } = answer.value;
      const ticket = seat === null ? null : await services.tickets.find({ code, seat });
      if (!ticket?.leaving) return ok({ first: answer.value, ticket });
      outbox.send();
      return refuse('seat-given-up');
    };
    const seated = sitDown().then((result) => {
      if (!result.ok) connection.close();
      return result;
    });
    this.wait(seated, ({ first, ticket }) => {
      const match = new MatchConnection(connection, { code: first.code, token }, first, services.scheduler);
      new OnlineMatch({ connection: match, ticket, reach, outbox, goHome }, services).begin();
    });
  }

  private wait<T>(answer: Promise<Result<T>>, then: (value: T) => void): void {
    const { navigator, site } = this.services;
    navigator.wait(answer, (result) => {
      if (result.ok) return then(result.value);
      if (isGone(result) || result.code === 'seat-given-up') site.remember(null);
      refuseOrUpdate(this.services, result);
    });
  }
}
