// Lobby flow: every way into an online match: the lobby, a link, a saved seat or a reload. It is loaded on first use.
// Takes the services; gives screens to the navigator, and a visit once a seat is taken. Each visit has a connection of its own.

import { CODE_SYMBOLS, parseCode } from '../../../core/protocol/codes';
import type { Snapshot } from '../../../core/protocol/replies';
import { TOKEN_BYTES } from '../../../core/protocol/terms';
import { ok, refuse, type Result } from '../../../core/result';
import { PRESETS, type PresetId } from '../../../core/rules/presets';
import type { RuleSet } from '../../../core/rules/rule-set';
import type { View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import type { Pass } from '../../career/tickets';
import { Attendance } from '../../online/attendance';
import { Connection } from '../../online/connection';
import { findServer, type Reach } from '../../online/find-server';
import { NameEntryScreen } from '../../screens/name-entry';
import { briefingScreen } from '../../screens/online/briefing';
import { lobbyScreen } from '../../screens/online/lobby';
import { SearchScreen } from '../../screens/online/search';
import type { Services } from '../../services';
import { Visit } from './visit';

export interface LobbyExits {
  readonly goHome: () => void;
  readonly playComputer: (rules: RuleSet) => void;
}

type Call<T> = (connection: Connection) => Promise<Result<T>>;

const LONGEST_LINK = 300;
const words = text.lobby;

/** Resolves to a refusal where there is no server to play through. */
export async function openLobbyFlow(services: Services, exits: LobbyExits): Promise<Result<LobbyFlow>> {
  const reach = await findServer(services.site);
  return reach.ok ? ok(new LobbyFlow(services, reach.value, exits)) : reach;
}

export class LobbyFlow {
  constructor(
    private readonly services: Services,
    private readonly reach: Reach,
    private readonly exits: LobbyExits,
  ) {}

  lobby(): void {
    const ways = {
      quickMatch: (preset: PresetId) => this.quickMatch(preset),
      invite: (rules: RuleSet, isTimed: boolean) => {
        const token = this.newToken();
        this.enter(token, (connection) => connection.ask('invite', { token, name: this.name, rules, isTimed }));
      },
      enterCode: () => this.askForCode(),
    };
    this.services.navigator.push(lobbyScreen(this.services, this.reach, ways, this.menuExits));
  }

  /** Goes where a link or a typed code leads. */
  follow(purpose: 'join' | 'watch', typed: string): void {
    const code = parseCode(typed);
    if (!code.ok) return this.services.feedback.refuse(code.message);
    const onlooker = { code: code.value, token: null };
    if (purpose === 'watch') return this.attend(onlooker);
    // Another tab may have taken a seat since the tickets were read.
    const looking = this.services.tickets.refresh().then(() => this.callOnce((line) => line.ask('look', onlooker)));
    this.wait(looking, (match) => this.brief(match));
  }

  attend(pass: Pass): void {
    this.enter(pass.token, (connection) => connection.ask('attend', pass));
  }

  /** How a saved game stands, or `null` while it awaits its guest. */
  async preview(pass: Pass): Promise<Result<View | null>> {
    const match = await this.callOnce((connection) => connection.ask('look', pass));
    return match.ok ? ok(match.value.game?.view ?? null) : match;
  }

  /** Gives a saved seat up, so that the rival is not left waiting. */
  abandon(pass: Pass): Promise<Result<unknown>> {
    return this.callOnce(async (connection) => {
      const attended = await connection.ask('attend', pass);
      return attended.ok ? connection.ask('leave', {}) : attended;
    });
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
    const { heading, note, example } = words.code;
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
  private brief({ code, ...match }: Snapshot): void {
    const { navigator, feedback, tickets, site } = this.services;
    const { seats } = match.table;
    const held = tickets.list.flatMap(({ ticket }) => (ticket.ok && ticket.value.code === code ? [ticket.value] : []));
    const own = held.find(({ seat }) => seats[seat]?.presence === 'away') ?? held[0];
    if (own && !match.game) feedback.notify(words.ownInvitation);
    if (own) return this.attend({ code, token: own.token });
    const token = this.newToken();
    const ways = {
      join: () => this.enter(token, (connection) => connection.ask('join', { code, token, name: this.name })),
      watch: () => this.attend({ code, token: null }),
    };
    const decline = (exit: () => void) => () => {
      site.remember(null);
      exit();
    };
    const { back, escape } = this.menuExits;
    navigator.push(
      briefingScreen(this.services, { code, ...match }, ways, { back: decline(back), escape: decline(escape) }),
    );
  }

  private quickMatch(preset: PresetId): void {
    const { navigator, feedback, site } = this.services;
    const connection = new Connection(site);
    const request = { token: this.newToken(), name: this.name, preset };
    const stopSearching = () => {
      for (const stop of stops) stop();
      navigator.pop();
    };
    const cancel = () => {
      stopSearching();
      void connection.ask('leave', {}).then(() => connection.close());
    };
    const matched = ({ code }: { code: string | null }) => {
      if (!code || navigator.top !== search) return;
      stopSearching();
      this.enter(request.token, () => connection.ask('attend', { code, token: request.token }), connection);
    };
    // The queue forgets a line that breaks, so it is joined again each time that the line comes up.
    const queue = async () => {
      const answer = await connection.ask('queue', request);
      if (answer.ok) return matched(answer.value);
      if (navigator.top !== search) return;
      cancel();
      feedback.refuse(answer.message);
    };
    const playComputer = () => {
      cancel();
      this.exits.playComputer(PRESETS[preset]);
    };
    const stops = [
      connection.listen('matched', matched),
      connection.changed.listen(() => connection.isUp && void queue()),
    ];
    const search = new SearchScreen(PRESETS[preset].name, { cancel, playComputer }, this.services);
    navigator.push(search);
    void queue();
  }

  private enter(token: string | null, call: Call<Snapshot>, connection = new Connection(this.services.site)): void {
    const { services } = this;
    const answer = call(connection).then((result) => {
      if (!result.ok) connection.close();
      return result;
    });
    this.wait(answer, (first) => {
      const attendance = new Attendance(connection, { code: first.code, token }, first, services.scheduler);
      new Visit(attendance, this.reach, this.exits.goHome, services).begin();
    });
  }

  private callOnce<T>(call: Call<T>): Promise<Result<T>> {
    const connection = new Connection(this.services.site);
    return call(connection).finally(() => connection.close());
  }

  private wait<T>(answer: Promise<Result<T>>, then: (value: T) => void): void {
    const { navigator, feedback, site } = this.services;
    navigator.wait(answer, (result) => {
      if (result.ok) return then(result.value);
      if (result.code === 'no-such-match') site.remember(null);
      feedback.refuse(result.message);
    });
  }
}
