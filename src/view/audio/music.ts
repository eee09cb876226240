// A step sequencer that plays a theme round and round, a little ahead of the clock.
// A theme is a list of voices, with bars like `D2 . . F2`.
import * as v from 'valibot';
import { Timer, type Scheduler } from '../../core/scheduler';
import { TimbreSchema, type Synth } from './synth';

const SEMITONES = 'C D EF G A B';
const AHEAD_SECONDS = 0.4;
const WAKE_MS = 150;

/** `A4` is 440 Hz; a dot is a rest. */
function pitchOf(note: string): number | null {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const semitone =
    SEMITONES.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0) + Number(octave) * 12;
  return letter ? 440 * 2 ** ((semitone - 57) / 12) : null;
}

const Bars = v.pipe(
  v.array(v.string()),
  v.transform((bars) => bars.join(' ').split(' ').map(pitchOf)),
);
export const ThemeSchema = v.object({
  stepSeconds: v.number(),
  voices: v.array(v.object({ ...TimbreSchema.entries, bars: Bars })),
});
export type Theme = v.InferOutput<typeof ThemeSchema>;

export class Music {
  private readonly timer: Timer;
  private theme: Theme | undefined;
  private step = 0;
  private stepAt = 0;

  constructor(
    private readonly synth: Synth,
    private readonly output: AudioNode,
    scheduler: Scheduler,
  ) {
    this.timer = new Timer(scheduler);
  }

  /** Notes that are sounding ring out, which joins one theme to the next. */
  play(theme: Theme | undefined): void {
    if (theme === this.theme) return;
    this.theme = theme;
    this.step = 0;
    this.scheduleAhead();
  }

  private scheduleAhead(): void {
    const { theme, synth } = this;
    if (!theme) return this.timer.cancel();
    const now = synth.context.currentTime;
    for (
      this.stepAt = Math.max(this.stepAt, now);
      this.stepAt < now + AHEAD_SECONDS;
      this.stepAt += theme.stepSeconds
    ) {
      for (const voice of theme.voices) {
        const hz = voice.bars[this.step % voice.bars.length];
        if (hz) synth.play({ ...voice, hz }, this.output, this.stepAt);
      }
      this.step++;
    }
    this.timer.set(WAKE_MS, () => this.scheduleAhead());
  }
}
