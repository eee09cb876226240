// Plays the engine's cues and the music for the current screen, at the player's volumes, once the browser allows it.
// The recipes are in assets/. The game is whole without sound.
import * as v from 'valibot';
import type { GameEngine } from '../../game/engine';
import { CUES, type Cue } from '../../game/shell/feedback';
import { Music, ThemeSchema, type Theme } from './music';
import { Synth, ToneSchema, type Tone } from './synth';

const EffectsSchema = v.object(v.entriesFromList(CUES, v.array(ToneSchema)));
const ThemesSchema = v.object(v.entriesFromList(['menu', 'battle', 'tension'], ThemeSchema));

/** The same cue closer together than this is only noise. */
const LEAST_GAP_SECONDS = 0.06;
const MUSIC_LEVEL = 0.8;
const WAKING_MS = 500;
const CHIME_MS = 1500;
/** A cue is dropped if the sound takes longer than this to wake. */
const STALE_MS = 300;

interface Rig {
  readonly synth: Synth;
  readonly effects: GainNode;
  readonly themes: GainNode;
  readonly music: Music;
}

export class Sound {
  private effects: Partial<Record<Cue, Tone[]>> = {};
  private themes: Partial<Record<string, Theme>> = {};
  private rig: Rig | null = null;
  private readonly playedAt = new Map<Cue, number>();
  /** The last cue that came while the sound was suspended. */
  private missed: { readonly cue: Cue; readonly at: number } | null = null;

  constructor(private readonly engine: GameEngine) {
    engine.feedback.cues.listen(({ cue }) => this.play(cue));
    engine.feedback.changes.listen(() => this.follow());
    // Browsers allow sound only after a gesture, and take it away again from hidden tabs.
    for (const gesture of ['keydown', 'pointerdown', 'pointerup'])
      addEventListener(gesture, () => void this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => this.followVisibility());
  }

  loadEffects(effects: unknown): void {
    this.effects = v.parse(EffectsSchema, effects);
  }

  loadThemes(themes: unknown): void {
    this.themes = v.parse(ThemesSchema, themes);
  }

  /** Starts or resumes the sound. Resolves to false if the browser is holding it back until a gesture. */
  async wake(): Promise<boolean> {
    if (typeof AudioContext === 'undefined') return true;
    this.rig ??= this.build();
    const { context } = this.rig.synth;
    const isRunning = () => context.state === 'running';
    this.follow();
    // A resume that the browser holds back never settles.
    const patience = () => new Promise<void>((over) => this.engine.scheduler.after(WAKING_MS, over));
    if (!isRunning()) await Promise.race([context.resume().catch(() => undefined), patience()]);
    return isRunning();
  }

  private build(): Rig {
    const context = new AudioContext();
    const synth = new Synth(context);
    const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 12 });
    const [effects, themes] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: 0 })];
    effects.connect(limiter);
    themes.connect(limiter);
    limiter.connect(context.destination);
    context.addEventListener('statechange', () => context.state === 'running' && this.playMissed());
    return { synth, effects, themes, music: new Music(synth, themes, this.engine.scheduler) };
  }

  private followVisibility(): void {
    this.follow();
    // These reject when the system has taken the speakers, as during a call.
    this.rig?.synth.context[document.hidden ? 'suspend' : 'resume']().catch(() => {});
  }

  private follow(): void {
    if (!this.rig) return;
    const { muted, effectsVolume, musicVolume } = this.engine.settings.current;
    const level = (volume: number) => (muted ? 0 : (volume / 100) ** 1.5);
    this.rig.effects.gain.value = level(effectsVolume);
    this.rig.themes.gain.value = level(musicVolume) * MUSIC_LEVEL;
    this.rig.music.play(level(musicVolume) && !document.hidden ? this.themes[this.engine.screen.mood] : undefined);
  }

  private play(cue: Cue): void {
    if (!this.rig || (document.hidden && cue !== 'chime')) return;
    const { context } = this.rig.synth;
    const { scheduler } = this.engine;
    // The chime is there to call a player back to a hidden tab.
    if (document.hidden) context.resume().catch(() => {});
    // A suspended context's clock stands still, so all that it was given would sound at once when it wakes.
    if (context.state === 'running') this.sound(cue, this.rig);
    else this.missed = { cue, at: scheduler.now() };
  }

  /** The press that wakes the sound is still heard, and so is a chime for as long as the player is away. */
  private playMissed(): void {
    const { missed } = this;
    this.missed = null;
    if (missed && (document.hidden || this.engine.scheduler.now() - missed.at < STALE_MS)) this.play(missed.cue);
  }

  private sound(cue: Cue, { synth, effects }: Rig): void {
    if (document.hidden) this.engine.scheduler.after(CHIME_MS, () => this.followVisibility());
    if (synth.context.currentTime - (this.playedAt.get(cue) ?? -1) < LEAST_GAP_SECONDS) return;
    this.playedAt.set(cue, synth.context.currentTime);
    for (const tone of this.effects[cue] ?? []) synth.play(tone, effects);
  }
}
