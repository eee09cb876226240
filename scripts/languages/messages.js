// Reads the language files, and the values that an ICU message takes.
import { readdirSync, readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

export const FOLDER = 'assets/languages';

export const languageCodes = () => readdirSync(FOLDER).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);

/** `TextDecoder` drops a byte order mark. */
export const readLanguage = (code) => JSON.parse(new TextDecoder().decode(readFileSync(`${FOLDER}/${code}.json`)));

const flattened = (topic, path) =>
  Object.entries(topic).flatMap(([name, entry]) =>
    typeof entry === 'string' || Array.isArray(entry) ? [[path + name, entry]] : flattened(entry, `${path}${name}.`),
  );

/** By key: a message, or a list of plain words. */
export const messagesOf = ({ language: _facts, ...topics }) => new Map(flattened(topics, ''));

export const parseMessage = (message) => parse(message, { ignoreTag: true });

/** Every part of a message, those in its branches too. */
export const partsOf = (parts) =>
  parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => partsOf(value))]);

export const isValue = ({ type }) => type !== TYPE.literal && type !== TYPE.pound;

/** The value that a part asks about: `ship` for `hasShip`, `shipGender` and `shipCount`. */
export function valueBehind({ value: name }, isList = () => true) {
  const [, has] = /^has([A-Z]\w*)$/.exec(name) ?? [];
  if (has) return has[0].toLowerCase() + has.slice(1);
  const list = name.replace(/Count$/, '');
  return isList(list) ? list.replace(/Gender$/, '') : name;
}

/** By name, the TypeScript type of each value that a message takes. */
export function typesOf(message) {
  const parts = partsOf(parseMessage(message)).filter(isValue);
  const isList = (name) => !name.endsWith('Count') && parts.some(({ value }) => value.replace(/Gender$/, '') === name);
  const types = new Map();
  for (const name of new Set(parts.map((part) => valueBehind(part, isList)))) {
    const own = parts.filter((part) => part.value === name);
    const others = parts.filter((part) => part.value !== name && valueBehind(part, isList) === name);
    const select = own.find(({ type }) => type === TYPE.select);
    const isNumber = own.some(({ type }) => type === TYPE.plural || type === TYPE.number);
    const isCounted = others.some(({ value }) => value === `${name}Count`);
    const plain = isCounted ? 'readonly string[]' : isNumber ? 'number' : 'Words';
    const type = select ? ('true' in select.options ? 'boolean' : 'string | undefined') : plain;
    types.set(name, others.some(({ value }) => value.startsWith('has')) ? `${type} | null | undefined` : type);
  }
  return types;
}
