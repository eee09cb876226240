// What is known of the saves without opening them: when each was last played, and which games have ended.
// So the title screen opens one save, however many there are.
import * as v from 'valibot';
import { leaders } from '../../core/lists';
import type { Result } from '../../core/result';
import { Preference, type PreferenceFormat } from '../storage/preference';
import type { KeyStore } from '../storage/store';

const ENDED_REMEMBERED = 200;

const lastOf = (ids: readonly string[]) => [...new Set(ids)].slice(-ENDED_REMEMBERED);

/** The games that ended last, so that a tab which is behind cannot bring one back. */
export const ENDED_FORMAT: PreferenceFormat<{ ids: string[] }> = {
  key: 'ended-games',
  schema: v.object({ ids: v.array(v.string()) }),
  migrations: [],
  defaults: { ids: [] },
  merge: (main, spare) => ({ ids: lastOf([...main.ids, ...spare.ids]) }),
};

/** It can be made again from the saves. */
const TIMES_FORMAT: PreferenceFormat<{ times: [id: string, savedAt: number][] }> = {
  key: 'save-times',
  schema: v.object({ times: v.array(v.tuple([v.string(), v.number()])) }),
  migrations: [],
  defaults: { times: [] },
  merge: (main, spare) => ({ times: [...new Map([...main.times, ...spare.times])] }),
};

export class SaveIndex {
  private readonly ended;
  private readonly played;

  constructor(store: KeyStore) {
    this.ended = new Preference(store, ENDED_FORMAT);
    this.played = new Preference(store, TIMES_FORMAT);
  }

  async endedIds(): Promise<readonly string[]> {
    await this.ended.load();
    return this.ended.current.ids;
  }

  markEnded(id: string): Promise<Result> {
    return this.ended.update(({ ids }) => ({ ids: lastOf([...ids, id]) }));
  }

  /** Makes a game the latest, also if the system's clock was set back. Nothing is written if it is that already. */
  markPlayed(id: string, savedAt: number): Promise<Result> {
    return this.played.update(({ times }) => {
      const latest = times[leaders(times, ([, time]) => [time])[0] ?? -1];
      if (latest?.[0] === id) return {};
      return { times: [...new Map([...times, [id, Math.max(savedAt, (latest?.[1] ?? 0) + 1)]])] };
    });
  }

  /** Those of these saves whose time it does not have. */
  async unknown(ids: readonly string[]): Promise<string[]> {
    await this.played.load();
    const known = new Map(this.played.current.times);
    return ids.filter((id) => !known.has(id));
  }

  /** Takes these times in, and drops those of saves that are gone. One dropped by mistake is only opened once more. */
  learn(found: readonly [string, number][], ids: readonly string[]): void {
    const stored = new Set(ids);
    if (found.length || this.played.current.times.length > 2 * stored.size + ENDED_REMEMBERED)
      void this.played.update(({ times }) => ({
        times: [...new Map([...found, ...times])].filter(([id]) => stored.has(id)),
      }));
  }

  /** The one of these saves that was played last, as far as it knows. */
  latest(ids: readonly string[]): string | undefined {
    const stored = new Set(ids);
    const times = this.played.current.times.filter(([id]) => stored.has(id));
    return times[leaders(times, ([, time]) => [time])[0] ?? -1]?.[0];
  }
}
