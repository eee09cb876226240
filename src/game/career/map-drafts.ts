// Rule sets that are being edited, stored at every change so that a reload loses nothing.
// Each opening of the editor writes under a key of its own, so two tabs never overwrite each other's work.
import * as v from 'valibot';
import type { Refusal } from '../../core/result';
import type { Coord } from '../../core/rules/coordinates';
import { LIMITS, type RuleSet } from '../../core/rules/rule-set';
import { coord, listOf, RuleSetSchema, timestamp, words } from '../../core/rules/schemas';
import type { Platform } from '../platform/platform';
import { plain } from '../storage/codec';
import { Collection } from '../storage/collection';
import type { Store } from '../storage/store';

export interface MapDraft {
  /** The preset or custom rule set that it began as, and that one's rules at the time. */
  readonly from: { readonly id: string; readonly rules: RuleSet };
  readonly rules: RuleSet;
  /** Islands that lie beyond a sea which has been made smaller. */
  readonly submerged: readonly Coord[];
  readonly editedAt: number;
}

export interface StoredDraft extends MapDraft {
  readonly id: string;
}

const DRAFT_FORMAT = {
  schema: v.object({
    from: v.object({ id: words, rules: RuleSetSchema }),
    rules: RuleSetSchema,
    submerged: listOf(coord, 0, LIMITS.side.most ** 2),
    editedAt: timestamp,
  }),
  migrations: [],
};

export class MapDrafts {
  private readonly stored: Collection<MapDraft>;

  constructor(
    store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
  ) {
    this.stored = new Collection<MapDraft>(store, { prefix: 'map-draft/', codec: plain(DRAFT_FORMAT) });
  }

  /** As of the last `refresh`, newest first. */
  get list(): StoredDraft[] {
    return this.stored.entries
      .flatMap(({ id, value }) => (value.ok ? [{ ...value.value, id }] : []))
      .sort((a, b) => b.editedAt - a.editedAt);
  }

  get unreadable(): readonly Refusal[] {
    return this.stored.unreadable;
  }

  refresh(): Promise<void> {
    return this.stored.refresh();
  }

  /** Gives the means to store one editor's work. Its first write takes the place of the draft that it goes on from. */
  writer(resumedId?: string): { write: (draft: MapDraft) => void; remove: () => void } {
    const ownId = this.platform.randomHex(8);
    let storedId = resumedId;
    // The store itself tells the player of a write that fails, and makes it again.
    const remove = () => void (storedId && this.stored.remove(storedId));
    const write = (draft: MapDraft) => {
      void this.stored.write(ownId, draft);
      if (storedId !== ownId) remove();
      storedId = ownId;
    };
    return { write, remove };
  }
}
