// Everything that is heard, on one audio context: effects, voices, the sea and the music, through an echo and a limiter.
// It is a script of its own with the recipes, fetched after the first frame. It has no timer, so it also renders offline.
import type { Cue, Sounding, Speech } from '../../game/shell/feedback';
import { BATTLE_MOODS, type Mood } from '../../game/shell/screen';
import { stretchOf, tonesOfEffect } from './effects';
import { Music } from './music';
import { EFFECTS, MUSIC } from './recipes';
import { Sea } from './sea';
import { tonesOfSpeech } from './speech';
import { Synth, type Playing } from './synth';
import type { Track } from './track';

/** The volumes are in percent. */
export interface Volumes {
  readonly muted: boolean;
  readonly effectsVolume: number;
  readonly musicVolume: number;
}

/** The same cue closer together than this is only noise. */
const LEAST_GAP_SECONDS = 0.06;
/** A beat that ends more than this before its time was skipped. */
const EARLY_SECONDS = 0.1;
const CUT_SECONDS = 0.12;
/** A line waits for the crack of the shot that it answers. */
const BREATH_SECONDS = 0.25;
const DUCKED = 0.45;
/** The limiter lets the first instant of a blast through. */
const HEADROOM = 0.85;
const ECHO = { level: 0.2, feedback: 0.35, hz: 1000, left: 0.2, right: 0.1 };

/** An echo that crosses from left to right and back. It costs far less than a convolver. */
function createEcho(context: BaseAudioContext, output: AudioNode): [input: AudioNode, ...rest: AudioNode[]] {
  const input = new GainNode(context, { gain: ECHO.level, channelCount: 1, channelCountMode: 'explicit' });
  const dull = new BiquadFilterNode(context, { type: 'bandpass', frequency: ECHO.hz, Q: 0.5 });
  const left = new DelayNode(context, { delayTime: ECHO.left });
  const right = new DelayNode(context, { delayTime: ECHO.right });
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const feedback = new GainNode(context, { gain: ECHO.feedback });
  input.connect(dull).connect(left).connect(right).connect(feedback).connect(dull);
  left.connect(sides, 0, 0);
  right.connect(sides, 0, 1);
  sides.connect(output);
  return [input, dull, left, right, sides, feedback];
}

export class Mixer {
  /** Held so that a count of the page's nodes does not depend on when garbage was collected. */
  readonly fixtures: readonly AudioNode[];
  private readonly synth: Synth;
  private readonly buses: Record<'master' | 'dry' | 'echoing' | 'music' | 'duck', GainNode>;
  private readonly sea: Sea;
  private readonly themes: Record<'menu' | 'battle', Music>;
  private tracks: Track[] = [];
  private hasEffects = false;
  private readonly playedAt = new Map<Cue, number>();
  private beat: { readonly playing: Playing; readonly endsAt: number } | null = null;
  private line: Playing | null = null;
  private duckedUntil = 0;

  constructor(private readonly context: BaseAudioContext) {
    const bus = () => new GainNode(context);
    const [master, dry, echoing, music, duck] = [bus(), bus(), bus(), bus(), bus()];
    const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 3, ratio: 20, attack: 0.001 });
    const [echo, ...restOfEcho] = createEcho(context, limiter);
    music.connect(duck);
    for (const source of [dry, echoing, duck]) source.connect(limiter);
    for (const source of [echoing, duck]) source.connect(echo);
    limiter.connect(master).connect(context.destination);
    this.fixtures = [echo, ...restOfEcho, limiter, context.destination];
    this.buses = { master, dry, echoing, music, duck };
    const synth = (this.synth = new Synth(context));
    this.sea = new Sea(synth, dry);
    this.themes = { menu: new Music(synth, music, MUSIC.menu), battle: new Music(synth, music, MUSIC.battle) };
  }

  /** There is sea or music, so `keepAhead` must be called a few times a second. */
  get isRunning(): boolean {
    return this.tracks.length > 0;
  }

  /** What cannot be heard is not synthesised. */
  follow(mood: Mood, { muted, effectsVolume, musicVolume }: Volumes): void {
    const { buses, themes } = this;
    const level = (volume: number) => (volume / 100) ** 1.5;
    buses.master.gain.value = muted ? 0 : HEADROOM;
    buses.dry.gain.value = buses.echoing.gain.value = level(effectsVolume);
    buses.music.gain.value = level(musicVolume);
    this.hasEffects = !muted && effectsVolume > 0;

    const layer = BATTLE_MOODS.findIndex((other) => other === mood);
    const theme = mood === 'menu' ? themes.menu : layer >= 0 && themes.battle;
    const tracks: Track[] = [
      ...(this.hasEffects && mood !== 'silence' ? [this.sea] : []),
      ...(theme && !muted && musicVolume ? [theme] : []),
    ];
    for (const track of this.tracks) if (!tracks.includes(track)) track.stop();
    this.tracks = tracks;
    themes.battle.layer = layer;
    if (mood === 'sea') themes.battle.rewind();
  }

  keepAhead(): void {
    for (const track of this.tracks) track.keepAhead();
  }

  play(cue: Cue, sounding: Sounding = {}): void {
    const { synth, buses } = this;
    const now = this.context.currentTime;
    if (!this.hasEffects || now - (this.playedAt.get(cue) ?? -1) < LEAST_GAP_SECONDS) return;
    this.playedAt.set(cue, now);
    const effect = EFFECTS[cue];
    const playing = synth.play(tonesOfEffect(effect, sounding, synth), effect.echoes ? buses.echoing : buses.dry);
    if (effect.beat) this.beat = { playing, endsAt: now + (sounding.ms ?? 0) / 1000 };
    if (effect.ducks) this.duckUntil(Math.max(this.duckedUntil, now + effect.ducks * stretchOf(effect, sounding)));
  }

  /** The sound of a beat that was skipped ends with it. Any other rings out. */
  endBeat(): void {
    const { beat } = this;
    const now = this.context.currentTime;
    this.beat = null;
    if (!beat || now > beat.endsAt - EARLY_SECONDS) return;
    beat.playing.fadeOut(CUT_SECONDS);
    this.duckUntil(now);
  }

  /** One captain speaks at a time. */
  speak(speech: Speech): void {
    if (!this.hasEffects) return;
    const { synth } = this;
    const tones = tonesOfSpeech(speech, synth.random);
    const start = this.context.currentTime + BREATH_SECONDS;
    this.line?.fadeOut(CUT_SECONDS);
    this.line = synth.play(tones, this.buses.dry, start);
    this.duckUntil(Math.max(this.duckedUntil, ...tones.map(({ delay = 0, seconds }) => start + delay + seconds)));
  }

  private duckUntil(end: number): void {
    const now = this.context.currentTime;
    this.duckedUntil = end;
    this.buses.duck.gain.cancelScheduledValues(now).setTargetAtTime(DUCKED, now, 0.03).setTargetAtTime(1, end, 0.25);
  }
}
