// The tones of a captain's line: syllables of a consonant and a vowel, to a tune that the expression sets.
import { at, clamp, range } from '../../core/lists';
import { below, type Random } from '../../core/random';
import type { Speech } from '../../game/shell/feedback';
import { ratioOf } from './notes';
import { VOICES, type Tone } from './recipes';

const SYLLABLES = { least: 2, most: 6 };
/** The share of a syllable's time that is voiced. */
const VOICED = 0.9;
const RESONANCE = 3;

/** The pitch at a share of the way through a tune. */
function along(tune: readonly number[], share: number): number {
  const place = share * (tune.length - 1);
  const [before, after] = [at(tune, Math.floor(place)), at(tune, Math.ceil(place))];
  return before + (after - before) * (place % 1);
}

export function tonesOfSpeech({ character, expression, syllables }: Speech, random: Random): Tone[] {
  const [voice, manner] = [VOICES.characters[character], VOICES.expressions[expression]];
  const { wave, gain, vowels, consonant } = voice;
  const count = clamp(Math.round(syllables), SYLLABLES.least, SYLLABLES.most);
  let next = 0;
  return range(count).flatMap((syllable): Tone[] => {
    const isLast = syllable === count - 1;
    const length = voice.seconds * manner.drawl * (isLast ? manner.ending.drawl : 0.8 + random() * 0.4);
    const delay = next;
    next += length;
    const hz = voice.hz * ratioOf(along(manner.tune, syllable / (count - 1)) + (random() * 2 - 1) * voice.lilt);
    const toHz = hz * ratioOf(isLast ? manner.ending.slide : voice.slide);
    const vibrato = voice.vibrato ?? manner.vibrato;
    const sung = { hz, toHz, delay, vibrato, seconds: length * VOICED, attack: 0.02, hold: 0.6 };
    const vowel = below(vowels.length, random);
    const [opening, closing] = [at(vowels, vowel), at(vowels, (vowel + 1) % vowels.length)];
    return [
      { wave: 'hiss', ...consonant, gain: consonant.gain * gain, delay },
      { ...sung, wave: 'triangle', gain: gain * 0.25 },
      ...opening.map((cutoff, resonance): Tone => ({
        ...sung,
        wave,
        gain,
        filter: 'bandpass',
        q: RESONANCE,
        cutoff,
        toCutoff: at(closing, resonance),
      })),
    ];
  });
}
