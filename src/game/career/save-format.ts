// Save format: a record as it lies in storage: a sealed head, and sealed pages of a hundred moves.
// Takes a record or a stored value; gives the other. A full page is sealed once, so a move costs the same however long the game.
import * as v from 'valibot';
import { eachOf, withField, type Format } from '../../core/formats/format';
import { leaders } from '../../core/lists';
import { NEW_SERIES, type Series } from '../../core/match/series';
import { PartyPlanSchema } from '../../core/party/plan';
import { ok, refuse, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import { HeaderSchema, partyMapWithIds, RecordSchema } from '../../core/rules/record-format';
import { CommandSchema, timestamp, whole } from '../../core/rules/schemas';
import { battlesIn, VoyageLogSchema } from '../../core/voyage/log';
import { isDevice, type Device } from '../input/actions';
import type { Seating } from '../input/seat-map';
import { resealed, unsealAs } from '../storage/seal';
import { DraftSchema, type Draft } from './drafts';

const PAGE_LENGTH = 100;

const Entries = v.array(CommandSchema);
const StoredSchema = v.object({
  stamp: v.string(),
  head: v.string(),
  pages: v.array(v.string()),
  /** A party's earlier rounds or a voyage's earlier battles, each sealed once. */
  rounds: v.optional(v.array(v.string()), []),
});
const HeadSchema = v.object({
  header: HeaderSchema,
  savedAt: timestamp,
  /** The name of the captain who is to move. */
  turn: v.string(),
  /** The player did not quit: the page was reloaded, closed or crashed. */
  wasInterrupted: v.boolean(),
  party: v.optional(v.object({ plan: PartyPlanSchema, round: v.number(), leftMs: v.nullable(v.number()) })),
  voyage: v.optional(VoyageLogSchema),
  draft: v.optional(v.nullable(DraftSchema), null),
  /** By seat: the device that last had it. */
  seating: v.optional(v.array(v.nullable(v.object({ device: v.custom<Device>(isDevice), model: v.string() }))), []),
  /** By seat: the games won in the run of rematches that led to this one. */
  series: v.optional(v.pipe(v.array(whole(0, Number.MAX_SAFE_INTEGER)), v.length(2))),
  moves: v.number(),
  /** The entries after the last full page. */
  tail: Entries,
});

/** `stamp` changes with every move, so a tab can tell whether the save is still the one that it last saw. */
export type StoredSave = v.InferOutput<typeof StoredSchema>;
export type SaveHead = v.InferOutput<typeof HeadSchema>;
export type SaveNote = Pick<SaveHead, 'savedAt' | 'turn' | 'wasInterrupted' | 'party' | 'voyage' | 'draft'> & {
  readonly seating?: Seating;
  readonly series?: Series;
};

const partyMapsWithIds = (head: unknown) =>
  withField(head, 'party', (party) =>
    withField(party, 'plan', (plan) => withField(plan, 'maps', (maps) => eachOf(maps, partyMapWithIds))),
  );

export const SAVE_FORMAT: Format<StoredSave> = {
  schema: StoredSchema,
  // Version 2 names a party's maps and ships by id. Its head may also have a `draft`, a `seating`, a `series` and a `voyage`.
  migrations: [(save) => ({ ...save, head: resealed(save.head, partyMapsWithIds) })],
};

const valuesOf = <T>(result: Result<T>): T[] => (result.ok ? [result.value] : []);

/** What `before`, the last save of the same game, has sealed is not sealed again. */
export function packSave(
  { header, entries }: GameRecord,
  note: SaveNote,
  stamp: string,
  before: StoredSave | null,
  seal: (data: unknown) => string,
  earlier: readonly GameRecord[] = [],
): StoredSave {
  const rounds = earlier.map((round, number) => before?.rounds[number] ?? seal(round));
  const pages = before?.rounds.length === rounds.length ? [...before.pages] : [];
  while ((pages.length + 1) * PAGE_LENGTH <= entries.length)
    pages.push(seal(entries.slice(pages.length * PAGE_LENGTH, (pages.length + 1) * PAGE_LENGTH)));
  const head = { header, ...note, moves: entries.length, tail: entries.slice(pages.length * PAGE_LENGTH) };
  return { stamp, head: seal(head), pages, rounds };
}

export const unsealHead = (save: StoredSave): Result<SaveHead> => unsealAs(save.head, HeadSchema);

/** It grows with each move of the present battle, and with each of a voyage's choices. */
export const stepsIn = (moves: number, { voyage }: Pick<SaveHead, 'voyage'>): number =>
  moves + (voyage?.choices.length ?? 0);

/** Of two saves of one game, the one that has got further. */
export function furtherSave(first: StoredSave, second: StoredSave): StoredSave {
  const progress = (save: StoredSave) => {
    const head = unsealHead(save);
    if (!head.ok) return [-1, -1, -1];
    return [save.rounds.length, stepsIn(head.value.moves, head.value), head.value.savedAt];
  };
  return leaders([first, second], progress).includes(0) ? first : second;
}

export interface Unsealed {
  readonly record: GameRecord;
  readonly party: SaveHead['party'];
  readonly voyage: SaveHead['voyage'];
  readonly draft: Draft | null;
  readonly seating: Seating;
  readonly series: Series;
  /** A party's earlier rounds, or a voyage's earlier battles. */
  readonly earlier: readonly GameRecord[];
}

/** Puts the head, the pages and any earlier rounds together. A save that lacks a part is damaged. */
export function unsealSave(save: StoredSave): Result<Unsealed> {
  const head = unsealHead(save);
  if (!head.ok) return head;
  const { header, party, voyage, draft, seating, series = NEW_SERIES, tail, moves } = head.value;
  const pages = save.pages.map((page) => unsealAs(page, Entries));
  const rounds = save.rounds.map((round) => unsealAs(round, RecordSchema));
  const fault = [...pages, ...rounds].find((part) => !part.ok);
  if (fault) return fault;
  const [entries, earlier] = [[...pages.flatMap(valuesOf).flat(), ...tail], rounds.flatMap(valuesOf)];
  const isWhole = entries.length === moves && earlier.length === (voyage ? battlesIn(voyage) - 1 : (party?.round ?? 0));
  return isWhole
    ? ok({ record: { header, entries }, party, voyage, draft, seating, series, earlier })
    : refuse('damaged');
}
