// Plays a session's updates to one viewer as beats, at the chosen pace, so that each shot flies and lands.
// Gives the view to draw, which is behind the referee's, the beats that are playing, and a signal at each stage.
import type { Session, Update } from '../../core/match/session';
import type { View, Viewer } from '../../core/rules/view';
import { Timer, type Scheduler } from '../../core/scheduler';
import { Signal, type Stop } from '../../core/signal';
import type { Pace } from '../shell/settings';
import { beatsOf, TIMELINE, type Beat } from './timeline';

export interface PlayedBeat extends Beat {
  readonly startedAt: number;
  readonly ms: number;
}

/** Enough for all whose pictures may still be fading. */
const BEATS_KEPT = 6;

export class Playback {
  readonly began = new Signal<PlayedBeat>();
  readonly launched = new Signal<Beat>();
  readonly landed = new Signal<Beat>();
  /** Everything that is known has been shown. */
  readonly caughtUp = new Signal();
  readonly close: Stop;
  view!: View;
  /** The view before the last update. */
  before!: View;
  inFlight: Beat | null = null;
  /** The one that is playing. */
  beat: PlayedBeat | null = null;
  /** The latest that took any time, oldest first. */
  played: readonly PlayedBeat[] = [];
  private readonly unseen: Update[] = [];
  /** They play before the next update does. */
  private waiting: Beat[] = [];
  private readonly timer: Timer;
  private isRunning = false;
  private isSkipping = false;

  /** It starts held, and gathers what happens until it is run: that is how a waiting player sees a shot land later. */
  constructor(
    session: Session,
    viewer: Viewer,
    private readonly scheduler: Scheduler,
    /** Takes the beat that is about to play. */
    private readonly pace: (beat: Beat) => Pace,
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
    this.stop();
  }

  /** Plays a beat that no update makes. Call it when the playback has caught up: it does so again afterwards. */
  perform(beat: Beat): void {
    this.play(beat, () => this.showNext());
  }

  /** Lands everything now. What was passed over is not heard, but for its results. */
  skip(): void {
    this.isSkipping = true;
    while (this.timer.isSet) this.timer.finish();
    this.isSkipping = false;
    this.played = this.played.filter(({ kind }) => TIMELINE[kind].length === 'impact');
  }

  private stop(): void {
    this.inFlight = this.beat = null;
    [this.played, this.waiting] = [[], []];
    this.timer.cancel();
  }

  /** Whatever was on its way is dropped. */
  private jumpTo(view: View): void {
    this.view = this.before = view;
    this.unseen.length = 0;
    this.stop();
  }

  private showNext(): void {
    const [beat, update] = [this.waiting.shift(), this.unseen[0]];
    if (beat) return this.perform(beat);
    this.beat = null;
    if (!update) return this.caughtUp.emit();
    const { flight, aftermath } = beatsOf(update.events, update.view);
    const land = () => {
      this.unseen.shift();
      [this.before, this.view, this.inFlight, this.waiting] = [this.view, update.view, null, aftermath];
      if (flight) this.landed.emit(flight);
      this.showNext();
    };
    if (!flight) return land();
    this.inFlight = flight;
    this.launched.emit(flight);
    this.play(flight, land);
  }

  private play(beat: Beat, then: () => void): void {
    const ms = this.isSkipping ? 0 : this.pace(beat)[TIMELINE[beat.kind].length];
    const played = { ...beat, startedAt: this.scheduler.now(), ms };
    this.beat = played;
    if (ms) this.played = [...this.played, played].slice(-BEATS_KEPT);
    this.began.emit(played);
    if (ms) this.timer.set(ms, then);
    else then();
  }
}
