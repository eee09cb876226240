// Plays a session's updates to one viewer at the chosen pace, so that each shot flies and lands.
// Gives the view to draw, which is behind the referee's, the volley in the air, and a signal at each stage.
import { at } from '../../core/lists';
import type { Session, Update } from '../../core/match/session';
import { isReport, type Report } from '../../core/rules/commands';
import type { View, Viewer } from '../../core/rules/view';
import { Timer, type Scheduler } from '../../core/scheduler';
import { Signal, type Stop } from '../../core/signal';
import type { Pace } from '../shell/settings';
import { styleOf } from './battle/report-styles';

/** One turn's shots, or its scan. */
export interface Volley {
  readonly reports: readonly Report[];
  readonly launchedAt: number;
  readonly flightMs: number;
}

export class Playback {
  readonly launched = new Signal<Volley>();
  readonly landed = new Signal<Volley>();
  /** Everything that is known has been shown. */
  readonly caughtUp = new Signal();
  readonly close: Stop;
  view!: View;
  inFlight: Volley | null = null;
  lastLanded: Volley | null = null;
  private readonly unseen: Update[] = [];
  private readonly timer: Timer;
  private isRunning = false;

  /** It starts held, and gathers what happens until it is run: that is how a waiting player sees a shot land later. */
  constructor(
    session: Session,
    viewer: Viewer,
    private readonly scheduler: Scheduler,
    private readonly pace: () => Pace,
  ) {
    this.timer = new Timer(scheduler);
    this.close = session.watch(viewer, (update) => {
      if (!update.events.length) return this.jumpTo(update.view);
      this.unseen.push(update);
      if (this.isRunning && !this.timer.isSet) this.showNext();
    });
  }

  get isIdle(): boolean {
    return !this.timer.isSet && this.unseen.length === 0;
  }

  run(): void {
    this.isRunning = true;
    this.showNext();
  }

  /** A volley in the air is launched again by the next `run`. */
  hold(): void {
    this.isRunning = false;
    this.inFlight = null;
    this.timer.cancel();
  }

  /** Lands everything now. */
  skip(): void {
    while (this.timer.isSet) this.timer.finish();
  }

  /** Whatever was on its way is dropped. */
  private jumpTo(view: View): void {
    this.view = view;
    this.unseen.length = 0;
    this.inFlight = this.lastLanded = null;
    this.timer.cancel();
  }

  private showNext(): void {
    const update = this.unseen[0];
    if (!update) return this.caughtUp.emit();
    const reports = update.events.filter(isReport);
    if (!reports.length) {
      this.reveal(update);
      return this.showNext();
    }
    const volley = {
      reports,
      launchedAt: this.scheduler.now(),
      flightMs: this.pace()[styleOf(at(reports, 0)).flight],
    };
    this.inFlight = volley;
    this.launched.emit(volley);
    this.after(volley.flightMs, () => this.land(update, volley));
  }

  private land(update: Update, volley: Volley): void {
    const sank = volley.reports.some((report) => styleOf(report).tone === 'sunk');
    this.reveal(update);
    this.inFlight = null;
    this.lastLanded = volley;
    this.landed.emit(volley);
    this.after(sank ? this.pace().sinking : this.pace().impact, () => this.showNext());
  }

  private reveal(update: Update): void {
    this.unseen.shift();
    this.view = update.view;
  }

  private after(ms: number, task: () => void): void {
    if (ms) this.timer.set(ms, task);
    else task();
  }
}
