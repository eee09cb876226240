// Compares a translation with the English file.
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { isValue, messagesOf, parseMessage, partsOf, readLanguage, typesOf, valueBehind } from './messages.js';

const english = messagesOf(readLanguage('en'));
/** What a speech bubble holds. A Chinese or Japanese character counts twice. */
const LONGEST_LINE = 52;
const widthOf = (line) => line.length + (line.match(/[\u3000-\u9fff\uff00-\uffef]/g)?.length ?? 0);

/** The plural forms that whole numbers below a million need. */
function formsOf(locale) {
  const rules = new Intl.PluralRules(locale);
  return [...new Set([1, 2, 3, 5, 11, 21, 100].map((count) => rules.select(count)))];
}

function faultsIn(message, original, locale) {
  const given = typesOf(original);
  const [parts, originals] = [message, original].map((one) => partsOf(parseMessage(one)).filter(isValue));
  const nameOf = (part) => valueBehind(part, (name) => !given.has(part.value) && name);
  const isShown = ({ type }) => type === TYPE.argument || type === TYPE.number;
  // A form that is picked by exact numbers alone, as in `=1`, has no noun to agree with the count.
  const lacking = ({ options }) =>
    Object.keys(options).some((form) => form !== 'other' && !form.startsWith('='))
      ? formsOf(locale).filter((form) => !(form in options))
      : [];
  return [
    ...parts.filter((part) => !given.has(nameOf(part))).map(({ value }) => `it is given no {${value}}`),
    ...originals
      .filter((part) => isShown(part) && !parts.some(({ value }) => value === part.value))
      .map(({ value }) => `it leaves out {${value}}`),
    ...parts.flatMap((part) => (part.type === TYPE.plural ? lacking(part) : [])).map((form) => `it has no "${form}"`),
  ];
}

function faultsOfEntry(key, entry, locale) {
  const original = english.get(key);
  if (original === undefined) return ['English has no such key'];
  if (Array.isArray(original) !== Array.isArray(entry)) return ['it must be a list only where English has one'];
  if (key.startsWith('lines.'))
    return entry.filter((line) => widthOf(line) > LONGEST_LINE).map((line) => `"${line}" is too long for its bubble`);
  if (Array.isArray(entry)) return entry.length === original.length ? [] : [`it needs ${original.length} items`];
  try {
    return faultsIn(entry, original, locale);
  } catch (error) {
    return [`it is not a valid message: ${error.message}`];
  }
}

/** A message that is `missing` is said in English. */
export function checkLanguage(file) {
  const messages = messagesOf(file);
  return {
    missing: [...english.keys()].filter((key) => !messages.has(key)),
    faults: [...messages].flatMap(([key, entry]) =>
      [...new Set(faultsOfEntry(key, entry, file.language.locale))].map((fault) => `${key}: ${fault}`),
    ),
  };
}
