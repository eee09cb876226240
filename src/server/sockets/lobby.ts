// Lobby: the requests by which a connection gets into a match, and out of it.
// Takes a visitor and a parsed request; gives the answer.
import type { Answer, Snapshot } from '../../core/protocol/replies';
import type { Request } from '../../core/protocol/requests';
import { done, ok, refuse, type Result } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import { badMessage } from '../../core/text/online-refusals';
import { hashToken } from '../chance';
import { decideJoin, decideLeave } from '../match/decisions';
import type { LiveMatch } from '../match/live-match';
import type { Matches } from '../match/matches';
import type { Queue } from '../match/queue';
import { snapshotFor } from '../match/reports';
import { reportFault, type Services } from '../services';
import { checkFit, tidyRules } from './custom-rules';
import type { Visitor } from './visitor';

/** A match with this many islands takes the room of one more. */
const ISLANDS_PER_MATCH = 1000;

export class Lobby {
  constructor(
    private readonly services: Services,
    private readonly matches: Matches,
    private readonly waiting: Queue,
  ) {}

  async invite(visitor: Visitor, { token, name, rules: sent, isTimed }: Request<'invite'>): Promise<Result<Snapshot>> {
    const { client } = visitor;
    const rules = tidyRules(sent);
    const opened = await this.matches.open({ rules, isTimed, host: { hash: hashToken(token), name } }, async () => {
      const fits = client.matches.isSpent ? done : await checkFit(rules, client, this.services);
      if (!fits.ok) return fits;
      const size = 1 + Math.floor(rules.sea.islands.length / ISLANDS_PER_MATCH);
      return client.matches.take(size) ? done : refuse('too-many-matches');
    });
    if (!opened) return refuse('bad-message', badMessage.wornToken);
    if (!opened.ok) return opened;
    const match = opened.value;
    return match.inTurn(async () => {
      await match.refresh();
      return this.seat(visitor, match, 0);
    });
  }

  join(visitor: Visitor, { code, token, name }: Request<'join'>): Promise<Result<Snapshot>> {
    const guest = { hash: hashToken(token), name };
    return this.visit(visitor, code, guest.hash, async (match, seat) => {
      if (seat !== null) return this.seat(visitor, match, seat);
      if (match.state.game) return refuse('match-full');
      return this.seat(visitor, match, 1, () =>
        match.journal.commit((state) => decideJoin(state, guest, match.notes.areBothHere)),
      );
    });
  }

  attend(visitor: Visitor, { code, token }: Request<'attend'>): Promise<Result<Snapshot>> {
    return this.visit(visitor, code, token && hashToken(token), async (match, seat) =>
      token && seat === null ? refuse('not-your-seat') : this.seat(visitor, match, seat),
    );
  }

  look(visitor: Visitor, { code, token }: Request<'look'>): Promise<Result<Snapshot>> {
    return this.visit(visitor, code, token && hashToken(token), async (match, seat) => {
      visitor.chargeFor(match.state.rules);
      return token && seat === null ? refuse('not-your-seat') : ok(snapshotFor(match, seat));
    });
  }

  async queue(visitor: Visitor, { token, name, preset }: Request<'queue'>): Promise<Result<Answer<'queue'>>> {
    const hash = hashToken(token);
    const code = await this.waiting.codeOf(hash);
    if (code === null && visitor.ticket !== hash && !visitor.client.matches.take()) return refuse('too-many-matches');
    if (visitor.place?.match.code !== code) visitor.stopAttending();
    visitor.ticket = hash;
    if (code === null) return ok({ code: await this.waiting.enter(visitor, { hash, name }, preset) });
    await this.waiting.leave(visitor);
    return ok({ code });
  }

  async leave(visitor: Visitor): Promise<Result> {
    await this.waiting.leave(visitor);
    const { match, seat = null } = visitor.place ?? (await this.pairedPlace(visitor.ticket)) ?? {};
    if (match && seat !== null) await match.inTurn(() => match.journal.commit((state) => decideLeave(state, seat)));
    visitor.ticket = null;
    visitor.stopAttending();
    return done;
  }

  /** The connection has ended. */
  part(visitor: Visitor): void {
    visitor.stopAttending();
    this.stopWaiting(visitor);
  }

  private stopWaiting(visitor: Visitor): void {
    visitor.ticket = null;
    this.waiting.leave(visitor).catch((error: unknown) => reportFault(this.services.log, error));
  }

  /** One who leaves the queue just as they are paired must not keep their rival waiting. */
  private async pairedPlace(hash: string | null): Promise<Visitor['place']> {
    const code = hash && (await this.waiting.codeOf(hash));
    const found = code ? await this.matches.find(code) : null;
    return hash && found?.ok ? { match: found.value, seat: found.value.state.seatOf(hash) } : null;
  }

  /** Past the limit on guesses only a seat's own token gets an answer, so a guesser cannot lock out the neighbours. */
  private async visit(
    visitor: Visitor,
    code: string,
    hash: string | null,
    then: (match: LiveMatch, seat: Seat | null) => Promise<Result<Snapshot>>,
  ): Promise<Result<Snapshot>> {
    const found = await this.matches.find(code);
    const isSeated = found.ok && hash !== null && found.value.state.seatOf(hash) !== null;
    const mayGuess = isSeated || (await visitor.mayGuess());
    if (!found.ok) {
      if (!mayGuess) return refuse('too-many-guesses');
      visitor.countWrongCode();
      return found;
    }
    const match = found.value;
    return match.inTurn(async () => {
      await match.refresh();
      const seat = hash === null ? null : match.state.seatOf(hash);
      if (seat === null && !mayGuess) return refuse('too-many-guesses');
      return match.journal.refusal ?? then(match, seat);
    });
  }

  /** Call it in the match's turn. The visitor keeps its old place if this one is refused. */
  private async seat(
    visitor: Visitor,
    match: LiveMatch,
    seat: Seat | null,
    enter?: () => Promise<Result>,
  ): Promise<Result<Snapshot>> {
    visitor.chargeFor(match.state.rules);
    const admitted = await match.admit(visitor, seat, enter);
    if (!admitted.ok) return admitted;
    if (visitor.place?.match !== match) visitor.stopAttending();
    visitor.place = { match, seat };
    this.stopWaiting(visitor);
    return admitted;
  }
}
