// Games: starts games, resumes them and ends them. At most one runs, and nothing of it outlives its exit.
// Takes a plan for a new game or the id of a save; gives it a session, a match, an autosave and a flow.
import { at } from '../../core/lists';
import { LocalSession } from '../../core/match/local-session';
import { unwrap } from '../../core/result';
import * as text from '../../core/text';
import { Autosave, seatToMove } from '../career/autosave';
import type { Bookmark } from '../career/saves';
import { NameEntryScreen } from '../screens/name-entry';
import type { Services } from '../services';
import { Match } from './match';
import { MatchFlow, type MatchExits } from './match-flow';
import { newRecord, type GamePlan } from './new-game';
import { nameHighScore, showLeaderboard, scoreRemark } from './score-flow';

const SEED_BYTES = 16;

export class Games {
  private gamesStarted = 0;

  constructor(
    private readonly services: Services,
    private readonly fixedSeed: string | undefined,
    private readonly goHome: () => void,
  ) {}

  /** The game's screens open above the lowest `depth` screens of the stack. */
  start(plan: GamePlan, depth = this.services.navigator.depth): void {
    const isSeeded = this.fixedSeed !== undefined;
    const seed = this.nextSeed(isSeeded);
    this.run(
      unwrap(LocalSession.open(newRecord(this.services, plan, seed, isSeeded))),
      { stored: null, moves: 0 },
      seed,
      depth,
    );
  }

  resume(id: string): void {
    const { saves, navigator, feedback } = this.services;
    navigator.wait(saves.open(id), (save) => {
      const session = save.ok ? LocalSession.open(save.value.record) : save;
      if (save.ok && session.ok)
        this.run(session.value, save.value.bookmark, this.nextSeed(save.value.record.header.seeded), 1);
      else if (!session.ok) feedback.refuse(text.saves.cannotLoad(session.message));
    });
  }

  private nextSeed(isSeeded: boolean): string {
    return isSeeded && this.fixedSeed !== undefined
      ? `${this.fixedSeed} ${this.gamesStarted++}`
      : this.services.platform.randomHex(SEED_BYTES);
  }

  private run(session: LocalSession, bookmark: Bookmark, seed: string, depth: number): void {
    const { services, goHome } = this;
    const { navigator, feedback } = services;
    const match = new Match(session, seed, services);
    const autosave = new Autosave(session, bookmark, services);
    const close = () => {
      stopHearing();
      flow.close();
      match.close();
    };
    const stopHearing = autosave.overtaken.listen(({ message }) => {
      close();
      goHome();
      feedback.refuse(message);
    });
    const discarding = (then: () => void) => () => {
      close();
      navigator.wait(autosave.discard(), then);
    };
    const again = () => this.start({ rules: match.publicView.rules, captains: match.publicView.captains }, depth);
    const quit = () => {
      close();
      navigator.wait(autosave.quit(), (saved) => {
        goHome();
        if (saved.ok) feedback.notify(text.saves.saved);
        else feedback.refuse(saved.code === 'overtaken' ? saved.message : text.saves.notSaved(saved.message));
      });
    };

    const exits: MatchExits = {
      back: discarding(() => (depth > 1 ? navigator.popTo(depth) : goHome())),
      leave: discarding(goHome),
      restart: discarding(again),
      saveAndQuit: () => (autosave.isWorthKeeping ? () => this.nameTurn(match, quit) : null),
      verdict: () => autosave.settled().then(() => scoreRemark(autosave.standing)),
      rematch: discarding(() => nameHighScore(services, autosave.standing, again)),
      proceed: discarding(() =>
        nameHighScore(services, autosave.standing, () =>
          showLeaderboard(services, match.publicView, autosave.standing, goHome),
        ),
      ),
    };
    const flow = new MatchFlow(match, depth, exits, services);
    void flow.begin();
  }

  /** A hotseat save is listed under the name of the captain who is to move, so it asks for that first. */
  private nameTurn(match: Match, then: () => void): void {
    if (match.mode !== 'hotseat') return then();
    const { navigator } = this.services;
    const seat = seatToMove(match.publicView);
    const { name } = at(match.publicView.captains, seat);
    const accept = (typed: string) => {
      if (!typed || typed === name) return then();
      navigator.wait(match.session.submit({ kind: 'seat-change', seat, captain: { name: typed, level: null } }), then);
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
