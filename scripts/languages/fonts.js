// Cuts small fonts from @fontsource's, with just the letters that are needed.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { messagesOf } from './messages.js';

const between = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));

/** For players' names, whatever the language: by font file, the letters that the game's own two faces lack. */
export const NAME_LETTERS = {
  'exo-2/files/exo-2-cyrillic-600-normal.woff2': `${between(0x400, 0x45f)}Ґґ№`,
  'play/files/play-greek-700-normal.woff2': between(0x386, 0x3ce),
  'noto-sans-jp/files/noto-sans-jp-japanese-700-normal.woff2': between(0x30a1, 0x30fc),
};

export const fontPath = (file) => join('node_modules/@fontsource', file);

/** A family's largest bold file is the one for its own script. */
export function fontFileOf(family) {
  const files = readdirSync(fontPath(`${family}/files`)).filter((name) => name.endsWith('-700-normal.woff2'));
  const sizeOf = (name) => statSync(fontPath(`${family}/files/${name}`)).size;
  return `${family}/files/${files.reduce((largest, name) => (sizeOf(name) > sizeOf(largest) ? name : largest))}`;
}

/** What `Intl` may put in dates and lists. */
export function intlWordsOf(locale) {
  const dates = ['full', 'medium'].flatMap((dateStyle) =>
    Array.from({ length: 12 }, (_, month) =>
      new Date(2027, month, 1 + month, 2 * month).toLocaleString(locale, { dateStyle, timeStyle: 'short' }),
    ),
  );
  const weekdays = Array.from({ length: 7 }, (_, day) =>
    new Date(2027, 0, day).toLocaleDateString(locale, { weekday: 'short', day: 'numeric', month: 'short' }),
  );
  const lists = ['conjunction', 'disjunction'].map((type) => new Intl.ListFormat(locale, { type }).format('abc'));
  return [...dates, ...weekdays, ...lists];
}

/** Every letter that a language can show. */
export function lettersOf(file) {
  const { locale, name } = file.language;
  const all = [name, ...messagesOf(file).values(), ...intlWordsOf(locale)].flat().join('');
  return [...new Set(all + all.toUpperCase())].sort().join('');
}

export const cutFont = (file, letters) => subsetFont(readFileSync(fontPath(file)), letters, { targetFormat: 'woff2' });

export const rangeOf = (letters) =>
  [...letters]
    .map((letter) => letter.codePointAt(0))
    .reduce((runs, point) => {
      if (runs.at(-1)?.[1] === point - 1) runs.at(-1)[1] = point;
      else runs.push([point, point]);
      return runs;
    }, [])
    .map((ends) => `U+${ends.map((point) => point.toString(16)).join('-')}`)
    .join();
