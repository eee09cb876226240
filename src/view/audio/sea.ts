// The sea: waves that overlap, from left and right in turn, no two of them alike.
import { scaled } from './notes';
import { SEA, type Tone } from './recipes';
import { Track } from './track';

export class Sea extends Track {
  private side = 1;

  protected next(): { tones: Tone[]; seconds: number } {
    const { synth } = this;
    this.side = -this.side;
    const wave = { pitch: synth.vary(0.2), gain: synth.vary(0.25), pan: this.side * 0.5 * synth.vary(0.5) };
    return { tones: SEA.tones.map((tone) => scaled(tone, wave)), seconds: SEA.every * synth.vary(0.2) };
  }
}
