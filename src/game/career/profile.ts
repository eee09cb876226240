// A player's whole history, to take to another device or address. An import merges: see documentation/storage.md.
import { parseFormat } from '../../core/formats/format';
import { done, ok, refuse, type Result } from '../../core/result';
import { isStorageFault } from '../storage/backend';
import type { Entries } from './profile-file';
import { adoptEndings, isStale } from './profile-saves';
import { SAVE_FORMAT, unsealSave } from './save-format';
import type { Needs } from './services';

type ProfileNeeds = Needs<'store' | 'saves' | 'replays' | 'captains' | 'maps'>;

interface Part {
  /** Reads what the store's own merge leaves sealed. */
  readonly check?: (stored: unknown, services: ProfileNeeds) => Result<unknown>;
  /** In place of the store's own merge. `own` is what this device held before the import. */
  readonly adopt?: (key: string, stored: unknown, services: ProfileNeeds, own: Entries) => Promise<Result>;
}

/** Where the two differ and cannot both be kept, this device's stands, unless it is damaged. */
function mergeIn(key: string, theirs: unknown, { store }: ProfileNeeds): Promise<Result> {
  return store.update(key, (own) => {
    const merged = own === null ? null : store.mergeFor(key)?.(theirs, own);
    return !merged || (!merged.ok && merged.code === 'damaged') ? ok(theirs) : merged;
  });
}

/** By key, or by the start of their keys. Online seats stay behind, since they are secrets, and so does a cabinet's till. */
const PARTS: Readonly<Record<string, Part>> = {
  settings: {},
  controls: {},
  medals: {},
  voyages: {},
  'daily/': {},
  'score/': {},
  'voyage-score/': {},
  'map-draft/': {},
  'map/': { adopt: (key, stored, { maps }) => maps.adopt(key, stored) },
  'captain/': { adopt: (_, stored, { captains }) => captains.adopt(stored) },
  'replay/': {
    check: (stored, { replays }) => replays.recordIn(stored),
    adopt: (key, stored, { replays }) => replays.adopt(key.slice('replay/'.length), stored),
  },
  'save/': {
    check(stored) {
      const save = parseFormat(SAVE_FORMAT, stored);
      return save.ok ? unsealSave(save.value) : save;
    },
    adopt: async (key, stored, services, own) =>
      isStale(services, own, key, stored) ? done : mergeIn(key, stored, services),
  },
  /** `adoptEndings` takes it in. */
  'ended-games': { adopt: async () => done },
};

const partOf = (key: string) => Object.entries(PARTS).find(([name]) => name === key.replace(/\/.*/s, '/'))?.[1];

/** A kind of entry that this version does not know comes from a newer one. */
function check(key: string, stored: unknown, services: ProfileNeeds): Result<unknown> {
  const [part, merge] = [partOf(key), services.store.mergeFor(key)];
  if (!part || !merge) return refuse('newer-version');
  const read = stored === null ? refuse('damaged') : merge(stored, stored);
  return read.ok && part.check ? part.check(stored, services) : read;
}

/** All or nothing, since a part would pass for the whole. Where storage is blocked, the page holds all that there is. */
async function readAll({ store }: ProfileNeeds): Promise<Result<Entries>> {
  const { keys, fault } = await store.keys('');
  if (fault && fault.code !== 'storage-blocked') return fault;
  const entries = new Map<string, unknown>();
  for (const key of keys.filter(partOf).sort()) {
    const read = fault ? ok(store.held(key)) : await store.read(key);
    if (!read.ok) return read;
    if (read.value !== null) entries.set(key, read.value);
  }
  return ok(entries);
}

/** Entries that are damaged or too new are left out, or the file could never be imported. */
export async function exportProfile(services: ProfileNeeds): Promise<Result<{ entries: Entries; leftOut: number }>> {
  const all = await readAll(services);
  if (!all.ok) return all;
  const entries = new Map([...all.value].filter(([key, stored]) => check(key, stored, services).ok));
  return ok({ entries, leftOut: all.value.size - entries.size });
}

/** Changes nothing unless every entry can be read. `stored` says whether all of it has reached storage. */
export async function importProfile(theirs: Entries, services: ProfileNeeds): Promise<Result<{ stored: Result }>> {
  for (const [key, stored] of theirs) {
    const checked = check(key, stored, services);
    if (!checked.ok) return checked.code === 'newer-version' ? checked : refuse('damaged');
  }
  const own = await readAll(services);
  if (!own.ok) return own;
  const writes = [await adoptEndings(services, own.value, theirs)];
  for (const [key, stored] of theirs) {
    const isSame = JSON.stringify(own.value.get(key)) === JSON.stringify(stored);
    if (!isSame) writes.push(await (partOf(key)?.adopt ?? mergeIn)(key, stored, services, own.value));
  }
  return ok({ stored: writes.find(isStorageFault) ?? writes.find((written) => !written.ok) ?? done });
}
