// Captains: what is kept under each name: a service record, their last fleets, and those that the Admiral has seen.
// Takes finished duels; gives each captain's file. Names that differ only in letter case are one captain.

import type { PastFleet } from '../../core/ai/habits';
import { at } from '../../core/lists';
import { done, type Refusal, type Result } from '../../core/result';
import { otherSeat, type Seat } from '../../core/rules/commands';
import { checkLayout, type Layout } from '../../core/rules/layout';
import { presetIdOf } from '../../core/rules/presets';
import type { GameRecord } from '../../core/rules/record';
import { placingKey, type RuleSet } from '../../core/rules/rule-set';
import { rulesOf, type View } from '../../core/rules/view';
import type { Platform } from '../platform/platform';
import { sealed } from '../storage/codec';
import { Collection } from '../storage/collection';
import { sha256 } from '../storage/seal';
import type { Store } from '../storage/store';
import { FILE_FORMAT, merged, newFile, without, withSums, type CaptainFile, type StoredFile } from './captain-file';

/** Fleets on larger seas would make the file slow to seal, and teach little. */
const MOST_LEARNT_SQUARES = 900;

/** Names with the same id are one captain's. */
export const captainId = (name: string): string => name.normalize('NFKC').toLowerCase();

const placingOf = (rules: RuleSet) => sha256(placingKey(rules));

/** A file with one game in it. */
function fileOf({ header, entries }: GameRecord, view: View, seat: Seat, date: number): StoredFile {
  const { captains, winner } = view;
  const rules = rulesOf(view, seat);
  const [own, rival] = [at(captains, seat), at(captains, otherSeat(seat))];
  const preset = presetIdOf(rules);
  const isCharted = rival.sea.ships.every((ship) => ship.sunk) && !entries.some((entry) => entry.kind === 'hint');
  const layout = own.sea.ships.flatMap((ship) => ship.berth ?? []);
  const isLearnt =
    rival.level !== null && layout.length > 0 && rules.sea.width * rules.sea.height <= MOST_LEARNT_SQUARES;
  const id = `${header.id}/${seat}`;
  const tally = { games: 1, wins: Number(winner === seat), shots: own.shots, hits: own.hits };
  const wins = preset && isCharted ? [{ date, missiles: own.missiles, preset }] : [];
  return {
    name: own.name,
    results: [{ id, tallies: { [rival.level ?? 'people']: tally }, wins }],
    fleets: isLearnt ? [{ id, date, rules, layout }] : [],
    lastFleets: layout.length ? [{ placing: placingOf(rules), layout }] : [],
  };
}

export class Captains {
  /** As of the last `refresh`, by name. */
  list: readonly CaptainFile[] = [];
  private readonly stored: Collection<StoredFile>;

  constructor(store: Store, platform: Pick<Platform, 'randomHex'>) {
    const codec = sealed(FILE_FORMAT, platform);
    this.stored = new Collection(store, { prefix: 'captain/', codec, merge: merged, isEdited: true });
  }

  /** Why stored files could not be read. They are left as they are. */
  get unreadable(): readonly Refusal[] {
    return this.stored.unreadable;
  }

  async refresh(): Promise<void> {
    await this.stored.refresh();
    this.list = this.stored.values.map(withSums).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Oldest first. */
  fleetsOf(name: string): readonly PastFleet[] {
    return this.fileFor(name).fleets;
  }

  /** The fleet of this captain's last finished game under the same placing rules. */
  lastFleetOf(name: string, rules: RuleSet): Layout | null {
    const { fleets, lastFleets } = this.fileFor(name);
    const placing = placingOf(rules);
    const last =
      lastFleets.find((fleet) => fleet.placing === placing) ??
      fleets.findLast((fleet) => placingKey(fleet.rules) === placingKey(rules));
    return last && checkLayout(rules, last.layout).ok ? last.layout : null;
  }

  /** `view` is the game's last, in which both fleets are revealed. */
  enter(record: GameRecord, view: View, seat: Seat, date: number): Promise<Result> {
    const game = fileOf(record, view, seat, date);
    return this.change(game.name, (file) => merged(file, game));
  }

  /** Adds one name's file to another's. The first goes only once the second is stored. */
  async rename(from: string, to: string): Promise<void> {
    await this.refresh();
    const moved = this.stored.values.find((file) => captainId(file.name) === captainId(from));
    if (!moved || captainId(from) === captainId(to)) return;
    const written = await this.change(to, (file) => merged(file, { ...moved, name: to }));
    if (written.ok) await this.stored.remove(captainId(from));
    await this.refresh();
  }

  /** Takes in a file from another device. A game stays under the name that it has here. */
  async adopt(stored: unknown): Promise<Result> {
    const file = this.stored.decode(stored);
    if (!file.ok) return file;
    await this.refresh();
    const news = without(file.value, this.stored.values);
    return news.results.length ? this.change(news.name, (own) => merged(own, { ...news, name: own.name })) : done;
  }

  forget(name: string): Promise<Result> {
    return this.change(name, (file) => ({ ...file, fleets: [] }));
  }

  private fileFor(name: string): StoredFile {
    return this.stored.values.find((file) => captainId(file.name) === captainId(name)) ?? newFile(name);
  }

  private async change(name: string, edit: (file: StoredFile) => StoredFile): Promise<Result> {
    const written = await this.stored.update(captainId(name), (file) => edit(file ?? newFile(name)));
    await this.refresh();
    return written;
  }
}
