// The tones of an effect, a little different each time: placed by column, raised by a streak and fitted to its beat.
import { at, clamp } from '../../core/lists';
import type { Sounding } from '../../game/shell/feedback';
import { pitchOf, ratioOf, scaled, tonesOfNote } from './notes';
import type { Effect, Phrase, Tone } from './recipes';
import type { Synth } from './synth';

/** The semitones of a minor pentatonic scale, which keeps a streak in the music's key. */
const CLIMB = [0, 3, 5, 7, 10, 12, 15, 17];
/** A result that takes no time at all is still heard, at the shortest stretch. */
const STRETCH = { least: 0.35, most: 2 };
const SPREAD = { pitch: 0.07, gain: 0.1 };

export const stretchOf = ({ beat }: Effect, { ms }: Sounding): number =>
  beat && ms !== undefined ? clamp(ms / 1000 / beat, STRETCH.least, STRETCH.most) : 1;

function tonesOfPhrase(phrase: Phrase, climb: number): Tone[] {
  const { notes, seconds, every = 0, delay = 0, climbs } = phrase;
  const raised = ratioOf(climbs ? at(CLIMB, Math.min(climb, CLIMB.length - 1)) : 0);
  return notes.split(' ').flatMap((chord, place) =>
    chord
      .split('+')
      .flatMap((note) => tonesOfNote(phrase, pitchOf(note) * raised, seconds))
      .map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + delay + place * every })),
  );
}

export function tonesOfEffect(effect: Effect, sounding: Sounding, chance: Pick<Synth, 'vary'>): Tone[] {
  const { pan = 0, climb = 0 } = sounding;
  const time = stretchOf(effect, sounding);
  const fitted = (tone: Tone, pitch: number) =>
    scaled(tone, { pitch, time, pan, gain: effect.gain * chance.vary(SPREAD.gain) });
  return [
    ...effect.tones.map((tone) => fitted(tone, chance.vary(SPREAD.pitch))),
    // Notes stay in tune.
    ...effect.phrases.flatMap((phrase) => tonesOfPhrase(phrase, climb)).map((tone) => fitted(tone, 1)),
  ];
}
