// Captains: what is kept under each name: a service record, their last fleets, and those that the Admiral has seen.
// Takes finished duels; gives each captain's file. Names that differ only in letter case are one captain.

import * as v from 'valibot';
import { FLEETS_REMEMBERED, type PastFleet } from '../../core/ai/habits';
import { placingKey } from '../../core/ai/styles';
import { eachOf, withField, type Format } from '../../core/formats/format';
import { at } from '../../core/lists';
import type { Refusal, Result } from '../../core/result';
import { otherSeat, type Seat } from '../../core/rules/commands';
import { checkLayout, type Layout } from '../../core/rules/layout';
import { PRESET_IDS, presetIdOf } from '../../core/rules/presets';
import type { GameRecord } from '../../core/rules/record';
import { rulesWithIds } from '../../core/rules/record-format';
import type { RuleSet } from '../../core/rules/rule-set';
import { LayoutSchema, RuleSetSchema, timestamp } from '../../core/rules/schemas';
import { rulesOf, type View } from '../../core/rules/view';
import type { Platform } from '../platform/platform';
import { sealed } from '../storage/codec';
import { Collection } from '../storage/collection';
import { sha256 } from '../storage/seal';
import type { Store } from '../storage/store';

/** A result can be seen again after a reload, and must count once. */
const GAMES_RECOGNISED = 200;
/** Fleets on larger seas would make the file slow to seal, and teach little. */
const MOST_LEARNT_SQUARES = 900;
/** A last fleet is kept for this many sets of placing rules. */
const LAST_FLEETS = 12;

const FileSchema = v.object({
  name: v.string(),
  /** By the opponent's level, or `people`. */
  tallies: v.record(v.string(), v.object(v.entriesFromList(['games', 'wins', 'shots', 'hits'], v.number()))),
  /** Oldest first: those in which a preset's whole fleet was sunk, with no hint. */
  wins: v.array(
    v.object({
      date: timestamp,
      missiles: v.number(),
      preset: v.picklist(PRESET_IDS),
    }),
  ),
  fleets: v.array(v.object({ rules: RuleSetSchema, layout: LayoutSchema })),
  /** From games against anyone, oldest first. `placing` is a hash of the sea, the ships' lengths and the rule on touching. */
  lastFleets: v.optional(v.array(v.object({ placing: v.string(), layout: LayoutSchema })), []),
  /** `GAME/SEAT`, or `GAME` for all of its seats. */
  lastGames: v.array(v.string()),
});
export type CaptainFile = v.InferOutput<typeof FileSchema>;

const FILE_FORMAT: Format<CaptainFile> = {
  schema: FileSchema,
  migrations: [(file) => ({ ...file, fleets: eachOf(file.fleets, (past) => withField(past, 'rules', rulesWithIds)) })],
};

/** Names with the same id are one captain's. */
export const captainId = (name: string): string => name.normalize('NFKC').toLowerCase();

const NO_GAMES = { games: 0, wins: 0, shots: 0, hits: 0 };
const newFile = (name: string): CaptainFile => ({
  name,
  tallies: {},
  wins: [],
  fleets: [],
  lastFleets: [],
  lastGames: [],
});
const placingOf = (rules: RuleSet) => sha256(placingKey(rules));

/** Two files with no game in common, as one. */
function together(first: CaptainFile, second: CaptainFile): CaptainFile {
  const tallies = Object.entries(second.tallies).map(([against, more]) => {
    const { games, wins, shots, hits } = first.tallies[against] ?? NO_GAMES;
    return [
      against,
      { games: games + more.games, wins: wins + more.wins, shots: shots + more.shots, hits: hits + more.hits },
    ] as const;
  });
  const stillLast = first.lastFleets.filter((old) => !second.lastFleets.some(({ placing }) => placing === old.placing));
  return {
    name: second.name,
    tallies: { ...first.tallies, ...Object.fromEntries(tallies) },
    wins: [...first.wins, ...second.wins].sort((a, b) => a.date - b.date),
    fleets: [...first.fleets, ...second.fleets].slice(-FLEETS_REMEMBERED),
    lastFleets: [...stillLast, ...second.lastFleets].slice(-LAST_FLEETS),
    lastGames: [...first.lastGames, ...second.lastGames].slice(-GAMES_RECOGNISED),
  };
}

/** Adds a file to another, unless its games are there already. */
function merged(file: CaptainFile, more: CaptainFile): CaptainFile {
  const isKnown = (game: string) => file.lastGames.some((known) => known === game || game.startsWith(`${known}/`));
  return more.lastGames.every(isKnown) ? file : together(file, more);
}

/** A file with one game in it. */
function fileOf({ header, entries }: GameRecord, view: View, seat: Seat, date: number): CaptainFile {
  const { captains, winner } = view;
  const rules = rulesOf(view, seat);
  const [own, rival] = [at(captains, seat), at(captains, otherSeat(seat))];
  const preset = presetIdOf(rules);
  const isCharted = rival.sea.ships.every((ship) => ship.sunk) && !entries.some((entry) => entry.kind === 'hint');
  const layout = own.sea.ships.flatMap((ship) => ship.berth ?? []);
  const isLearnt =
    rival.level !== null && layout.length > 0 && rules.sea.width * rules.sea.height <= MOST_LEARNT_SQUARES;
  return {
    name: own.name,
    tallies: {
      [rival.level ?? 'people']: { games: 1, wins: Number(winner === seat), shots: own.shots, hits: own.hits },
    },
    wins: preset && isCharted ? [{ date, missiles: own.missiles, preset }] : [],
    fleets: isLearnt ? [{ rules, layout }] : [],
    lastFleets: layout.length ? [{ placing: placingOf(rules), layout }] : [],
    lastGames: [`${header.id}/${seat}`],
  };
}

export class Captains {
  private readonly stored: Collection<CaptainFile>;

  constructor(store: Store, platform: Pick<Platform, 'randomHex'>) {
    const codec = sealed(FILE_FORMAT, platform);
    this.stored = new Collection(store, { prefix: 'captain/', codec, merge: merged, isEdited: true });
  }

  /** As of the last `refresh`, by name. */
  get list(): readonly CaptainFile[] {
    return this.stored.values.sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Why stored files could not be read. They are left as they are. */
  get unreadable(): readonly Refusal[] {
    return this.stored.unreadable;
  }

  refresh(): Promise<void> {
    return this.stored.refresh();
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

  forget(name: string): Promise<Result> {
    return this.change(name, (file) => ({ ...file, fleets: [] }));
  }

  private fileFor(name: string): CaptainFile {
    return this.stored.values.find((file) => captainId(file.name) === captainId(name)) ?? newFile(name);
  }

  private async change(name: string, edit: (file: CaptainFile) => CaptainFile): Promise<Result> {
    const written = await this.stored.update(captainId(name), (file) => edit(file ?? newFile(name)));
    await this.refresh();
    return written;
  }
}
