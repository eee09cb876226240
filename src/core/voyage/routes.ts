// The routes that the chart offers before a battle. They follow from the seed and from the voyage so far.
import { at } from '../lists';
import { createRandom, pick, shuffled } from '../random';
import type { Character } from '../rules/characters';
import { OBJECTIVES, type ObjectiveKind } from '../rules/fittings';
import type { Terms } from './log';
import { RIVALS_REFITS, type RefitId } from './refits';
import { SEAS_BY_BATTLE, type SeaId } from './seas';
import { RIVALS } from './tells';

export const BATTLES = 7;
export const LAST_BATTLE = BATTLES - 1;

/** From this battle on, the harder route also pays a ship for the reserve. */
const FIRST_SHIP_PRIZE = 4;

/** The rank at which each rule is added. */
export const RANK_RULES = { rivalsCharged: 2, rivalsRefitted: 3, smallReserve: 4, noHints: 5 };

export interface Route {
  /** Which battle it leads to, from 0. */
  readonly battle: number;
  readonly isHard: boolean;
  readonly rival: Character;
  readonly rivalsRefit: RefitId | null;
  readonly sea: SeaId;
  readonly objective: ObjectiveKind;
  /** For a win. */
  readonly prize: { readonly points: number; readonly ships: number };
}

/** Whoever sails as Tusk finds that Inky has taken the Admiral's hat. */
export const admiralFor = (captain: Character): Character => (captain === 'tusk' ? 'inky' : 'tusk');

/** The calmer route, then the harder. The last battle has one. `sailed` are the routes taken so far. */
export function routesTo(battle: number, { seed, rank, captain }: Terms, sailed: readonly Route[]): Route[] {
  const random = createRandom(seed, `routes ${battle}`);
  /** What has not been met yet comes first, and what was met longest ago next. */
  const freshFirst = <T>(options: readonly T[], metIn: (route: Route) => T) =>
    shuffled(options, random).sort((a, b) => sailed.map(metIn).lastIndexOf(a) - sailed.map(metIn).lastIndexOf(b));
  const seas = freshFirst(at(SEAS_BY_BATTLE, battle), ({ sea }) => sea);
  const refit = () => (rank >= RANK_RULES.rivalsRefitted ? pick(RIVALS_REFITS, random) : null);
  const prizeFor = (isHard: boolean) => ({
    points: (400 + 100 * battle) * (isHard ? 2 : 1),
    ships: Number(isHard && battle >= FIRST_SHIP_PRIZE),
  });
  if (battle === LAST_BATTLE) {
    const rival = admiralFor(captain);
    const sea = pick(at(SEAS_BY_BATTLE, battle), createRandom(seed, 'last sea'));
    const rivalsRefit =
      rank >= RANK_RULES.rivalsRefitted ? pick(RIVALS_REFITS, createRandom(seed, 'last refit')) : null;
    return [{ battle, isHard: false, rival, rivalsRefit, sea, objective: 'fleet', prize: { points: 3000, ships: 0 } }];
  }
  // Lily's tell needs a battle before it, and Bosun's would be too much for a first one.
  const cast = RIVALS.filter((rival) => rival !== captain && (battle > 0 || (rival !== 'lily' && rival !== 'bosun')));
  const rivals = freshFirst<Character>(cast, ({ rival }) => rival);
  const objectives = freshFirst(OBJECTIVES, ({ objective }) => objective);
  return [false, true].map((isHard, place) => ({
    battle,
    isHard,
    rival: at(rivals, place),
    rivalsRefit: refit(),
    sea: at(seas, place),
    objective: battle ? at(objectives, place) : 'fleet',
    prize: prizeFor(isHard),
  }));
}
