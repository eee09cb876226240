// Captains: what is kept under each name: a service record, and the fleets that the Admiral has seen.
// Takes finished duels; gives each captain's file. Names that differ only in letter case are one captain.

import * as v from 'valibot';
import { FLEETS_REMEMBERED, type PastFleet } from '../../core/ai/habits';
import { at } from '../../core/lists';
import { done, ok, type Refusal, type Result } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import { PRESET_IDS, presetIdOf } from '../../core/rules/presets';
import { LayoutSchema, RuleSetSchema, timestamp } from '../../core/rules/schemas';
import type { View } from '../../core/rules/view';
import type { Platform } from '../services';
import { IV_BYTES, seal, unsealVersioned } from '../storage/seal';
import type { Store } from '../storage/store';

const PREFIX = 'captain/';
const CAPTAIN_VERSION = 1;
const WINS_KEPT = 200;
/** An online game's result can be seen again after a reload, and must count once. */
const GAMES_RECOGNISED = 20;
/** Fleets on larger seas would make the file slow to seal, and teach little. */
const MOST_LEARNT_SQUARES = 900;

const FileSchema = v.object({
  name: v.string(),
  /** By the opponent's level, or `people`. */
  tallies: v.record(v.string(), v.object(v.entriesFromList(['games', 'wins', 'shots', 'hits'], v.number()))),
  /** Oldest first: those in which a preset's whole fleet was sunk. */
  wins: v.array(
    v.object({
      date: timestamp,
      missiles: v.number(),
      preset: v.picklist(PRESET_IDS),
    }),
  ),
  fleets: v.array(v.object({ rules: RuleSetSchema, layout: LayoutSchema })),
  lastGames: v.array(v.string()),
});
export type CaptainFile = v.InferOutput<typeof FileSchema>;

const keyOf = (name: string) => PREFIX + name.normalize('NFKC').toLowerCase();

function withGame(file: CaptainFile, { rules, captains, winner }: View, seat: Seat, date: number): CaptainFile {
  const [own, rival] = [at(captains, seat), at(captains, 1 - seat)];
  const against = rival.level ?? 'people';
  const { games, wins, shots, hits } = file.tallies[against] ?? { games: 0, wins: 0, shots: 0, hits: 0 };
  const preset = presetIdOf(rules);
  const hasSunkAll = rival.sea.ships.every((ship) => ship.sunk);
  const layout = own.sea.ships.flatMap((ship) => ship.berth ?? []);
  const isLearnt =
    rival.level !== null && layout.length > 0 && rules.sea.width * rules.sea.height <= MOST_LEARNT_SQUARES;
  return {
    ...file,
    name: own.name,
    tallies: {
      ...file.tallies,
      [against]: {
        games: games + 1,
        wins: wins + Number(winner === seat),
        shots: shots + own.shots,
        hits: hits + own.hits,
      },
    },
    wins: [...file.wins, ...(preset && hasSunkAll ? [{ date, missiles: own.missiles, preset }] : [])].slice(-WINS_KEPT),
    fleets: [...file.fleets, ...(isLearnt ? [{ rules, layout }] : [])].slice(-FLEETS_REMEMBERED),
  };
}

export class Captains {
  /** As of the last `refresh`, by name. */
  list: readonly CaptainFile[] = [];
  /** Why stored files could not be read. They are left as they are. */
  unreadable: readonly Refusal[] = [];

  constructor(
    private readonly store: Store,
    private readonly platform: Pick<Platform, 'randomHex' | 'exclusively'>,
  ) {}

  async refresh(): Promise<void> {
    const files = await Promise.all((await this.store.keys(PREFIX)).map((key) => this.read(key)));
    this.unreadable = files.filter((file) => !file.ok);
    this.list = files.flatMap((file) => (file.ok ? [file.value] : [])).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Oldest first. */
  fleetsOf(name: string): readonly PastFleet[] {
    return this.list.find((file) => keyOf(file.name) === keyOf(name))?.fleets ?? [];
  }

  /** `view` is the game's last, in which both fleets are revealed. */
  enter(gameId: string, view: View, seat: Seat, date: number): Promise<Result> {
    return this.change(at(view.captains, seat).name, (file) =>
      file.lastGames.includes(gameId)
        ? file
        : { ...withGame(file, view, seat, date), lastGames: [...file.lastGames, gameId].slice(-GAMES_RECOGNISED) },
    );
  }

  forget(name: string): Promise<Result> {
    return this.change(name, (file) => ({ ...file, fleets: [] }));
  }

  private change(name: string, edit: (file: CaptainFile) => CaptainFile): Promise<Result> {
    const key = keyOf(name);
    return this.platform.exclusively(key, async () => {
      const file = await this.read(key);
      const sealed =
        file.ok && seal({ version: CAPTAIN_VERSION, ...edit(file.value) }, this.platform.randomHex(IV_BYTES));
      const written = file.ok ? await this.store.write(key, sealed) : file;
      await this.refresh();
      return written.ok ? done : written;
    });
  }

  private async read(key: string): Promise<Result<CaptainFile>> {
    const stored = await this.store.read(key);
    if (stored.ok && stored.value === null)
      return ok({ name: key.slice(PREFIX.length), tallies: {}, wins: [], fleets: [], lastGames: [] });
    return stored.ok ? unsealVersioned(stored.value, CAPTAIN_VERSION, FileSchema) : stored;
  }
}
