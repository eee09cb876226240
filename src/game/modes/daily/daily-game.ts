// One daily sea, as a `GameMode`.
import { HUNTER } from '../../../core/daily/record';
import type { LocalSession } from '../../../core/match/local-session';
import { isReport } from '../../../core/rules/commands';
import { indexOf } from '../../../core/rules/coordinates';
import type { Stop } from '../../../core/signal';
import { text } from '../../../core/text';
import { Drafts } from '../../career/drafts';
import type { Services } from '../../career/services';
import type { Device } from '../../input/actions';
import { SeatMap } from '../../input/seat-map';
import type { BattleExits } from '../../match/battle/battle';
import { openStep, type GameMode, type Step } from '../../match/game-mode';
import { Match } from '../../match/match';
import { MatchFlow } from '../../match/match-flow';
import { saveEntry, type PausePlan } from '../../match/splash/pause';
import { DailyScreen, type DailyPlan } from './battle';

export interface GamePlan extends Omit<DailyPlan, 'lose'> {
  readonly session: LocalSession;
  /** The day has its result, or its practice is over. */
  readonly finish: () => void;
  readonly quit: () => void;
  readonly calendar: () => void;
}

export class DailyGame implements GameMode {
  readonly match: Match;
  readonly drafts: Drafts;
  readonly seats: SeatMap;
  readonly depth = 1;
  readonly placer = null;
  private readonly flow: MatchFlow;
  private readonly stopNoting: Stop;

  constructor(
    private readonly plan: GamePlan,
    private readonly services: Services,
  ) {
    const { session, attempt } = plan;
    const { sea } = session.record.header.rules;
    this.stopNoting = session.watch(HUNTER, ({ events }) => {
      for (const { cell } of events.filter(isReport)) attempt.add(indexOf(cell, sea));
    });
    this.seats = new SeatMap(services.pads, []);
    this.match = new Match(session, { seed: attempt.sea.date, you: HUNTER }, services);
    this.drafts = new Drafts(this.match, null, services.feedback);
    this.flow = new MatchFlow(this, services);
  }

  begin(): void {
    this.flow.next();
  }

  placement(): never {
    throw new Error('A daily sea comes with its fleet');
  }

  battle(exits: BattleExits): Step {
    return openStep(() => new DailyScreen({ ...this.plan, lose: this.plan.finish }, this.match, exits, this.services));
  }

  pauseMenu(): Omit<PausePlan, 'boards'> {
    const { quit, calendar } = this.plan;
    const others = [{ id: 'calendar', label: text.daily.calendar.label, choose: calendar }];
    return {
      note: text.daily.battle.rules,
      first: saveEntry(quit),
      resume: () => this.services.navigator.pop(),
      others,
    };
  }

  finish(): void {
    this.plan.finish();
  }

  onPadLost(device: Device): void {
    if (this.services.controls.lastDevice === device) this.flow.pauseForPad();
  }

  close(): void {
    this.stopNoting();
    for (const part of [this.drafts, this.flow, this.match]) part.close();
  }
}
