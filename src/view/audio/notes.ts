// Pitches from the names of notes, and the tones with which an instrument plays one.
import { INSTRUMENTS, type Phrase, type Tone } from './recipes';

const SEMITONES = 'C D EF G A B';

export const ratioOf = (semitones: number): number => 2 ** (semitones / 12);

/** `A4` is 440 Hz. */
export function pitchOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new RangeError(`No such note: ${note}`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 440 * ratioOf(SEMITONES.indexOf(letter) + shift + Number(octave) * 12 - 57);
}

/** Multiplies a tone's pitches, times and gain, and adds to its pan. Its attack is never made longer. */
export function scaled(tone: Tone, { pitch = 1, time = 1, gain = 1, pan = 0 }): Tone {
  return {
    ...tone,
    hz: tone.hz * pitch,
    toHz: tone.toHz && tone.toHz * pitch,
    cutoff: tone.cutoff && tone.cutoff * pitch,
    toCutoff: tone.toCutoff && tone.toCutoff * pitch,
    seconds: tone.seconds * time,
    delay: (tone.delay ?? 0) * time,
    attack: tone.attack && tone.attack * Math.min(1, time),
    gain: tone.gain * gain,
    pan: (tone.pan ?? 0) + pan,
  };
}

export function tonesOfNote(
  { instrument, gain, pan = 0 }: Pick<Phrase, 'instrument' | 'gain' | 'pan'>,
  hz: number,
  seconds: number,
): Tone[] {
  return INSTRUMENTS[instrument].map((tone) => scaled(tone, { pitch: hz, time: seconds, gain, pan }));
}
