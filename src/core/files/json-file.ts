// JSON file: reads a file that a person has edited, forgiving what does not matter and pointing at what does.
// Takes bytes and a reader; gives the reader's value, or the line and column of the first mistake.
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { loosely } from '../controls/control-names';
import { LONGEST_TEXT, normalized } from '../names';
import { ok, refuse, type Result } from '../result';
import { files as words } from '../text/files';
import { quoted } from '../text/grammar';
import { decodeText } from './decode';

export const JSON_FILE_MEGABYTES = 1;
const DEEPEST = 16;

/** Thrown inside a reader, and turned into a refusal at the edge. */
class Mistake extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

/** A value and its place in the file. Asking it for the wrong kind of thing is a mistake at that place. */
export class JsonValue {
  constructor(
    private readonly node: Node,
    /** What a message calls it. */
    private readonly name: string,
  ) {
    if (node.type === 'string' && String(node.value).length > LONGEST_TEXT) this.fail(words.tooLong(LONGEST_TEXT));
  }

  get kind(): Node['type'] {
    return this.node.type;
  }

  fail(message: string): never {
    throw new Mistake(this.node.offset, message);
  }

  /** Every field, with its name as it was written. */
  entries(): { name: string; key: JsonValue; value: JsonValue }[] {
    if (this.kind !== 'object') this.expected(words.anObject);
    return (this.node.children ?? []).map((property) => {
      const [key = property, value = property] = property.children ?? [];
      const name = String(key.value);
      return { name, key: new JsonValue(key, quoted(name)), value: new JsonValue(value, quoted(name)) };
    });
  }

  /** The known fields, however they are spelt. An unknown one is a mistake, so that a typo is never passed over. */
  fields<Name extends string>(
    known: readonly Name[],
    aliases: Readonly<Record<string, Name>> = {},
  ): Partial<Record<Name, JsonValue>> {
    const found: Partial<Record<Name, JsonValue>> = {};
    for (const { name, key, value } of this.entries()) {
      const field =
        known.find((candidate) => loosely(candidate) === loosely(name)) ??
        new Map(Object.entries(aliases)).get(loosely(name));
      if (!field) return key.fail(words.unknownField(name, known));
      if (found[field]) key.fail(words.repeatedField(name));
      found[field] = value;
    }
    return found;
  }

  items(): JsonValue[] {
    if (this.kind !== 'array') this.expected(words.aList);
    return (this.node.children ?? []).map((item, index) => new JsonValue(item, words.item(this.name, index + 1)));
  }

  /** A number counts as its digits, and `null` as no text. */
  text(): string {
    if (this.kind === 'null') return '';
    return this.kind === 'string' || this.kind === 'number' ? String(this.node.value) : this.expected(words.someText);
  }

  flag(): boolean {
    const word = loosely(String(this.node.value));
    if (['true', 'yes', 'on', '1'].includes(word)) return true;
    return ['false', 'no', 'off', '0'].includes(word) ? false : this.expected(words.yesOrNo);
  }

  wholeNumber(least: number, most: number): number {
    const digits = normalized(String(this.node.value)).trim();
    const number = /^\d+$/.test(digits) ? Number(digits) : NaN;
    return number >= least && number <= most ? number : this.expected(words.wholeNumber(least, most));
  }

  oneOf<Choice extends string>(choices: readonly Choice[]): Choice {
    return (
      choices.find((choice) => loosely(choice) === loosely(String(this.node.value))) ??
      this.expected(words.oneOf(choices))
    );
  }

  /** Refuses a file that only a later release can read. It comes first, since such a file may have unknown fields. */
  checkVersion(newest: number): void {
    const field = this.entries().find(({ name }) => loosely(name) === 'version')?.value;
    const version = field?.wholeNumber(1, 9999) ?? newest;
    if (version > newest) field?.fail(words.newerVersion(version));
  }

  private expected(wanted: string): never {
    return this.fail(words.expected(this.name, wanted));
  }
}

/** Checked before parsing, because the parser recurses. */
function checkDepth(source: string): void {
  let depth = 0;
  for (const { 0: token, index } of source.matchAll(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|[[\]{}]/g)) {
    if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    if ((token === '[' || token === '{') && ++depth > DEEPEST) throw new Mistake(index, words.tooDeep(DEEPEST));
  }
}

function parse(source: string): Node | Mistake {
  const errors: ParseError[] = [];
  checkDepth(source);
  const tree = parseTree(source, errors, { allowTrailingComma: true });
  const [error] = errors;
  return tree && !error
    ? tree
    : new Mistake(error?.offset ?? 0, words.syntax(error ? printParseErrorCode(error.error) : ''));
}

/** Undoes what word processors, chat windows and habits from other languages do to JSON. Every character keeps its place. */
function repaired(source: string): string {
  // Text that is never closed matches too, or it would be searched again from each quote in it.
  const outsideText =
    /```\w*|\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|[“”„][^"“”\n]*["“”]?|'[^'"\n]*'|\b(?:true|false|null)\b|[\p{Zs}\u200b]/giu;
  return source.replace(outsideText, (token) => {
    if (/^["/]/.test(token)) return token;
    if (token.startsWith('```')) return ' '.repeat(token.length);
    if (/^[“”„']/.test(token)) return `"${token.slice(1).replace(/["“”']$/, '"')}`;
    return token.length === 1 ? ' ' : token.toLowerCase();
  });
}

/** Comments and trailing commas are allowed. */
export function readJsonFile<T>(bytes: Uint8Array, read: (root: JsonValue) => T): Result<T> {
  if (bytes.length > JSON_FILE_MEGABYTES * 2 ** 20) return refuse('file-too-large', JSON_FILE_MEGABYTES);
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const source = decoded.value;
  if (!source.trim()) return refuse('empty-file');
  try {
    const strict = parse(source);
    const tree = strict instanceof Mistake ? parse(repaired(source)) : strict;
    if (tree instanceof Mistake) throw tree;
    return ok(read(new JsonValue(tree, words.theFile)));
  } catch (error) {
    // Brackets that do not match can nest the parser deeper than they seem to.
    if (error instanceof RangeError) return refuse('mistake-at', 1, 1, words.tooDeep(DEEPEST));
    if (!(error instanceof Mistake)) throw error;
    const lines = source.slice(0, error.offset).split('\n');
    return refuse('mistake-at', lines.length, (lines.at(-1)?.length ?? 0) + 1, error.message);
  }
}
