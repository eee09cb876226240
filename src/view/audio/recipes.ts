// The recipes in assets/sounds and assets/music, checked against their schemas, whose comments explain each field.
import * as v from 'valibot';
import music from '../../../assets/music/themes.json';
import effects from '../../../assets/sounds/effects.json';
import instruments from '../../../assets/sounds/instruments.json';
import sea from '../../../assets/sounds/sea.json';
import voices from '../../../assets/sounds/voices.json';
import { CHARACTERS, EXPRESSIONS } from '../../core/rules/characters';
import { CUES } from '../../game/shell/feedback';
import { BATTLE_MOODS } from '../../game/shell/screen';

const [number, maybe] = [v.number(), v.optional(v.number())];
const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];
const tableOf = <const K extends string, S extends v.GenericSchema>(keys: readonly K[], row: S) =>
  v.object(v.entriesFromList(keys, row));

const ToneSchema = v.object({
  /** `hiss` is noise round the pitch, and `rumble` noise below it. */
  wave: v.picklist(['sine', 'triangle', 'square', 'sawtooth', 'hiss', 'rumble']),
  hz: number,
  toHz: maybe,
  gain: number,
  seconds: number,
  delay: maybe,
  attack: maybe,
  /** The share of the time after the attack for which it stays at full gain. */
  hold: maybe,
  pan: maybe,
  /** An oscillator's filter, which is a low-pass unless it says otherwise. */
  filter: v.optional(v.picklist(['lowpass', 'bandpass'])),
  cutoff: maybe,
  toCutoff: maybe,
  q: maybe,
  vibrato: v.optional(v.object({ hz: number, cents: number })),
});
export type Tone = v.InferOutput<typeof ToneSchema>;

const INSTRUMENT_NAMES = keysOf(instruments);
/** An instrument is tones for a note of 1 Hz that lasts 1 s: each note scales their pitches, cutoffs and lengths. */
export const INSTRUMENTS = v.parse(tableOf(INSTRUMENT_NAMES, v.array(ToneSchema)), instruments);

const player = { instrument: v.picklist(INSTRUMENT_NAMES), gain: number, pan: maybe };

const PhraseSchema = v.object({
  ...player,
  /** Such as `D5 A5 D4+F4`, where a plus makes a chord. */
  notes: v.string(),
  seconds: number,
  /** From one note to the next. */
  every: maybe,
  delay: maybe,
  /** It rises with each hit in a row. */
  climbs: v.optional(v.boolean()),
});
export type Phrase = v.InferOutput<typeof PhraseSchema>;

const EffectSchema = v.object({
  gain: number,
  /** The seconds of the beat that it is written for. It is stretched to the real one, and ends if that is skipped. */
  beat: maybe,
  /** The music makes way for so many seconds. */
  ducks: maybe,
  echoes: v.optional(v.boolean()),
  tones: v.optional(v.array(ToneSchema), []),
  phrases: v.optional(v.array(PhraseSchema), []),
});
export type Effect = v.InferOutput<typeof EffectSchema>;
export const EFFECTS = v.parse(tableOf(CUES, EffectSchema), effects);

/** One wave, and the seconds from each to the next. */
export const SEA = v.parse(v.object({ every: number, tones: v.array(ToneSchema) }), sea);

const VoiceSchema = v.object({
  wave: ToneSchema.entries.wave,
  hz: number,
  gain: number,
  /** Of one syllable. */
  seconds: number,
  /** The semitones that each syllable slides by. */
  slide: number,
  /** The semitones that a syllable may stray from the tune by. */
  lilt: number,
  vibrato: ToneSchema.entries.vibrato,
  /** The two resonances of each vowel, in Hz. A syllable moves from one vowel to the next. */
  vowels: v.array(v.array(number)),
  /** The noise that opens a syllable. */
  consonant: v.object({ hz: number, gain: number, seconds: number }),
});
const MannerSchema = v.object({
  /** Semitones from the voice's pitch, spread over the line. */
  tune: v.array(number),
  /** Scales each syllable's length. */
  drawl: number,
  /** How much longer the last syllable is, and the semitones that it slides by. */
  ending: v.object({ drawl: number, slide: number }),
  vibrato: ToneSchema.entries.vibrato,
});
export const VOICES = v.parse(
  v.object({ characters: tableOf(CHARACTERS, VoiceSchema), expressions: tableOf(EXPRESSIONS, MannerSchema) }),
  voices,
);

/** Bars with `|` between them. A step is a note, a number that picks one from the bar's chord, `-` to hold or `.` to rest. */
const Bars = v.pipe(
  v.array(v.string()),
  v.transform((lines) => lines.flatMap((line) => line.split(' | ')).map((bar) => bar.split(' '))),
);
const PartSchema = v.object({
  ...player,
  /** They go round and round. A part that has none plays the tune. */
  bars: v.optional(Bars),
  octave: v.optional(number, 0),
  /** How long each note goes on after its last step, in seconds. */
  rings: v.optional(number, 0),
  /** The mood that brings it in. */
  from: v.optional(v.picklist(BATTLE_MOODS), 'battle'),
});
const ThemeSchema = v.object({
  stepSeconds: number,
  /** The name of a chord for each bar. */
  harmony: v.pipe(
    v.array(v.string()),
    v.transform((lines) => lines.join(' ').split(' ')),
  ),
  tune: Bars,
  parts: v.array(PartSchema),
});
export type Theme = v.InferOutput<typeof ThemeSchema>;
export const MUSIC = v.parse(
  v.object({ chords: v.record(v.string(), v.string()), menu: ThemeSchema, battle: ThemeSchema }),
  music,
);
