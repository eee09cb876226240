// Save format: a record as it lies in storage: a sealed head, and sealed pages of a hundred moves.
// Takes a record or a stored value; gives the other. A full page is sealed once, so a move costs the same however long the game.
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import { CommandSchema, HeaderSchema } from '../../core/rules/schemas';
import { parseVersioned } from '../../core/versioned';
import { unseal } from '../storage/seal';

const SAVE_VERSION = 1;
const PAGE_LENGTH = 100;

const Entries = v.array(CommandSchema);
const StoredSchema = v.object({
  version: v.literal(SAVE_VERSION),
  stamp: v.string(),
  head: v.string(),
  pages: v.array(v.string()),
});
const HeadSchema = v.object({
  header: HeaderSchema,
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** The name of the captain who is to move. */
  turn: v.string(),
  /** The player did not quit: the page was reloaded, closed or crashed. */
  wasInterrupted: v.boolean(),
  moves: v.number(),
  /** The entries after the last full page. */
  tail: Entries,
});

/** `stamp` changes with every move, so a tab can tell whether the save is still the one that it last saw. */
export type StoredSave = v.InferOutput<typeof StoredSchema>;
export type SaveHead = v.InferOutput<typeof HeadSchema>;
export type SaveNote = Pick<SaveHead, 'savedAt' | 'turn' | 'wasInterrupted'>;

function unsealAs<Schema extends v.GenericSchema>(sealed: string, schema: Schema): Result<v.InferOutput<Schema>> {
  const data = unseal(sealed);
  const parsed = v.safeParse(schema, data.ok && data.value, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse('damaged');
}

/** `sealedPages` are those of an earlier save of the same record. */
export function packSave(
  { header, entries }: GameRecord,
  note: SaveNote,
  stamp: string,
  sealedPages: readonly string[],
  seal: (data: unknown) => string,
): StoredSave {
  const pages = [...sealedPages];
  while ((pages.length + 1) * PAGE_LENGTH <= entries.length)
    pages.push(seal(entries.slice(pages.length * PAGE_LENGTH, (pages.length + 1) * PAGE_LENGTH)));
  const head = { header, ...note, moves: entries.length, tail: entries.slice(pages.length * PAGE_LENGTH) };
  return { version: SAVE_VERSION, stamp, head: seal(head), pages };
}

export const parseSave = (value: unknown): Result<StoredSave> => parseVersioned(value, SAVE_VERSION, StoredSchema);
export const unsealHead = (save: StoredSave): Result<SaveHead> => unsealAs(save.head, HeadSchema);

export function unsealRecord(save: StoredSave): Result<GameRecord> {
  const head = unsealHead(save);
  if (!head.ok) return head;
  const pages = save.pages.map((page) => unsealAs(page, Entries));
  const entries = [...pages.flatMap((page) => (page.ok ? page.value : [])), ...head.value.tail];
  return entries.length === head.value.moves ? ok({ header: head.value.header, entries }) : refuse('damaged');
}
