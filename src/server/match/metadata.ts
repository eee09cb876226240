// What is stored beside a match's log and overwritten: connection counts, since when a player is away, and draft
// fleets.
// Adds up the counts of all processes, and removes those of dead ones.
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
export type ConnectionCounts = readonly [number, number, number];
export const WATCHING = 2;

const CountsSchema = v.tuple([v.number(), v.number(), v.number()]);
const AbsenceSchema = v.object({ game: v.string(), since: v.number() });
const DraftSchema = v.object({ game: v.string(), layout: LayoutSchema });
const SEATS = [0, 1];
const COUNTS = 'heads:';

export const metadataShelf = (code: string): string => `match:${code}`;

export class MatchMetadata {
  private readonly shelf: string;
  private elsewhere: ConnectionCounts[] = [];
  private absences: (v.InferOutput<typeof AbsenceSchema> | null)[] = [];
  private drafts: (v.InferOutput<typeof DraftSchema> | null)[] = [];

  constructor(
    code: string,
    private readonly services: Services,
    private readonly countHere: () => ConnectionCounts,
  ) {
    this.shelf = metadataShelf(code);
  }

  /** The connections at a seat, or `WATCHING`, in all processes. */
  count(place: number): number {
    return this.elsewhere.reduce((total, counts) => total + at(counts, place), at(this.countHere(), place));
  }

  get areBothHere(): boolean {
    return SEATS.every((seat) => this.count(seat) > 0);
  }

  awaySince(game: Game, seat: Seat): number | null {
    const away = this.absences[seat];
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

  /** Reads the metadata and corrects it. Says whether it wrote anything. */
  async reconcile(timedGame: Game | null): Promise<boolean> {
    const { store, cluster } = this.services;
    const stored = await store.list(this.shelf);
    const processes = [...stored.keys()].filter((key) => key.startsWith(COUNTS)).map((key) => key.slice(COUNTS.length));
    await cluster.meet(processes);
    this.elsewhere = processes
      .filter((id) => id !== cluster.id && cluster.knows(id))
      .map((id) => parseStored(CountsSchema, stored.get(COUNTS + id)) ?? [0, 0, 0]);
    this.drafts = SEATS.map((seat) => parseStored(DraftSchema, stored.get(`draft:${seat}`)));

    const absences = SEATS.map((seat) => {
      if (!timedGame || this.count(seat)) return null;
      const away = parseStored(AbsenceSchema, stored.get(`away:${seat}`));
      return away?.game === timedGame.header.id ? away : { game: timedGame.header.id, since: cluster.now() };
    });
    const here = this.countHere();
    const wanted: [string, object | null][] = [
      [COUNTS + cluster.id, store.isShared && here.some(Boolean) ? here : null],
      ...processes.filter((id) => !cluster.knows(id)).map((id): [string, null] => [COUNTS + id, null]),
      ...absences.map((away, seat): [string, object | null] => [`away:${seat}`, away]),
    ];
    const changes = wanted
      .map(([field, value]): Change => ({ shelf: this.shelf, field, to: value && JSON.stringify(value) }))
      .filter(({ field, to }) => to !== (stored.get(field) ?? null));
    if (changes.length) await store.write(changes);
    this.absences = absences;
    return changes.length > 0;
  }
}
