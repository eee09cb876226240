// Notes: what is stored of a match beside its log, and overwritten: who is connected, since when away, and drafts.
// Takes this process's head count; gives the whole cluster's, and mends whatever a dead process has left behind.
import * as v from 'valibot';
import { at } from '../../core/lists';
import type { Seat } from '../../core/rules/commands';
import type { Layout } from '../../core/rules/layout';
import { LayoutSchema } from '../../core/rules/schemas';
import type { Services } from '../services';
import type { Change } from '../store/store';
import { parseStored } from '../store/stored';
import type { Game } from './match-state';

/** Connections at seat 0, at seat 1, and watching. */
export type Heads = readonly [number, number, number];
export const WATCHING = 2;

const HeadsSchema = v.tuple([v.number(), v.number(), v.number()]);
const AwaySchema = v.object({ game: v.string(), since: v.number() });
const DraftSchema = v.object({ game: v.string(), layout: LayoutSchema });
const SEATS = [0, 1];
const HEADS = 'heads:';

export const notesShelf = (code: string): string => `match:${code}`;

export class Notes {
  private readonly shelf: string;
  private elsewhere: Heads[] = [];
  private aways: (v.InferOutput<typeof AwaySchema> | null)[] = [];
  private drafts: (v.InferOutput<typeof DraftSchema> | null)[] = [];

  constructor(
    code: string,
    private readonly services: Services,
    private readonly countHere: () => Heads,
  ) {
    this.shelf = notesShelf(code);
  }

  /** The connections at a seat, or `WATCHING`, in all processes. */
  count(place: number): number {
    return this.elsewhere.reduce((total, heads) => total + at(heads, place), at(this.countHere(), place));
  }

  get areBothHere(): boolean {
    return SEATS.every((seat) => this.count(seat) > 0);
  }

  awaySince(game: Game, seat: Seat): number | null {
    const away = this.aways[seat];
    return away?.game === game.header.id && !this.count(seat) ? away.since : null;
  }

  draftOf(game: Game, seat: Seat): Layout | null {
    const draft = this.drafts[seat];
    return draft?.game === game.header.id ? draft.layout : null;
  }

  async keepDraft(game: Game, seat: Seat, layout: Layout): Promise<void> {
    const draft = { game: game.header.id, layout };
    await this.services.store.write([{ shelf: this.shelf, field: `draft:${seat}`, to: JSON.stringify(draft) }]);
    this.drafts[seat] = draft;
  }

  /** Reads the notes and corrects them. Says whether it wrote anything. */
  async reconcile(timedGame: Game | null): Promise<boolean> {
    const { store, cluster } = this.services;
    const stored = await store.list(this.shelf);
    const processes = [...stored.keys()].filter((key) => key.startsWith(HEADS)).map((key) => key.slice(HEADS.length));
    await cluster.meet(processes);
    this.elsewhere = processes
      .filter((id) => id !== cluster.id && cluster.knows(id))
      .map((id) => parseStored(HeadsSchema, stored.get(HEADS + id)) ?? [0, 0, 0]);
    this.drafts = SEATS.map((seat) => parseStored(DraftSchema, stored.get(`draft:${seat}`)));

    const aways = SEATS.map((seat) => {
      if (!timedGame || this.count(seat)) return null;
      const away = parseStored(AwaySchema, stored.get(`away:${seat}`));
      return away?.game === timedGame.header.id ? away : { game: timedGame.header.id, since: cluster.now() };
    });
    const here = this.countHere();
    const wanted: [string, object | null][] = [
      [HEADS + cluster.id, store.isShared && here.some(Boolean) ? here : null],
      ...processes.filter((id) => !cluster.knows(id)).map((id): [string, null] => [HEADS + id, null]),
      ...aways.map((away, seat): [string, object | null] => [`away:${seat}`, away]),
    ];
    const changes = wanted
      .map(([field, value]): Change => ({ shelf: this.shelf, field, to: value && JSON.stringify(value) }))
      .filter(({ field, to }) => to !== (stored.get(field) ?? null));
    if (changes.length) await store.write(changes);
    this.aways = aways;
    return changes.length > 0;
  }
}
