// Turns the description of a tone into Web Audio nodes that play once and clean up after themselves.
// `hiss` and `rumble` are noise, filtered round or below the pitch.
import * as v from 'valibot';
import { createRandom } from '../../core/random';

export const TimbreSchema = v.object({
  wave: v.picklist(['sine', 'triangle', 'square', 'sawtooth', 'hiss', 'rumble']),
  gain: v.number(),
  seconds: v.number(),
  attack: v.optional(v.number(), 0.005),
});
export const ToneSchema = v.object({
  ...TimbreSchema.entries,
  hz: v.number(),
  toHz: v.optional(v.number()),
  delay: v.optional(v.number()),
});
export type Tone = v.InferOutput<typeof ToneSchema>;

const SILENT = 0.001;

export class Synth {
  private readonly noise: AudioBuffer;

  constructor(readonly context: AudioContext) {
    const random = createRandom('noise');
    this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => random() * 2 - 1),
      0,
    );
  }

  play(tone: Tone, output: AudioNode, when = this.context.currentTime): void {
    const start = when + (tone.delay ?? 0);
    const end = start + tone.seconds;
    const { source, last, pitch } = this.voice(tone);
    pitch.setValueAtTime(tone.hz, start);
    if (tone.toHz) pitch.exponentialRampToValueAtTime(tone.toHz, end);

    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(tone.gain, start + tone.attack)
      .exponentialRampToValueAtTime(SILENT, end);
    last.connect(envelope).connect(output);
    source.addEventListener('ended', () => envelope.disconnect(), { once: true });
    source.start(start);
    source.stop(end);
  }

  private voice({ wave }: Tone): { source: AudioScheduledSourceNode; last: AudioNode; pitch: AudioParam } {
    if (wave !== 'hiss' && wave !== 'rumble') {
      const source = new OscillatorNode(this.context, { type: wave });
      return { source, last: source, pitch: source.frequency };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: wave === 'hiss' ? 'bandpass' : 'lowpass' });
    source.connect(filter);
    return { source, last: filter, pitch: filter.frequency };
  }
}
