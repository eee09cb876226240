// The medals that have been earned on this device, each with the day and the game that first earned it.
import * as v from 'valibot';
import { done, type Result } from '../../core/result';
import { timestamp } from '../../core/rules/schemas';
import { text } from '../../core/text';
import { Preference, type PreferenceFormat } from '../storage/preference';
import type { KeyStore } from '../storage/store';

export type Medal = keyof typeof text.medals.list;

/** Ids are plain strings, so that a newer version's medals are kept. */
const schema = v.object({ earned: v.record(v.string(), v.object({ date: timestamp, game: v.string() })) });

const MEDALS_FORMAT: PreferenceFormat<v.InferOutput<typeof schema>> = {
  key: 'medals',
  schema,
  migrations: [],
  defaults: { earned: {} },
  merge(main, spare) {
    const latestFirst = [...Object.entries(spare.earned), ...Object.entries(main.earned)].sort(
      ([, a], [, b]) => b.date - a.date,
    );
    return { earned: Object.fromEntries(latestFirst) };
  },
};

export class Medals {
  private readonly stored;

  constructor(store: KeyStore) {
    this.stored = new Preference(store, MEDALS_FORMAT);
  }

  /** In the catalogue's order. `date` is `null` for one that is yet to be earned. */
  get all(): { readonly id: Medal; readonly date: number | null }[] {
    const ids = Object.keys(text.medals.list) as Medal[];
    return ids.map((id) => ({ id, date: this.stored.current.earned[id]?.date ?? null }));
  }

  async refresh(): Promise<void> {
    await this.stored.load();
  }

  /** One that was earned before stays as it is. */
  async award(medals: readonly Medal[], game: string, date: number): Promise<Result> {
    if (medals.every((id) => id in this.stored.current.earned)) return done;
    const awarded = Object.fromEntries(medals.map((id) => [id, { date, game }]));
    return this.stored.update(({ earned }) => ({ earned: { ...awarded, ...earned } }));
  }

  /** A line on those that a game was the first to earn, if there are any. */
  newsOf(game: string): string | null {
    const won = this.all.filter(({ id }) => this.stored.current.earned[id]?.game === game);
    return won.length ? text.medals.earned({ names: won.map(({ id }) => text.medals.list[id].name) }) : null;
  }
}
