// `text` has the shape of assets/languages/en.json. A message is worded each time that it is read, in the current
// language. One that takes values is a function of them.
import english from '../../../assets/languages/en.json';
import { language, type Values } from './language';
import type { MessageValues } from './message-values';

type Topic<Messages, Path extends string = ''> = {
  readonly [Name in keyof Messages & string]: `${Path}${Name}` extends infer Key extends keyof MessageValues
    ? (values: MessageValues[Key]) => string
    : Messages[Name] extends string | string[]
      ? Readonly<Messages[Name]>
      : Topic<Messages[Name], `${Path}${Name}.`>;
};

/** A brace that is not quoted opens a value. */
const takesValues = (message: string) => /(^|[^'])\{/.test(message);

function propertyOf(key: string, entry: string | object): PropertyDescriptor {
  if (Array.isArray(entry)) return { get: () => language().list(key) };
  // The start needs few of the topics.
  let topic: object | undefined;
  if (typeof entry !== 'string') return { get: () => (topic ??= topicOf(entry, `${key}.`)) };
  if (takesValues(entry)) return { value: (values: Values) => language().say(key, values) };
  return { get: () => language().say(key) };
}

function topicOf(messages: object, path: string): object {
  const topic = {};
  for (const [name, entry] of Object.entries(messages))
    Object.defineProperty(topic, name, { ...propertyOf(path + name, entry), enumerable: true });
  return topic;
}

const { language: _facts, ...messages } = english;
export const text = topicOf(messages, '') as Topic<typeof messages>;

/** For a message that is picked by an id, among some that take these values and some that take none. */
export const withValues = <Given>(message: string | ((values: Given) => string), values: Given): string =>
  typeof message === 'string' ? message : message(values);
