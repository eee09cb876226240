// What a cabinet shows while nobody plays: the title with a challenge, demo battles, high scores and how to play.
// Each is drawn by its own scene, and any button interrupts.

import { at } from '../../../core/lists';
import { USUAL_MISSILES } from '../../../core/match/grade';
import { rulesName } from '../../../core/rules/naming';
import { PRESETS } from '../../../core/rules/presets';
import { Timer } from '../../../core/scheduler';
import { text } from '../../../core/text';
import { opponentOf } from '../../career/score-tables';
import type { Services } from '../../career/services';
import { isGlance, type Action } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { HowToPlayScreen } from '../../menus/how-to-play';
import { LeaderboardScreen } from '../../menus/leaderboard';
import type { Challenge, Headline } from '../../modes/mode';
import type { Badge } from '../../shell/feedback';
import { Screen, type Mood, type Outline } from '../../shell/screen';
import type { Cabinet } from './cabinet';
import { DemoScreen, scriptDemo, type DemoScript } from './demo';

/** A screen to show, or `null` for the title. */
interface Act {
  readonly screen: Screen | null;
  readonly ms: number;
}

const MS = { opening: 1000, title: 6000, table: 5000, page: 3000, demo: 25_000 };
const TABLES_SHOWN = 4;
const nowhere = () => {};

export class AttractScreen extends Screen {
  readonly name = 'Attract';
  override readonly tapPresses = 'pause';
  private act: Act = { screen: null, ms: 0 };
  private readonly timer: Timer;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly ways: Record<'start' | 'shown' | 'hidden', () => void> & {
      /** That of the main game, unless the operator withholds it. */
      readonly headline: () => Headline | undefined;
    },
    private readonly services: Services,
  ) {
    super();
    this.timer = new Timer(services.scheduler);
  }

  override get stage(): Screen {
    return this.act.screen ?? this;
  }

  override get mood(): Mood {
    return this.act.screen?.mood ?? 'menu';
  }

  /** What the passer-by should do. */
  get call(): string {
    return this.cabinet.affords(1).ok ? text.cabinet.pressStart : text.cabinet.insertCoin;
  }

  get terms(): string {
    const { price } = this.cabinet.operator.current;
    return price ? text.cabinet.perPlayer({ price }) : text.cabinet.freePlay;
  }

  /** The main game's. Without one, the best win over the computer under rules on offer, or what Hard usually needs. */
  get challenge(): Challenge {
    const headline = this.ways.headline();
    if (headline) return headline.challenge();
    const words = text.cabinet.challenge;
    const table = this.services.scores.tables.find(
      ({ preset, isAgainstPeople }) => !isAgainstPeople && this.cabinet.offers(preset),
    );
    if (!table) {
      const holder = words.usual({ level: text.difficulty.levels.hard.label, rules: rulesName(PRESETS.classic) });
      return { dare: words.dare({ missiles: USUAL_MISSILES.classic.hard }), holder };
    }
    const best = at(table.scores, 0);
    const holder = words.record({ name: best.name, level: opponentOf(best), rules: rulesName(PRESETS[table.preset]) });
    return { dare: words.dare({ missiles: best.missiles }), holder };
  }

  override get badges(): Badge[] {
    const demo: Badge[] = this.act.screen?.name === 'Battle' ? [{ text: text.cabinet.demo, tone: 'plain' }] : [];
    return this.act.screen ? [...demo, { text: this.call, tone: 'focus' }] : [];
  }

  outline(): Outline {
    if (this.act.screen) return this.act.screen.outline();
    const { dare, holder } = this.challenge;
    return { heading: text.common.title, notes: [dare, holder, this.call, this.terms] };
  }

  prompts(): Prompt[] {
    return [{ button: 'pause', label: text.cabinet.start }];
  }

  override handle(action: Action): void {
    if (isGlance(action)) return;
    this.services.feedback.cue('confirm');
    this.ways.start();
  }

  override show(): void {
    this.play(this.programme());
  }

  override hide(): void {
    this.timer.cancel();
    this.endAct();
    this.ways.hidden();
  }

  private endAct(): void {
    this.act.screen?.hide();
    this.act = { screen: null, ms: 0 };
  }

  private play(programme: Iterator<Act, never>): void {
    this.endAct();
    this.act = programme.next().value;
    this.services.feedback.clearStatus();
    this.timer.set(this.act.ms, () => this.play(programme));
    this.act.screen?.show();
    this.services.feedback.changed();
  }

  /** The title and a demo come before the main game and the scores, and again before the lessons. */
  private *programme(): Generator<Act, never> {
    const { scores, feedback } = this.services;
    for (let turn = 0; ;) {
      const showcase: Screen[] = [];
      void this.ways
        .headline()
        ?.showcase()
        .then((screens) => showcase.push(...screens));
      yield* this.titleAndDemo();
      for (const screen of showcase) yield { screen, ms: MS.table };
      // With many tables, each time round shows the next few.
      const tables = scores.shownTables;
      for (let shown = 0; shown < Math.min(TABLES_SHOWN, tables.length); shown++) {
        const first = at(tables, turn++ % tables.length);
        yield {
          screen: new LeaderboardScreen({ tables, first, isAnonymous: true, leave: nowhere }, feedback),
          ms: MS.table,
        };
      }
      yield* this.titleAndDemo();
      const lessons = new HowToPlayScreen({ back: nowhere }, feedback);
      for (lessons.index = 0; lessons.index < lessons.pages.length; lessons.index++)
        yield { screen: lessons, ms: MS.page };
    }
  }

  private *titleAndDemo(): Generator<Act> {
    const { services } = this;
    let script: DemoScript | undefined;
    this.ways.shown();
    // The game is played out once the title is up.
    yield { screen: null, ms: MS.opening };
    void scriptDemo(services).then((written) => (script = written));
    yield { screen: null, ms: MS.title - MS.opening };
    if (script) yield { screen: new DemoScreen(script, () => this.timer.finish(), services), ms: MS.demo };
  }
}
