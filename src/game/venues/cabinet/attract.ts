// What a cabinet shows while nobody plays: the title, high scores, how to play and a demo battle, in turn.
// Each is drawn by its own scene, and any button interrupts.

import { at } from '../../../core/lists';
import { LocalSession } from '../../../core/match/local-session';
import { unwrap } from '../../../core/result';
import { PRESETS } from '../../../core/rules/presets';
import { Timer } from '../../../core/scheduler';
import type { Stop } from '../../../core/signal';
import * as text from '../../../core/text';
import type { Services } from '../../career/services';
import { isGlance, type Action } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { SpectatorScreen } from '../../match/battle/spectator';
import { Match } from '../../match/match';
import { newId, newRecord, seatCaptains } from '../../match/new-game';
import { HowToPlayScreen } from '../../menus/how-to-play';
import { LeaderboardScreen } from '../../menus/leaderboard';
import type { Badge } from '../../shell/feedback';
import { Screen, type Mood, type Outline } from '../../shell/screen';
import type { Cabinet } from './cabinet';

/** A screen to show, or `null` for the title. */
interface Act {
  readonly screen: Screen | null;
  readonly ms: number;
  readonly close?: Stop;
}

const MS = { title: 8000, table: 5000, page: 3500, demo: 40_000 };
const TABLES_SHOWN = 4;
const nowhere = () => {};

export class AttractScreen extends Screen {
  readonly name = 'Attract';
  override readonly tapPresses = 'pause';
  private act: Act = { screen: null, ms: 0 };
  private readonly timer: Timer;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly ways: Record<'start' | 'shown' | 'hidden', () => void>,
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
    return price ? text.cabinet.perPlayer(price) : text.cabinet.freePlay;
  }

  override get badges(): Badge[] {
    const demo: Badge[] = this.act.screen?.name === 'Battle' ? [{ text: text.cabinet.demo, tone: 'plain' }] : [];
    return this.act.screen ? [...demo, { text: this.call, tone: 'focus' }] : [];
  }

  outline(): Outline {
    return (
      this.act.screen?.outline() ?? { heading: text.common.title, notes: [text.common.tagline, this.call, this.terms] }
    );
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
    this.act.close?.();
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

  private *programme(): Iterator<Act, never> {
    const { scores, feedback } = this.services;
    for (let turn = 0; ;) {
      this.ways.shown();
      yield { screen: null, ms: MS.title };
      // With many tables, each time round shows the next few.
      const tables = scores.shownTables;
      for (let shown = 0; shown < Math.min(TABLES_SHOWN, tables.length); shown++) {
        const first = at(tables, turn++ % tables.length);
        yield {
          screen: new LeaderboardScreen({ tables, first, isAnonymous: true, leave: nowhere }, feedback),
          ms: MS.table,
        };
      }
      const lessons = new HowToPlayScreen({ back: nowhere }, feedback);
      for (lessons.index = 0; lessons.index < lessons.pages.length; lessons.index++)
        yield { screen: lessons, ms: MS.page };
      yield this.demo();
    }
  }

  private demo(): Act {
    const { services } = this;
    const seed = newId(services);
    const record = newRecord(
      services,
      { rules: PRESETS.classic, captains: seatCaptains(services, ['hard', 'medium']) },
      seed,
      false,
    );
    const match = new Match(unwrap(LocalSession.open(record)), { seed, you: null, dealsFleets: true }, services);
    match.chosenSpeed = 'normal';
    void match.driver.proceed();
    const screen = new SpectatorScreen(
      match,
      match.playbackFor('revealed'),
      { pause: nowhere, finish: () => this.timer.finish() },
      services,
    );
    return { screen, ms: MS.demo, close: () => match.close() };
  }
}
