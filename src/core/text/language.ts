// The language that the game speaks: one file of assets/languages, whose messages are in ICU's format.
import { IntlMessageFormat } from 'intl-messageformat';
import english from '../../../assets/languages/en.json';

export interface LanguageFile {
  readonly language: {
    /** In that language. */
    readonly name: string;
    /** For plurals, numbers, dates and lists. */
    readonly locale: string;
    /** By noun. A message reads that of `{ship}` as `shipGender`. */
    readonly genders: Readonly<Record<string, string>>;
    /** A noun keeps its capital in the middle of a sentence. */
    readonly keepsCapitals?: boolean;
    /** A family of @fontsource, if the game's own lack its letters. */
    readonly font?: string;
  };
}

export type Values = Readonly<Record<string, unknown>>;

/** `Intl` puts a narrow space in French numbers and in times, and the fonts have none. */
export const inKnownSpaces = (words: string): string => words.replace(/[\u2009\u202f]/g, '\u00a0');

const MOST_KEPT = 2000;

// Only date skeletons need it, and it would hold up the title screen to wake the browser's locale data.
IntlMessageFormat.resolveLocale = () => undefined;

export class Language {
  readonly facts: LanguageFile['language'];
  private listFormat: Intl.ListFormat | undefined;
  private readonly genders: ReadonlyMap<string, string>;
  private readonly said = new Map<string, string>();
  private readonly formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly code: string,
    private readonly file: LanguageFile,
  ) {
    this.facts = file.language;
    this.genders = new Map(Object.entries(this.facts.genders).map(([noun, gender]) => [noun.toLowerCase(), gender]));
  }

  /** Made on first need: waking the browser's locale data would hold up the title screen. */
  get lists(): Intl.ListFormat {
    return (this.listFormat ??= new Intl.ListFormat(this.facts.locale));
  }

  /** A screen asks for the same words at every drawing, so they are kept. */
  say(key: string, values?: Values): string {
    const id = values ? key + JSON.stringify(values) : key;
    const known = this.said.get(id);
    if (known !== undefined) return known;
    if (this.said.size >= MOST_KEPT) this.said.clear();
    const words = this.format(key, values);
    this.said.set(id, words);
    return words;
  }

  forget(): void {
    this.said.clear();
    this.formats.clear();
  }

  /** Such as a captain's lines, of which each language has its own number. */
  list(key: string): readonly string[] {
    const found = this.find(key);
    return Array.isArray(found) ? found : ENGLISH.list(key);
  }

  /** A message that this language lacks, or has wrong, is said in English. */
  private format(key: string, values: Values = {}): string {
    try {
      const format =
        this.formats.get(key) ??
        new IntlMessageFormat(this.find(key) as string, this.facts.locale, undefined, { ignoreTag: true });
      this.formats.set(key, format);
      return inKnownSpaces(format.format(this.withFacts(values)) as string);
    } catch (error) {
      if (this === ENGLISH) throw error;
      return ENGLISH.say(key, values);
    }
  }

  private find(key: string): unknown {
    return key.split('.').reduce<unknown>((topic, name) => (topic as Values | undefined)?.[name], this.file);
  }

  /** Beside a value `ship`, a message may ask for `hasShip` and `shipGender`, and of a list for `shipCount`. */
  private withFacts(values: Values): Record<string, string | number> {
    const facts = Object.entries(values).flatMap(([name, value]) => [
      [name, Array.isArray(value) ? this.lists.format(value) : typeof value === 'number' ? value : `${value ?? ''}`],
      [`has${name.charAt(0).toUpperCase()}${name.slice(1)}`, `${(value ?? '') !== ''}`],
      Array.isArray(value)
        ? [`${name}Count`, value.length]
        : [`${name}Gender`, this.genders.get(`${value}`.toLowerCase()) ?? 'other'],
    ]);
    return Object.fromEntries(facts);
  }
}

export const ENGLISH = new Language('en', english);
let current = ENGLISH;

export const language = (): Language => current;

export function speak(next: Language): void {
  current = next;
}

/** Frees the words that are kept for a screen which has gone. */
export function forgetWords(): void {
  for (const spoken of [current, ENGLISH]) spoken.forget();
}

/** For what is stored, exported or sent, which is the same in every language. `make` must not be asynchronous. */
export function inEnglish<Made>(make: () => Made): Made {
  const before = current;
  current = ENGLISH;
  try {
    return make();
  } finally {
    current = before;
  }
}

/** The words that may be typed for something: the current language's, and then the English. */
export const spokenOrEnglish = <Word>(words: () => Word[]): Word[] => [...words(), ...inEnglish(words)];

/** Keeps what `make` has worded for as long as the language stays the same. */
export function perLanguage<Made>(make: () => Made): () => Made {
  let kept: { readonly spoken: Language; readonly made: Made } | undefined;
  return () => (kept = kept?.spoken === current ? kept : { spoken: current, made: make() }).made;
}
