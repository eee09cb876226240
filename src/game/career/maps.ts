// The player's own rule sets, one stored key each, and the drafts of those that are being edited.
import * as v from 'valibot';
import type { Format } from '../../core/formats/format';
import { done, type Refusal, type Result } from '../../core/result';
import { makeMapFile } from '../../core/rules/map-file';
import { ownRulesWithIds } from '../../core/rules/record-format';
import { freeName, numberedName } from '../../core/rules/rule-names';
import type { RuleSet } from '../../core/rules/rule-set';
import { RuleSetSchema } from '../../core/rules/schemas';
import { text } from '../../core/text';
import type { Platform } from '../platform/platform';
import { plain } from '../storage/codec';
import { Collection } from '../storage/collection';
import type { Store } from '../storage/store';
import { MapDrafts } from './map-drafts';

const PREFIX = 'map/';
const MAP_FORMAT: Format<{ rules: RuleSet }> = {
  schema: v.object({ rules: RuleSetSchema }),
  migrations: [({ rules }) => ({ rules: ownRulesWithIds(rules) })],
};

export interface NamedRules {
  /** A preset's id, or a custom rule set's key. */
  readonly id: string;
  readonly rules: RuleSet;
}

/** A rule set under the name that it was given, and whether it reached storage. */
export interface KeptRules extends NamedRules {
  readonly stored: Result;
}

const isSame = (a: RuleSet, b: RuleSet) => makeMapFile(a) === makeMapFile(b);

/** One with no name could not be told in a list, nor be exported and read again. */
const withName = (rules: RuleSet): RuleSet => (rules.name.trim() ? rules : { ...rules, name: text.editor.defaultName });

export class Maps {
  /** As of the last `refresh`, by name. */
  list: readonly NamedRules[] = [];
  readonly drafts: MapDrafts;
  private readonly stored: Collection<{ rules: RuleSet }>;

  constructor(
    store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
  ) {
    this.stored = new Collection(store, { prefix: PREFIX, codec: plain(MAP_FORMAT) });
    this.drafts = new MapDrafts(store, platform);
  }

  /** Why stored rule sets could not be read. They are left as they are. */
  get unreadable(): readonly Refusal[] {
    return [...this.stored.unreadable, ...this.drafts.unreadable];
  }

  async refresh(): Promise<void> {
    await Promise.all([this.stored.refresh(), this.drafts.refresh()]);
    this.list = this.stored.entries
      .flatMap(({ id, value }) => (value.ok ? [{ id: PREFIX + id, rules: withName(value.value.rules) }] : []))
      .sort((a, b) => a.rules.name.localeCompare(b.rules.name));
  }

  /** The names that a rule set must keep clear of. One that is stored already gives its id. */
  namesBeside(id?: string): string[] {
    return this.list.filter((kept) => kept.id !== id).map(({ rules }) => rules.name);
  }

  /** Adds a rule set under a free name. One that is here already, under its name or a numbered one, is not doubled. */
  async import(rules: RuleSet): Promise<KeptRules> {
    await this.refresh();
    const isCopy = ({ rules: kept }: NamedRules) => {
      const numbered = numberedName(rules.name, Number(/ (\d{1,6})$/.exec(kept.name)?.[1] ?? 2));
      return [rules.name, numbered].includes(kept.name) && isSame(kept, { ...rules, name: kept.name });
    };
    const copy = this.list.find(isCopy);
    return copy ? this.write(copy) : this.add(rules);
  }

  /** Takes in a stored rule set from another device. One that was edited differently there is kept beside this one's. */
  async adopt(id: string, stored: unknown): Promise<Result> {
    const map = this.stored.decode(stored);
    if (!map.ok) return map;
    await this.refresh();
    const rules = withName(map.value.rules);
    const unnumbered = (named: RuleSet) => ({ ...named, name: named.name.replace(/( \d{1,6})+$/, '') });
    const isHere = this.list.some((kept) => isSame(unnumbered(kept.rules), unnumbered(rules)));
    if (isHere) return done;
    const isIdFree = !this.stored.entries.some((entry) => PREFIX + entry.id === id);
    return (await this.add(rules, isIdFree ? id : undefined)).stored;
  }

  /** Stores edited rules in place of those that they came from, or beside them if those are a preset or have since changed. */
  async save(from: NamedRules, rules: RuleSet): Promise<KeptRules> {
    await this.refresh();
    const { id } = from;
    if (!this.list.some((kept) => kept.id === id && isSame(kept.rules, from.rules))) return this.add(rules);
    // A stored name may clash already, and can stay.
    const name = rules.name === from.rules.name ? rules.name : freeName(rules.name, this.namesBeside(id));
    return this.write({ id, rules: { ...rules, name } });
  }

  async remove(id: string): Promise<Result> {
    const removed = await this.stored.remove(id.slice(PREFIX.length));
    await this.refresh();
    return removed;
  }

  private add(rules: RuleSet, id = PREFIX + this.platform.randomHex(8)): Promise<KeptRules> {
    const name = freeName(rules.name, this.namesBeside());
    return this.write({ id, rules: { ...rules, name } });
  }

  private async write({ id, rules }: NamedRules): Promise<KeptRules> {
    const stored = await this.stored.write(id.slice(PREFIX.length), { rules });
    await this.refresh();
    return { id, rules, stored };
  }
}
