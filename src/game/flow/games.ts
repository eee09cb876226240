// Games: starts games, resumes them and ends them. At most one runs, and nothing of it outlives its exit.
// Takes a plan for a new game or the id of a save; gives it a session, a match, an autosave and a flow.
import { Countdown } from '../../core/countdown';
import { at } from '../../core/lists';
import { LocalSession } from '../../core/match/local-session';
import { done, refuse, unwrap } from '../../core/result';
import * as text from '../../core/text';
import { Autosave, seatToMove } from '../career/autosave';
import { captainId } from '../career/captains';
import { Drafts } from '../career/drafts';
import { reportQuit } from '../career/save-writer';
import type { OpenedSave } from '../career/saves';
import { NameEntryScreen } from '../screens/name-entry';
import type { Services } from '../services';
import { Match, peopleIn } from './match';
import { MatchFlow, type MatchExits } from './match-flow';
import { newRecord, type GamePlan, type Seeds } from './new-game';
import { nameHighScore, showLeaderboard, scoreRemark } from './score-flow';

export class Games {
  constructor(
    private readonly services: Services,
    private readonly seeds: Seeds,
    private readonly goHome: () => void,
  ) {}

  /** The game's screens open above the lowest `depth` screens of the stack. */
  start(plan: GamePlan, depth = this.services.navigator.depth): void {
    const paid = this.services.cabinet?.charge(peopleIn(plan.captains)) ?? done;
    if (!paid.ok) return this.services.feedback.refuse(paid.message);
    const seed = this.seeds.next();
    const record = newRecord(this.services, plan, seed, this.seeds.isFixed);
    this.run(
      unwrap(LocalSession.open(record)),
      { bookmark: this.services.saves.bookmark(record.header.id), draft: null },
      seed,
      depth,
    );
  }

  resume(id: string): void {
    const { saves, navigator, feedback } = this.services;
    navigator.wait(saves.open(id), (save) => {
      const session = save.ok ? LocalSession.open(save.value.record) : save;
      if (save.ok && session.ok)
        this.run(session.value, save.value, this.seeds.next(save.value.record.header.seeded), 1);
      else if (!session.ok) feedback.refuse(text.saves.cannotLoad(session.message));
    });
  }

  private run(
    session: LocalSession,
    { bookmark, draft }: Pick<OpenedSave, 'bookmark' | 'draft'>,
    seed: string,
    depth: number,
  ): void {
    const { services, goHome } = this;
    const { navigator, feedback, cabinet, scheduler } = services;
    const match = new Match(session, seed, services);
    match.aimClock = cabinet && new Countdown(scheduler, cabinet.operator.current.turnSeconds * 1000);
    const drafts = new Drafts(match, draft, feedback);
    const autosave = new Autosave(session, bookmark, drafts, services);
    const close = () => {
      stopHearing();
      stopMinding?.();
      drafts.close();
      autosave.close();
      flow.close();
      match.close();
    };
    const stopHearing = autosave.writer.overtaken.listen(({ message }) => {
      close();
      goHome();
      feedback.refuse(message);
    });
    const discarding = (then: () => void) => () => {
      close();
      navigator.wait(autosave.writer.end(), then);
    };
    const stopMinding = cabinet?.deserted.listen(discarding(() => {}));
    const ifAffordable = (act: () => void) => () => {
      const affordable = cabinet?.affords(peopleIn(match.publicView.captains)) ?? done;
      return affordable.ok ? act() : feedback.refuse(affordable.message);
    };
    const again = () => this.start({ rules: match.publicView.rules, captains: match.publicView.captains }, depth);
    const showTable = () => showLeaderboard(services, match.publicView, autosave.standing, goHome);
    const quit = () => {
      close();
      navigator.wait(autosave.writer.quit(), (saved) => {
        goHome();
        reportQuit(services, saved);
      });
    };

    const exits: MatchExits = {
      back: discarding(() => (depth > 1 ? navigator.popTo(depth) : goHome())),
      leave: discarding(goHome),
      restart: discarding(again),
      saveAndQuit: () => (autosave.isWorthKeeping ? () => this.nameTurn(match, quit) : null),
      verdict: () => autosave.writer.settled().then(() => scoreRemark(autosave.standing)),
      rematch: ifAffordable(discarding(() => nameHighScore(services, autosave.standing, again, showTable))),
      proceed: discarding(() => nameHighScore(services, autosave.standing, showTable)),
    };
    const flow = new MatchFlow(match, drafts, depth, exits, services);
    void flow.begin();
  }

  /** A hotseat save is listed under the name of the captain who is to move, so it asks for that first. */
  private nameTurn(match: Match, then: () => void): void {
    if (match.mode !== 'hotseat') return then();
    const { navigator } = this.services;
    const seat = seatToMove(match.publicView);
    const { name } = at(match.publicView.captains, seat);
    const others = match.publicView.captains.filter((_, other) => other !== seat);
    const accept = (typed: string) => {
      if (!typed || typed === name) return then();
      const rival = others.find((other) => captainId(other.name) === captainId(typed));
      if (rival) return refuse('name-taken', rival.name, name);
      const captain = { name: typed, level: null };
      return navigator.wait(match.session.submit({ kind: 'seat-change', seat, captain }), then);
    };
    const question = {
      heading: text.saves.whoseTurn,
      initial: '',
      placeholder: name,
      accept,
      back: () => navigator.pop(),
    };
    navigator.push(new NameEntryScreen(question, this.services));
  }
}
