// JSON file: reads a file that a person has edited, forgiving what does not matter and pointing at what does.
// Takes bytes and a reader; gives the reader's value, or the line and column of the first mistake.
import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { loosely } from '../controls/control-names';
import { LONGEST_TEXT, normalized } from '../names';
import { ok, refuse, type Refusal, type Result } from '../result';
import type { JsonPath } from '../text/refusals';
import { decodeText } from './decode';
import { newestVersion, type FileMigration } from './migrations';

export const JSON_FILE_MEGABYTES = 1;
const DEEPEST = 16;

/** Thrown inside a reader, and turned into a refusal at the edge. */
class Mistake extends Error {
  constructor(
    readonly offset: number,
    readonly why: Refusal,
  ) {
    super(why.code);
  }
}

/** A value and its place in the file. Asking it for the wrong kind of thing is a mistake at that place. */
export class JsonValue {
  constructor(
    private readonly node: Node,
    private readonly path: JsonPath = [],
  ) {
    if (node.type === 'string' && String(node.value).length > LONGEST_TEXT)
      this.fail(refuse('text-too-long', LONGEST_TEXT));
  }

  get kind(): Node['type'] {
    return this.node.type;
  }

  fail(why: Refusal): never {
    throw new Mistake(this.node.offset, why);
  }

  /** Every field, with its name as it was written. */
  entries(): { name: string; key: JsonValue; value: JsonValue }[] {
    if (this.kind !== 'object') this.fail(refuse('not-an-object', this.path));
    return (this.node.children ?? []).map((property) => {
      const [key = property, value = property] = property.children ?? [];
      const name = String(key.value);
      const path = [...this.path, name];
      return { name, key: new JsonValue(key, path), value: new JsonValue(value, path) };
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
      if (!field) return key.fail(refuse('unknown-field', name, known));
      if (found[field]) key.fail(refuse('repeated-field', name));
      found[field] = value;
    }
    return found;
  }

  items(): JsonValue[] {
    if (this.kind !== 'array') this.fail(refuse('not-a-list', this.path));
    return (this.node.children ?? []).map((item, index) => new JsonValue(item, [...this.path, index + 1]));
  }

  /** A number counts as its digits, and `null` as no text. */
  text(): string {
    if (this.kind === 'null') return '';
    return this.kind === 'string' || this.kind === 'number'
      ? String(this.node.value)
      : this.fail(refuse('not-text', this.path));
  }

  flag(): boolean {
    const word = loosely(String(this.node.value));
    if (['true', 'yes', 'on', '1'].includes(word)) return true;
    return ['false', 'no', 'off', '0'].includes(word) ? false : this.fail(refuse('not-a-flag', this.path));
  }

  wholeNumber(least: number, most: number): number {
    const digits = normalized(String(this.node.value)).trim();
    const number = /^\d+$/.test(digits) ? Number(digits) : NaN;
    return number >= least && number <= most ? number : this.fail(refuse('not-a-whole-number', this.path, least, most));
  }

  oneOf<Choice extends string>(choices: readonly Choice[]): Choice {
    return (
      choices.find((choice) => loosely(choice) === loosely(String(this.node.value))) ??
      this.fail(refuse('not-a-choice', this.path, choices))
    );
  }

  /** For a part that the game writes and people do not, and which must be spelt as it was. */
  shaped<T>(schema: v.GenericSchema<unknown, T>): T {
    const parsed = v.safeParse(schema, getNodeValue(this.node));
    return parsed.success ? parsed.output : this.fail(refuse('not-as-written', this.path));
  }

  /** The file as its newest version, or a refusal if only a later release can read it. With no version, it is the first. */
  migrated(migrations: readonly FileMigration[]): JsonValue {
    const field = this.entries().find(({ name }) => loosely(name) === 'version')?.value;
    const version = field?.wholeNumber(1, 9999) ?? 1;
    if (version > newestVersion(migrations)) field?.fail(refuse('newer-file', version));
    const node = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), this.node);
    return new JsonValue(node, this.path);
  }
}

/** Checked before parsing, because the parser recurses. */
function checkDepth(source: string): void {
  let depth = 0;
  for (const { 0: token, index } of source.matchAll(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|[[\]{}]/g)) {
    if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    if ((token === '[' || token === '{') && ++depth > DEEPEST) throw new Mistake(index, refuse('too-deep', DEEPEST));
  }
}

function parse(source: string): Node | Mistake {
  const errors: ParseError[] = [];
  checkDepth(source);
  const tree = parseTree(source, errors, { allowTrailingComma: true });
  const [error] = errors;
  return tree && !error
    ? tree
    : new Mistake(error?.offset ?? 0, refuse('not-json', error ? printParseErrorCode(error.error) : ''));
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
    return ok(read(new JsonValue(tree)));
  } catch (error) {
    // Brackets that do not match can nest the parser deeper than they seem to.
    if (error instanceof RangeError) return refuse('mistake-at', 1, 1, refuse('too-deep', DEEPEST));
    if (!(error instanceof Mistake)) throw error;
    const lines = source.slice(0, error.offset).split('\n');
    return refuse('mistake-at', lines.length, (lines.at(-1)?.length ?? 0) + 1, error.why);
  }
}
