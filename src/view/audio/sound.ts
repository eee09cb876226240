// Wakes the browser's audio, and passes the engine's cues, voices, mood and volumes to the mixer once that has loaded.
// The game is whole without sound.
import { Timer } from '../../core/scheduler';
import type { GameEngine } from '../../game/engine';
import type { Cue, Sounding } from '../../game/shell/feedback';
import type { Mixer } from './mixer';

const WAKING_MS = 500;
const CHIME_MS = 1500;
/** A cue is dropped if the sound takes longer than this to wake. */
const STALE_MS = 300;
const KEEP_AHEAD_MS = 120;

export class Sound {
  private context: AudioContext | null = null;
  private createMixer: ((context: AudioContext) => Mixer) | null = null;
  private mixer: Mixer | null = null;
  private readonly timer: Timer;
  /** The last cue that came while the sound was suspended, or still loading. */
  private missed: { readonly cue: Cue; readonly sounding: Sounding; readonly at: number } | null = null;

  constructor(private readonly engine: GameEngine) {
    const { feedback } = engine;
    this.timer = new Timer(engine.scheduler);
    feedback.cues.listen(({ cue, ...sounding }) => this.play(cue, sounding));
    feedback.speeches.listen((speech) => document.hidden || this.awakeMixer?.speak(speech));
    feedback.beatEnds.listen(() => this.mixer?.endBeat());
    feedback.changes.listen(() => this.follow());
    // Browsers allow sound only after a gesture, and take it away again from hidden tabs.
    for (const gesture of ['keydown', 'pointerdown', 'pointerup'])
      addEventListener(gesture, () => void this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => this.followVisibility());
  }

  /** A suspended context's clock stands still, so all that it was given would sound at once when it wakes. */
  private get awakeMixer(): Mixer | null {
    return this.context?.state === 'running' ? this.mixer : null;
  }

  take(createMixer: (context: AudioContext) => Mixer): void {
    this.createMixer = createMixer;
    this.follow();
    this.playMissed();
  }

  /** Starts or resumes the sound. Resolves to false if the browser is holding it back until a gesture. */
  async wake(): Promise<boolean> {
    if (typeof AudioContext === 'undefined') return true;
    const context = (this.context ??= this.createContext());
    const isRunning = () => context.state === 'running';
    this.follow();
    // A resume that the browser holds back never settles.
    const patience = () => new Promise<void>((over) => this.engine.scheduler.after(WAKING_MS, over));
    if (!isRunning()) await Promise.race([context.resume().catch(() => undefined), patience()]);
    return isRunning();
  }

  private createContext(): AudioContext {
    const context = new AudioContext();
    context.addEventListener('statechange', () => this.playMissed());
    return context;
  }

  private followVisibility(): void {
    this.follow();
    // These reject when the system has taken the speakers, as during a call.
    this.context?.[document.hidden ? 'suspend' : 'resume']().catch(() => {});
  }

  private follow(): void {
    const { context, createMixer, engine } = this;
    if (!context || !createMixer) return;
    this.mixer ??= createMixer(context);
    this.mixer.follow(document.hidden ? 'silence' : engine.screen.mood, engine.settings.current);
    if (!this.timer.isSet) this.keepAhead();
  }

  private keepAhead(): void {
    if (!this.mixer?.isRunning) return;
    this.mixer.keepAhead();
    this.timer.set(KEEP_AHEAD_MS, () => this.keepAhead());
  }

  private play(cue: Cue, sounding: Sounding): void {
    if (!this.context || (document.hidden && cue !== 'chime')) return;
    const { scheduler } = this.engine;
    const mixer = this.awakeMixer;
    // The chime is there to call a player back to a hidden tab.
    if (document.hidden) this.context.resume().catch(() => {});
    if (document.hidden && mixer) scheduler.after(CHIME_MS, () => this.followVisibility());
    if (mixer) mixer.play(cue, sounding);
    else this.missed = { cue, sounding, at: scheduler.now() };
  }

  /** The press that wakes the sound is still heard, and so is a chime for as long as the player is away. */
  private playMissed(): void {
    const { missed } = this;
    if (!missed || !this.awakeMixer) return;
    this.missed = null;
    if (document.hidden || this.engine.scheduler.now() - missed.at < STALE_MS) this.play(missed.cue, missed.sounding);
  }
}
