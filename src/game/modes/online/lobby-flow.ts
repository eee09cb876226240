// Every way into an online match: the lobby, a link, a saved seat or a reload. It is loaded on first use.
// Once a seat is taken it starts an `OnlineMatch`, with a connection of its own.

import { at } from '../../../core/lists';
import { CODE_SYMBOLS, isSeatLink, parseCode, parseSeatLink, type SeatKey } from '../../../core/protocol/codes';
import type { Snapshot } from '../../../core/protocol/replies';
import { TOKEN_BYTES } from '../../../core/protocol/terms';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import { namingOf } from '../../../core/rules/naming';
import { PRESETS, type PresetId } from '../../../core/rules/presets';
import type { RuleSet } from '../../../core/rules/rule-set';
import type { View } from '../../../core/rules/view';
import { shownName, text } from '../../../core/text';
import { pickedCharacter } from '../../menus/captain-face';
import { NameEntryScreen } from '../../shell/name-entry';
import { ask } from '../../shell/question';
import { callOnce, Connection } from './connection';
import type { Reach } from './find-server';
import { joinScreen } from './join-screen';
import { lobbyScreen } from './lobby';
import { MatchConnection } from './match-connection';
import { OnlineMatch } from './online-match';
import type { Outbox } from './outbox';
import { needsUpdate } from './page-update';
import { isGone } from './pending';
import { searchForRival } from './quick-match';
import type { OnlineServices } from './services';
import { NOTHING_PENDING, type Credentials, type Ticket } from './tickets';

export interface LobbyExits {
  readonly goHome: () => void;
  /** Takes over what is still pending when a match is left. */
  readonly outbox: Outbox;
  readonly playComputer: (rules: RuleSet) => void;
  readonly refused: (why: Refusal) => void;
}

type Call<T> = (connection: Connection) => Promise<Result<T>>;

const LONGEST_LINK = 300;
const [HOST, GUEST] = [0, 1];

/** Nobody mistypes a link. */
const asLinkAnswer = <T>(answer: Result<T>): Result<T> =>
  !answer.ok && answer.code === 'no-such-match' ? refuse('dead-link') : answer;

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
        this.enter(token, (connection) => connection.ask('invite', { token, ...this.captain, rules, isTimed }));
      },
      enterCode: () => this.askForCode(),
    };
    this.services.navigator.push(lobbyScreen(this.services, this.reach, actions, this.menuExits));
  }

  followLink(purpose: 'join' | 'watch', written: string): void {
    const code = parseCode(written);
    if (!code.ok) return this.services.feedback.refuse(code.message);
    if (purpose === 'watch') return this.attend({ code: code.value, token: null });
    this.wait(this.lookUp(code.value).then(asLinkAnswer), (match) => this.offerSeat(match));
  }

  /** Asks before it moves the seat, so that a preview or a stray tap does not take it from where it is played. */
  followSeatLink(link: string): void {
    const { tickets, feedback } = this.services;
    const parsed = parseSeatLink(link);
    if (!parsed.ok) return feedback.refuse(parsed.message);
    const key = parsed.value;
    const looking = tickets.refresh().then(() => this.look(key));
    this.services.navigator.wait(looking, (answer) => {
      const isUsed = !answer.ok && answer.code === 'seat-moved';
      const held = tickets.values.find(({ code, token }) => code === key.code && isUsed !== (token === key.token));
      if (held) return this.attend({ code: key.code, token: held.token });
      if (!answer.ok)
        return this.exits.refused(isUsed ? refuse('used-seat-link') : isGone(answer) ? refuse('dead-link') : answer);
      const { seat, table } = answer.value;
      if (seat === null) return;
      ask(this.services, () => ({
        heading: text.transfer.question,
        consequence: text.transfer.consequence({ name: shownName(at(table.seats, seat).name) }),
        yes: text.transfer.accept,
        act: () => this.transfer(key, answer.value, seat),
      }));
    });
  }

  attend(credentials: Credentials): void {
    this.enter(credentials.token, async (connection) => {
      const answer = await connection.ask('attend', credentials);
      if (!answer.ok && needsUpdate(answer)) this.services.site.remember(credentials);
      return this.noteIfGone(credentials, answer);
    });
  }

  /** How a saved game stands, or `null` while it awaits its guest. */
  async preview(credentials: Credentials): Promise<Result<View | null>> {
    const match = await this.noteIfGone(credentials, await this.look(credentials));
    return match.ok ? ok(match.value.game?.view ?? null) : match;
  }

  private look(credentials: Credentials): Promise<Result<Snapshot>> {
    return callOnce(this.services.site, (connection) => connection.ask('look', credentials));
  }

  /** Another tab may have taken a seat since the tickets were read. */
  private lookUp(code: string): Promise<Result<Snapshot>> {
    return this.services.tickets.refresh().then(() => this.look({ code, token: null }));
  }

  private async noteIfGone(credentials: Credentials, answer: Result<Snapshot>): Promise<Result<Snapshot>> {
    if (answer.ok || !isGone(answer)) return answer;
    this.services.site.remember(null);
    return this.services.tickets.lose(credentials, answer);
  }

  private get captain() {
    return { name: this.services.settings.current.names[0] ?? '', character: pickedCharacter(this.services, 0) };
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
      if (isSeatLink(typed)) {
        // The field goes, and the secret in it.
        this.menuExits.back();
        return this.followSeatLink(typed);
      }
      const code = parseCode(typed);
      return code.ok ? this.wait(this.lookUp(code.value), (match) => this.offerSeat(match)) : code;
    };
    const question = () => ({
      heading: text.lobby.code.heading,
      note: text.lobby.code.note,
      initial: '',
      placeholder: text.lobby.code.example,
      limit: LONGEST_LINK,
      symbols: CODE_SYMBOLS,
      accept,
      back: this.menuExits.back,
    });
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
    searchForRival({ token, ...this.captain, preset }, exits, this.services);
  }

  /** A ticket is stored before its seat is asked for, so that the seat is not lost with the answer that grants it. */
  private storeTicket({ code, table, rules }: Snapshot, seat: Seat, token: string): void {
    const { tickets, scheduler } = this.services;
    const facts = {
      rival: table.seats[otherSeat(seat)]?.name ?? null,
      rules: namingOf(rules),
      savedAt: scheduler.date(),
    };
    void tickets.change({ code, seat, token, ...facts, wasInterrupted: true, ...NOTHING_PENDING }, () => ({}));
  }

  private join(match: Snapshot): void {
    const { navigator, tickets } = this.services;
    const { code } = match;
    const offer = navigator.top;
    const seat = { code, seat: GUEST };
    navigator.wait(Promise.all([tickets.find(seat), tickets.find({ code, seat: HOST })]), ([held, own]) => {
      // Storage may not have answered when the link was opened.
      if (own) return this.attend({ code, token: own.token });
      const token = held?.token ?? this.newToken();
      this.storeTicket(match, GUEST, token);
      this.enter(token, async (connection) => {
        const answer = await connection.ask('join', { code, token, ...this.captain });
        const isFull = !answer.ok && answer.code === 'match-full';
        if (!isFull && !isGone(answer)) return answer;
        await tickets.forget(seat);
        await tickets.refresh();
        if (navigator.top === offer) navigator.pop();
        if (isFull) this.followLink('join', code);
        return asLinkAnswer(answer);
      });
    });
  }

  private transfer({ code, token: from }: SeatKey, match: Snapshot, seat: Seat): void {
    const token = this.newToken();
    this.storeTicket(match, seat, token);
    this.enter(token, async (connection) => {
      const answer = await connection.ask('transfer', { code, from, token });
      if (answer.ok || !isGone(answer)) return answer;
      await this.services.tickets.forget({ code, seat });
      return answer.code === 'seat-moved' ? refuse('used-seat-link') : asLinkAnswer(answer);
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
    const explained = answer.then(async (result) =>
      !result.ok && result.code === 'no-answer' && (await site.needsSignIn()) ? refuse('sign-in') : result,
    );
    navigator.wait(explained, (result) => {
      if (result.ok) return then(result.value);
      if (isGone(result) || ['seat-given-up', 'dead-link'].includes(result.code)) site.remember(null);
      this.exits.refused(result);
    });
  }
}
