// A profile file: a player's stored entries as they lie in storage, by key, with a checksum over them all.
import * as v from 'valibot';
import { decodeText } from '../../core/files/decode';
import { parseFormat, withVersion, type Format } from '../../core/formats/format';
import { ok, refuse, type Result } from '../../core/result';
import { sha256 } from '../storage/seal';

export const PROFILE_NAME = 'nightfleet-profile.json';
export const PROFILE_MEGABYTES = 100;

export type Entries = ReadonlyMap<string, unknown>;

const KIND = 'nightfleet-profile';
const Marked = v.object({ kind: v.literal(KIND) });
const PROFILE_FORMAT: Format<{ kind: string; checksum: string; entries: [string, unknown][] }> = {
  schema: v.object({ ...Marked.entries, checksum: v.string(), entries: v.array(v.tuple([v.string(), v.unknown()])) }),
  migrations: [],
};

/** Of the entries and not of their text, so that spacing and line ends make no difference. */
const checksumOf = (entries: readonly (readonly [string, unknown])[]) =>
  sha256(entries.map((entry) => sha256(JSON.stringify(entry))).join(''));

export function makeProfileFile(stored: Entries): string {
  const entries = [...stored];
  return `${JSON.stringify(withVersion(PROFILE_FORMAT, { kind: KIND, checksum: checksumOf(entries), entries }))}\n`;
}

export function parseProfileFile(bytes: Uint8Array): Result<Entries> {
  if (!bytes.length) return refuse('empty-file');
  if (bytes.length > PROFILE_MEGABYTES * 2 ** 20) return refuse('file-too-large', PROFILE_MEGABYTES);
  const text = decodeText(bytes);
  try {
    const data: unknown = text.ok && JSON.parse(text.value);
    if (!v.is(Marked, data)) return refuse('not-a-profile');
    const file = parseFormat(PROFILE_FORMAT, data);
    if (!file.ok) return file;
    const { checksum, entries } = file.value;
    return checksum === checksumOf(entries) ? ok(new Map(entries)) : refuse('profile-changed');
  } catch {
    return refuse('not-a-profile');
  }
}
