// One voyage at this screen: chart, battle, result, refit, and the chart again, to either end.
// It shows whatever the voyage's phase calls for, so a new voyage and one from a save take the same way.
import { LocalSession } from '../../../core/match/local-session';
import { replayView } from '../../../core/match/replay';
import { done, unwrap, type Result } from '../../../core/result';
import type { Character } from '../../../core/rules/characters';
import type { GameRecord } from '../../../core/rules/record';
import type { View } from '../../../core/rules/view';
import type { Stop } from '../../../core/signal';
import { text } from '../../../core/text';
import { battleHeader, PLAYER } from '../../../core/voyage/battle';
import type { Choice } from '../../../core/voyage/log';
import { voyageMedals } from '../../../core/voyage/medals';
import type { Route } from '../../../core/voyage/routes';
import { afterBattle, choose, type Voyage } from '../../../core/voyage/voyage';
import type { Draft } from '../../career/drafts';
import { logGame, partId } from '../../career/logbook';
import type { Bookmark } from '../../career/saves';
import type { Services } from '../../career/services';
import type { VoyageScore } from '../../career/voyage-scores';
import { GameExits } from '../../match/game-exits';
import { giveUpEntries, pauseScreen, saveEntry, type PausePlan } from '../../match/splash/pause';
import { captainName } from '../../menus/captain-name';
import type { Screen } from '../../shell/screen';
import { legResultScreen } from './battle-result';
import { ChartScreen, namedHintAt } from './chart';
import { ContinueScreen } from './continue';
import { beatenOn, openedBy, type Progress } from './progress';
import { refitListEntries, RefitScreen } from './refit';
import { enterScore, showEnding } from './score';
import { VoyageBattle } from './voyage-battle';
import { VoyageSave } from './voyage-save';

export interface RunPlan {
  readonly voyage: Voyage;
  readonly battles: readonly GameRecord[];
  readonly bookmark: Bookmark;
  readonly draft: Draft | null;
  /** How many screens stay on the stack below the voyage's own. */
  readonly depth: number;
  readonly progress: Progress;
  readonly again: () => void;
  readonly goHome: () => void;
}

export class VoyageRun {
  private readonly save: VoyageSave;
  private readonly exits: GameExits;
  private readonly topRankBefore: number;
  private closeBattle: Stop = () => {};
  private score: Result<VoyageScore> | null = null;

  constructor(
    private readonly plan: RunPlan,
    private readonly services: Services,
  ) {
    this.save = new VoyageSave(plan.voyage, plan.battles, plan.bookmark, services);
    this.save.draft = plan.draft;
    this.exits = new GameExits(this.save.writer, { close: () => this.closeBattle(), goHome: plan.goHome }, services);
    this.topRankBefore = plan.progress.current.topRank;
  }

  private get voyage(): Voyage {
    return this.save.voyage;
  }

  /** The captains whose tells are in the logbook. */
  private get known(): Character[] {
    return [...this.plan.progress.current.beaten, ...beatenOn(this.voyage)];
  }

  /** The page may have closed between a battle's last shot and its logging, which is then done again. */
  begin(): void {
    const { voyage, save, services } = this;
    if (!voyage.legs.length || voyage.route) return this.next();
    const logging = this.logBattle(unwrap(replayView(save.battle, 'revealed')));
    services.navigator.wait(logging, () => this.next());
  }

  private next(): void {
    const { voyage, services } = this;
    const { feedback, venue, navigator } = services;
    const pause = () => navigator.push(pauseScreen(() => ({ ...this.pauseMenu(), boards: [] }), services));
    if (voyage.route) return this.fight(voyage.route);
    if (voyage.phase === 'chart') {
      const back = voyage.legs.length ? pause : () => this.exits.discard(() => this.goBack());
      return this.show(
        new ChartScreen(voyage, this.known, { choose: (route) => this.take({ kind: 'route', route }), back }, feedback),
      );
    }
    if (voyage.phase === 'refit')
      return this.show(
        new RefitScreen(voyage, { choose: (refit) => this.take({ kind: 'refit', refit }), back: pause }, feedback),
      );
    if (voyage.phase === 'won' || !venue.sellsContinues) return this.end();
    this.show(
      new ContinueScreen(voyage, { pay: () => this.take({ kind: 'continue' }), giveUp: () => this.end() }, services),
    );
  }

  private show(screen: Screen): void {
    this.services.navigator.openAbove(this.plan.depth, screen);
  }

  private goBack(): void {
    if (this.plan.depth > 1) this.services.navigator.popTo(this.plan.depth);
    else this.plan.goHome();
  }

  /** A voyage is paid for with its first route, and again with each continue. */
  private take(choice: Choice): void {
    const { save, services } = this;
    const { id } = this.plan.bookmark;
    const isFirst = !save.battles.length;
    const paid = isFirst || choice.kind === 'continue' ? services.venue.charge(1) : done;
    const chosen = paid.ok ? choose(this.voyage, choice) : paid;
    if (!chosen.ok) return services.feedback.refuse(chosen.message);
    const voyage = chosen.value;
    const header = voyage.route && battleHeader(voyage, voyage.route, id, captainName(services, PLAYER));
    save.update({ voyage, battles: header ? [...save.battles, { header, entries: [] }] : save.battles });
    if (isFirst && services.venue.has('history')) void this.plan.progress.update({ latest: id });
    this.next();
  }

  private fight(route: Route): void {
    const { voyage, save, services, known } = this;
    const session = unwrap(LocalSession.open(save.battle));
    const finish = () =>
      services.navigator.wait(Promise.all([save.writer.settled(), logging]), () => {
        this.closeBattle();
        const leg = {
          voyage: this.voyage,
          record: session.record,
          view: battle.match.publicView,
          isNewTell: !known.includes(route.rival),
        };
        this.show(legResultScreen(leg, () => this.next(), services));
      });
    const plan = {
      voyage,
      route,
      session,
      draft: save.draft,
      depth: this.plan.depth,
      hint: () => namedHintAt(route, voyage, known),
    };
    const battle = new VoyageBattle({ ...plan, pauseMenu: () => this.pauseMenu(), finish }, services);
    let logging: Promise<void> | undefined;
    const keep = () => save.update({ battles: save.battles.with(-1, session.record), draft: battle.drafts.current });
    const stops = [
      battle.drafts.changed.listen(keep),
      session.watch('public', ({ view, events }) => {
        if (events.length) keep();
        if (view.phase !== 'over') return;
        save.update({ voyage: afterBattle(voyage, route, session.record, view) });
        logging = services.store.track(this.logBattle(view));
      }),
      () => battle.close(),
    ];
    this.closeBattle = () => {
      for (const stop of stops.splice(0)) stop();
    };
    services.navigator.wait(battle.begin(), () => {});
  }

  /** Keeps the last battle's replay, and what it has earned and opened. Doing so twice changes nothing. */
  private async logBattle(view: View): Promise<void> {
    const { voyage, save, services } = this;
    const { progress } = this.plan;
    if (!services.venue.has('history')) return;
    const opening = progress.update((present) => openedBy(voyage, present));
    const part = { id: partId(save.battle, voyage.legs.length), medals: voyageMedals(voyage, progress.current.beaten) };
    const [opened] = await Promise.all([opening, logGame(services, save.battle, view, [PLAYER], part)]);
    if (!opened.ok) services.feedback.notify(text.voyage.harbour.notKept({ reason: opened.message }));
  }

  private pauseMenu(): Omit<PausePlan, 'boards'> {
    const { services, exits, plan } = this;
    const giveUp = { restart: () => exits.discard(plan.again), leave: () => exits.discard(plan.goHome) };
    return {
      note: null,
      first: saveEntry(() => exits.saveAndQuit()),
      resume: () => services.navigator.pop(),
      others: [...refitListEntries(this.voyage, services), ...giveUpEntries(services, giveUp, true)],
    };
  }

  /** The save goes only once the score is stored. */
  private end(): void {
    const { save, services, plan, exits } = this;
    const { progress, depth, goHome } = plan;
    const { topRank } = progress.current;
    const newRank = topRank > this.topRankBefore ? topRank : null;
    const again = () => {
      const affordable = services.venue.affords(1);
      if (!affordable.ok) return services.feedback.refuse(affordable.message);
      if (newRank) void progress.update({ rank: newRank });
      plan.again();
    };
    const ending = save.writer.end(async () => void (this.score = await enterScore(services, save)));
    services.navigator.top.hide();
    services.navigator.wait(ending, (ended) => {
      if (ended.ok || ended.code !== 'overtaken')
        exits.discard(() => showEnding(services, save, this.score, { newRank, again, leave: goHome, depth }));
    });
  }
}
