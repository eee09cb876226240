// Takes in the saves of a profile from another device. No game goes back to an earlier move, and none that has ended
// comes back.
import { parseFormat, withVersion } from '../../core/formats/format';
import { done, ok, type Result } from '../../core/result';
import type { Entries } from './profile-file';
import { SAVE_FORMAT, unsealHead, type StoredSave } from './save-format';
import { ENDED_FORMAT } from './save-index';
import type { Needs } from './services';

const SAVES = 'save/';

function endedIn(entries: Entries): readonly string[] {
  const ended = parseFormat(ENDED_FORMAT, entries.get(ENDED_FORMAT.key));
  return ended.ok ? ended.value.ids : [];
}

/** Whether a profile's replays show this game further on. One that was merely deleted there leaves no such trace. */
function isPlayedOut({ replays }: Needs<'replays'>, entries: Entries, id: string, save: StoredSave): boolean {
  const [head, part] = [unsealHead(save), save.rounds.length + 1];
  const record = replays.recordIn(entries.get(`replay/${id}`) ?? entries.get(`replay/${id}-${part}`));
  return (
    entries.has(`replay/${id}-${part + 1}`) || (head.ok && record.ok && record.value.entries.length > head.value.moves)
  );
}

/** Whether a profile knows this save's game to be over. */
function hasEnded(services: Needs<'replays'>, entries: Entries, key: string, stored: unknown): boolean {
  const save = parseFormat(SAVE_FORMAT, stored);
  return save.ok && !entries.has(key) && isPlayedOut(services, entries, key.slice(SAVES.length), save.value);
}

/** Whether a save from another device would bring back a game that has ended on this one. */
export const isStale = (services: Needs<'replays'>, own: Entries, key: string, stored: unknown): boolean =>
  endedIn(own).includes(key.slice(SAVES.length)) || hasEnded(services, own, key, stored);

/** Removes the saves of games that the other device has played to their end, and notes which games have ended there. */
export async function adoptEndings(
  services: Needs<'replays' | 'saves' | 'store'>,
  own: Entries,
  theirs: Entries,
): Promise<Result> {
  const over = [...own].filter(([key, stored]) => key.startsWith(SAVES) && hasEnded(services, theirs, key, stored));
  const removals = await Promise.all(over.map(([key]) => services.saves.remove(key.slice(SAVES.length))));
  const ids = endedIn(theirs).filter((id) => !own.has(SAVES + id));
  const news = withVersion(ENDED_FORMAT, { ids });
  const merge = services.store.mergeFor(ENDED_FORMAT.key);
  const noted = await services.store.update(ENDED_FORMAT.key, (stored) =>
    stored && merge ? merge(news, stored) : ok(news),
  );
  return [...removals, noted].find((written) => !written.ok) ?? done;
}
