// Maps: the player's own rule sets, one stored key each.
// Takes rule sets to keep or remove; gives the list, by name.
import * as v from 'valibot';
import type { Refusal, Result } from '../../core/result';
import type { RuleSet } from '../../core/rules/rule-set';
import { RuleSetSchema } from '../../core/rules/schemas';
import { parseVersioned } from '../../core/versioned';
import type { Platform } from '../services';
import type { Store } from '../storage/store';

const PREFIX = 'map/';
const MAP_VERSION = 1;
const StoredSchema = v.object({ version: v.literal(MAP_VERSION), rules: RuleSetSchema });

export interface NamedRules {
  /** A preset's id, or a custom rule set's key. */
  readonly id: string;
  readonly rules: RuleSet;
}

export class Maps {
  /** As of the last `refresh`. */
  list: readonly NamedRules[] = [];
  /** Why stored rule sets could not be read. They are left as they are. */
  unreadable: readonly Refusal[] = [];

  constructor(
    private readonly store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
  ) {}

  newId(): string {
    return PREFIX + this.platform.randomHex(8);
  }

  async refresh(): Promise<void> {
    const read = async (id: string) => {
      const value = await this.store.read(id);
      return { id, parsed: value.ok ? parseVersioned(value.value, MAP_VERSION, StoredSchema) : value };
    };
    const all = await Promise.all((await this.store.keys(PREFIX)).map(read));
    this.unreadable = all.flatMap(({ parsed }) => (parsed.ok ? [] : [parsed]));
    this.list = all
      .flatMap(({ id, parsed }) => (parsed.ok ? [{ id, rules: parsed.value.rules }] : []))
      .sort((a, b) => a.rules.name.localeCompare(b.rules.name));
  }

  /** `null` removes the rule set. */
  async keep(id: string, rules: RuleSet | null): Promise<Result> {
    const stored = await this.store.write(id, rules && { version: MAP_VERSION, rules });
    await this.refresh();
    return stored;
  }
}
