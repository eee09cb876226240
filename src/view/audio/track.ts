// The base of a sound that goes on and on, and is scheduled piece by piece a little ahead of the clock.
import type { Tone } from './recipes';
import type { Playing, Synth } from './synth';

const AHEAD_SECONDS = 0.4;
const FADE_SECONDS = 0.3;

export abstract class Track {
  private playing: Playing[] = [];
  private nextAt = 0;

  constructor(
    protected readonly synth: Synth,
    private readonly output: AudioNode,
  ) {}

  /** The next tones, and the seconds until those that follow them. */
  protected abstract next(): { tones: Tone[]; seconds: number };

  keepAhead(): void {
    const now = this.synth.context.currentTime;
    this.playing = this.playing.filter(({ isOver }) => !isOver);
    this.nextAt = Math.max(this.nextAt, now);
    while (this.nextAt < now + AHEAD_SECONDS) {
      const { tones, seconds } = this.next();
      if (tones.length) this.playing.push(this.synth.play(tones, this.output, this.nextAt));
      this.nextAt += seconds;
    }
  }

  stop(): void {
    for (const playing of this.playing.splice(0)) playing.fadeOut(FADE_SECONDS);
    this.nextAt = 0;
  }
}
