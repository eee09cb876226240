// Turns tones into Web Audio nodes that play once and take themselves down.
import { clamp } from '../../core/lists';
import { createRandom } from '../../core/random';
import type { Tone } from './recipes';

/** A tone dies away to this share of its gain. */
const TAIL = 0.01;
const NOISE_SECONDS = 2;

/** Tones that were started together. */
export class Playing {
  /** Each with the time at which it ends. */
  private readonly sources = new Map<AudioScheduledSourceNode, number>();
  private isFading = false;

  /** The fader is let go with the last source, so that keeping this keeps no node. */
  constructor(private fader: GainNode | null) {}

  get isOver(): boolean {
    return this.sources.size === 0;
  }

  /** Takes a source that has been started. */
  add(source: AudioScheduledSourceNode, end: number): void {
    this.sources.set(source, end);
    source.stop(end);
    source.addEventListener('ended', () => this.forget(source), { once: true });
  }

  fadeOut(seconds: number): void {
    if (this.isFading || !this.fader) return;
    this.isFading = true;
    const now = this.fader.context.currentTime;
    this.fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + seconds);
    for (const [source, end] of this.sources) source.stop(Math.min(end, now + seconds));
  }

  private forget(source: AudioScheduledSourceNode): void {
    this.sources.delete(source);
    if (!this.isOver) return;
    this.fader?.disconnect();
    this.fader = null;
  }
}

function slide(param: AudioParam, from: number, to: number | undefined, start: number, end: number): void {
  param.value = from;
  if (!to) return;
  // Once a block is smooth enough, and a filter that moves with every sample is many times the work.
  param.automationRate = 'k-rate';
  param.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
}

export class Synth {
  readonly random = createRandom('sound');
  private readonly noise: AudioBuffer;

  constructor(readonly context: BaseAudioContext) {
    this.noise = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let sample = 0; sample < samples.length; sample++) samples[sample] = this.random() * 2 - 1;
  }

  /** A factor within `spread` of 1. */
  vary(spread: number): number {
    return 1 + (this.random() * 2 - 1) * spread;
  }

  play(tones: readonly Tone[], output: AudioNode, when = this.context.currentTime): Playing {
    const { context } = this;
    const fader = new GainNode(context);
    const playing = new Playing(fader);
    const panners = new Map<number, AudioNode>();
    for (const tone of tones) {
      const start = when + (tone.delay ?? 0);
      const pan = clamp(tone.pan ?? 0, -1, 1);
      const panner = panners.get(pan) ?? new StereoPannerNode(context, { pan });
      panners.set(pan, panner);
      this.source(tone, start, playing).connect(this.envelope(tone, start)).connect(panner);
    }
    for (const panner of panners.values()) panner.connect(fader).connect(output);
    return playing;
  }

  private envelope({ gain, seconds, attack = 0.004, hold = 0 }: Tone, start: number): GainNode {
    const envelope = new GainNode(this.context, { gain: 0 });
    const rise = Math.min(attack, seconds * 0.95);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + rise)
      .setValueAtTime(gain, start + rise + (seconds - rise) * hold)
      .exponentialRampToValueAtTime(gain * TAIL, start + seconds);
    return envelope;
  }

  private source(tone: Tone, start: number, playing: Playing): AudioNode {
    const { context } = this;
    const { wave, hz, toHz, q = 1, vibrato } = tone;
    const end = start + tone.seconds;
    const filter = (type: BiquadFilterType, from: number, to?: number) => {
      const node = new BiquadFilterNode(context, { type, Q: q });
      slide(node.frequency, from, to, start, end);
      return node;
    };
    if (wave === 'hiss' || wave === 'rumble') {
      const noise = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      noise.start(start, this.random() * NOISE_SECONDS);
      playing.add(noise, end);
      return noise.connect(filter(wave === 'hiss' ? 'bandpass' : 'lowpass', hz, toHz));
    }
    const oscillator = new OscillatorNode(context, { type: wave });
    slide(oscillator.frequency, hz, toHz, start, end);
    oscillator.start(start);
    playing.add(oscillator, end);
    if (vibrato) {
      const wobble = new OscillatorNode(context, { frequency: vibrato.hz });
      oscillator.detune.automationRate = 'k-rate';
      wobble.connect(new GainNode(context, { gain: vibrato.cents })).connect(oscillator.detune);
      wobble.start(start);
      playing.add(wobble, end);
    }
    return tone.cutoff ? oscillator.connect(filter(tone.filter ?? 'lowpass', tone.cutoff, tone.toCutoff)) : oscillator;
  }
}
