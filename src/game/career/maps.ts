// The player's own rule sets, one stored key each.
import * as v from 'valibot';
import type { Refusal, Result } from '../../core/result';
import type { RuleSet } from '../../core/rules/rule-set';
import { RuleSetSchema } from '../../core/rules/schemas';
import type { Platform } from '../services';
import { plain } from '../storage/codec';
import { Collection } from '../storage/collection';
import type { Store } from '../storage/store';

const PREFIX = 'map/';
const MAP_FORMAT = { schema: v.object({ rules: RuleSetSchema }), migrations: [] };

export interface NamedRules {
  /** A preset's id, or a custom rule set's key. */
  readonly id: string;
  readonly rules: RuleSet;
}

export class Maps {
  /** As of the last `refresh`, by name. */
  list: readonly NamedRules[] = [];
  private readonly stored: Collection<{ rules: RuleSet }>;

  constructor(
    store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
  ) {
    this.stored = new Collection(store, { prefix: PREFIX, codec: plain(MAP_FORMAT) });
  }

  /** Why stored rule sets could not be read. They are left as they are. */
  get unreadable(): readonly Refusal[] {
    return this.stored.unreadable;
  }

  newId(): string {
    return PREFIX + this.platform.randomHex(8);
  }

  async refresh(): Promise<void> {
    await this.stored.refresh();
    this.list = this.stored.entries
      .flatMap(({ id, value }) => (value.ok ? [{ id: PREFIX + id, rules: value.value.rules }] : []))
      .sort((a, b) => a.rules.name.localeCompare(b.rules.name));
  }

  /** `null` removes the rule set. */
  async keep(key: string, rules: RuleSet | null): Promise<Result> {
    const id = key.slice(PREFIX.length);
    const stored = await (rules ? this.stored.write(id, { rules }) : this.stored.remove(id));
    await this.refresh();
    return stored;
  }
}
