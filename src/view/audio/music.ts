// A step sequencer that plays one theme round and round. Its parts come and go only at the start of a bar.
import { at } from '../../core/lists';
import { BATTLE_MOODS } from '../../game/shell/screen';
import { pitchOf, tonesOfNote } from './notes';
import { MUSIC, type Theme, type Tone } from './recipes';
import type { Synth } from './synth';
import { Track } from './track';

const BARS_IN_PHRASE = 4;

export class Music extends Track {
  /** The parts up to this place in `BATTLE_MOODS` play from the next bar. */
  layer = 0;
  private layerOfBar = 0;
  private step = 0;
  private readonly stepsInBar: number;

  constructor(
    synth: Synth,
    output: AudioNode,
    private readonly theme: Theme,
  ) {
    super(synth, output);
    this.stepsInBar = at(theme.tune, 0).length;
  }

  /** It will go on from the start of the phrase that it was in. */
  override stop(): void {
    super.stop();
    this.step -= this.step % (this.stepsInBar * BARS_IN_PHRASE);
  }

  rewind(): void {
    this.step = 0;
  }

  protected next(): { tones: Tone[]; seconds: number } {
    const { parts, stepSeconds } = this.theme;
    if (this.step % this.stepsInBar === 0) this.layerOfBar = this.layer;
    const tones = parts
      .filter(({ from }) => BATTLE_MOODS.indexOf(from) <= this.layerOfBar)
      .flatMap((part) => this.tonesOf(part));
    this.step++;
    return { tones, seconds: stepSeconds };
  }

  private tonesOf(part: Theme['parts'][number]): Tone[] {
    const { step, stepsInBar, theme } = this;
    const { bars = theme.tune, octave, rings } = part;
    const barOf = (index: number) => Math.floor(index / stepsInBar);
    const written = (index: number) => at(at(bars, barOf(index) % bars.length), index % stepsInBar);
    if ('.-'.includes(written(step))) return [];
    let steps = 1;
    while (written(step + steps) === '-') steps++;
    const chord = MUSIC.chords[at(theme.harmony, barOf(step) % theme.harmony.length)]?.split(' ') ?? [];
    // A bar has two or three beats, and leans on the first.
    const gain = part.gain * (step % stepsInBar ? 0.85 : 1) * this.synth.vary(0.06);
    return written(step)
      .split('+')
      .map((note) => pitchOf(Number(note) ? at(chord, Number(note) - 1) : note) * 2 ** octave)
      .flatMap((hz) => tonesOfNote({ ...part, gain }, hz, steps * theme.stepSeconds + rings));
  }
}
