// A pseudo-language: English with every message 40% longer, to show where a translation would not fit.
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { parseMessage } from './messages.js';

export const PSEUDO = 'en-XA';
const GROWTH = 0.4;
const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú', y: 'ý', A: 'Å', E: 'É', I: 'Í', O: 'Ö', U: 'Ü' };

/** Words are drawn out by their last letters, until the whole has grown enough. */
function stretched(words) {
  const letters = words.match(/[a-z]/gi)?.length;
  let owed = 0;
  return words.replace(/[a-z]{2,}/gi, (word) => {
    owed += (word.length / letters) * words.trim().length * GROWTH;
    const more = Math.round(owed);
    owed -= more;
    return (word + word.repeat(2).slice(word.length * 2 - more)).replace(/./g, (letter) => ACCENTED[letter] ?? letter);
  });
}

function stretchedPart(part) {
  if (part.type === TYPE.literal) return { ...part, value: stretched(part.value) };
  const branches = Object.entries(part.options ?? {}).map(([key, { value }]) => [
    key,
    { value: value.map(stretchedPart) },
  ]);
  return part.options ? { ...part, options: Object.fromEntries(branches) } : part;
}

function stretchedEntry(entry) {
  if (typeof entry === 'string') return printAST(parseMessage(entry).map(stretchedPart));
  if (Array.isArray(entry)) return entry.map(stretched);
  return Object.fromEntries(Object.entries(entry).map(([name, inner]) => [name, stretchedEntry(inner)]));
}

export const pseudoOf = ({ language, ...topics }) => ({ language, ...stretchedEntry(topics) });
