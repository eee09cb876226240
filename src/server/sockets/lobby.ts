// Handles the requests by which a connection gets into a match, and out of it.
import type { Answer, Snapshot } from '../../core/protocol/replies';
import type { Request } from '../../core/protocol/requests';
import { done, ok, refuse, type Result } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import { hashToken } from '../random';
import { decideJoin, decideLeave, decideTransfer, refuseToken } from '../match/decisions';
import type { LiveMatch } from '../match/live-match';
import type { Matches } from '../match/matches';
import type { Matchmaker } from '../match/matchmaker';
import { snapshotFor } from '../match/payloads';
import { reportFault, type Services } from '../services';
import { checkFit, tidyRules } from './custom-rules';
import type { Connection } from './connection';

/** A match with this many islands takes the room of one more. */
const ISLANDS_PER_MATCH = 1000;

export class Lobby {
  constructor(
    private readonly services: Services,
    private readonly matches: Matches,
    private readonly matchmaker: Matchmaker,
  ) {}

  async invite(
    connection: Connection,
    { token, name, character, rules: sent, isTimed }: Request<'invite'>,
  ): Promise<Result<Snapshot>> {
    const { client } = connection;
    const rules = tidyRules(sent);
    const opened = await this.matches.open(
      { rules, isTimed, host: { hash: hashToken(token), name, character } },
      async () => {
        const fits = client.matches.isSpent ? done : await checkFit(rules, client, this.services);
        if (!fits.ok) return fits;
        const size = 1 + Math.floor(rules.sea.islands.length / ISLANDS_PER_MATCH);
        return client.matches.take(size) ? done : refuse('too-many-matches');
      },
    );
    if (!opened) return refuse('bad-message', { problem: 'worn-token' });
    if (!opened.ok) return opened;
    const match = opened.value;
    return match.enqueue(async () => {
      await match.refresh();
      return this.seat(connection, match, 0);
    });
  }

  join(connection: Connection, { code, token, name, character }: Request<'join'>): Promise<Result<Snapshot>> {
    const guest = { hash: hashToken(token), name, character };
    return this.withMatch(connection, code, guest.hash, async (match, seat) => {
      if (seat !== null) return this.seat(connection, match, seat);
      if (match.state.game) return refuse('match-full');
      return this.seat(connection, match, 1, () =>
        match.journal.commit((state) => decideJoin(state, guest, match.metadata.areBothHere)),
      );
    });
  }

  attend(connection: Connection, { code, token }: Request<'attend'>): Promise<Result<Snapshot>> {
    const hash = token && hashToken(token);
    return this.withMatch(connection, code, hash, async (match, seat) =>
      hash && seat === null ? refuseToken(match.state, hash) : this.seat(connection, match, seat),
    );
  }

  transfer(connection: Connection, { code, from, token }: Request<'transfer'>): Promise<Result<Snapshot>> {
    const [old, hash] = [hashToken(from), hashToken(token)];
    return this.withMatch(connection, code, old, async (match, oldSeat) => {
      const seat = match.state.seatOf(hash) ?? oldSeat;
      if (seat === null) return refuseToken(match.state, old);
      return this.seat(connection, match, seat, () =>
        match.journal.commit((state) => decideTransfer(state, old, hash, this.services.limits.movesPerMatch)),
      );
    });
  }

  look(connection: Connection, { code, token }: Request<'look'>): Promise<Result<Snapshot>> {
    const hash = token && hashToken(token);
    return this.withMatch(connection, code, hash, async (match, seat) => {
      connection.chargeFor(match.state.rules);
      return hash && seat === null ? refuseToken(match.state, hash) : ok(snapshotFor(match, seat));
    });
  }

  async queue(
    connection: Connection,
    { token, name, character, preset }: Request<'queue'>,
  ): Promise<Result<Answer<'queue'>>> {
    const hash = hashToken(token);
    const code = await this.matchmaker.codeOf(hash);
    if (code === null && connection.ticket !== hash && !connection.client.matches.take())
      return refuse('too-many-matches');
    if (connection.place?.match.code !== code) connection.stopAttending();
    connection.ticket = hash;
    if (code === null) return ok({ code: await this.matchmaker.enter(connection, { hash, name, character }, preset) });
    await this.matchmaker.leave(connection);
    return ok({ code });
  }

  async leave(connection: Connection): Promise<Result> {
    await this.matchmaker.leave(connection);
    const { match, seat = null } = connection.place ?? (await this.pairedPlace(connection.ticket)) ?? {};
    if (match && seat !== null) await match.enqueue(() => match.journal.commit((state) => decideLeave(state, seat)));
    connection.ticket = null;
    connection.stopAttending();
    return done;
  }

  /** The connection has ended. */
  disconnect(connection: Connection): void {
    connection.stopAttending();
    this.stopWaiting(connection);
  }

  private stopWaiting(connection: Connection): void {
    connection.ticket = null;
    this.matchmaker.leave(connection).catch((error: unknown) => reportFault(this.services.log, error));
  }

  /** One who leaves the queue just as they are paired must not keep their rival waiting. */
  private async pairedPlace(hash: string | null): Promise<Connection['place']> {
    const code = hash && (await this.matchmaker.codeOf(hash));
    const found = code ? await this.matches.find(code) : null;
    return hash && found?.ok ? { match: found.value, seat: found.value.state.seatOf(hash) } : null;
  }

  /** Past the limit on guesses only a seat's own token gets an answer, so a guesser cannot lock out the neighbours. */
  private async withMatch(
    connection: Connection,
    code: string,
    hash: string | null,
    then: (match: LiveMatch, seat: Seat | null) => Promise<Result<Snapshot>>,
  ): Promise<Result<Snapshot>> {
    const found = await this.matches.find(code);
    const isSeated = found.ok && hash !== null && found.value.state.seatOf(hash) !== null;
    const mayGuess = isSeated || (await connection.mayGuess());
    if (!found.ok) {
      if (!mayGuess) return refuse('too-many-guesses');
      connection.countWrongCode();
      return found;
    }
    const match = found.value;
    return match.enqueue(async () => {
      await match.refresh();
      const seat = hash === null ? null : match.state.seatOf(hash);
      if (seat === null && !mayGuess) return refuse('too-many-guesses');
      return match.journal.refusal ?? then(match, seat);
    });
  }

  /** Call it inside the match's `enqueue`. The connection keeps its old place if this one is refused. */
  private async seat(
    connection: Connection,
    match: LiveMatch,
    seat: Seat | null,
    enter?: () => Promise<Result>,
  ): Promise<Result<Snapshot>> {
    connection.chargeFor(match.state.rules);
    const admitted = await match.admit(connection, seat, enter);
    if (!admitted.ok) return admitted;
    if (connection.place?.match !== match) connection.stopAttending();
    connection.place = { match, seat };
    this.stopWaiting(connection);
    return admitted;
  }
}
