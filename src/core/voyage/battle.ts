// Makes a route into a battle for the referee: both sides' forces, the objective, and who fires first.
import { at } from '../lists';
import { below, createRandom } from '../random';
import type { Level } from '../rules/commands';
import type { Perk } from '../rules/fittings';
import type { Forces } from '../rules/forces';
import { RECORD_VERSION, type Header } from '../rules/record';
import { DEFAULT_OPTIONS, type ShipClass } from '../rules/rule-set';
import { MOST_CHARGES } from '../rules/weapons';
import { RIVAL_FLEETS } from './fleets';
import { engage } from './objectives';
import { fittingsOf } from './refits';
import { LAST_BATTLE, RANK_RULES, type Route } from './routes';
import { seaWith } from './seas';
import { TELLS, type Tell } from './tells';
import type { Voyage } from './voyage';

export const [PLAYER, RIVAL] = [0, 1];

export const levelOn = ({ battle }: Route): Level =>
  battle === LAST_BATTLE ? 'admiral' : battle < 2 ? 'medium' : 'hard';

/** The Admiral has none. */
export const tellOn = ({ battle, rival }: Route): Tell =>
  battle === LAST_BATTLE || rival === 'tusk' ? {} : TELLS[rival];

/** A captain who cannot resist a weapon has a cheap flare on every ship, and starts with full charges. */
const bristling = (fleet: readonly ShipClass[]) => fleet.map((ship) => ({ ...ship, weapon: 'flare' as const }));

export function engagementOn(route: Route) {
  const sea = seaWith(route.sea);
  const usual = at(at(RIVAL_FLEETS, route.battle), Number(route.isHard));
  return { sea, ...engage(route.objective, tellOn(route).isTriggerHappy ? bristling(usual) : usual, sea) };
}

const RANK_CHARGES = 2;

export function battleHeader({ log, fleet, refits, legs }: Voyage, route: Route, id: string, name: string): Header {
  const { sea, objective, ...theirs } = engagementOn(route);
  const theirRefits = route.rivalsRefit ? [route.rivalsRefit] : [];
  const byRank = log.rank >= RANK_RULES.rivalsCharged ? RANK_CHARGES : 0;
  const { isTriggerHappy } = tellOn(route);
  const amount = isTriggerHappy ? MOST_CHARGES : byRank;
  const perks: Perk[] = amount ? [{ id: 'charges', on: 'start', gives: 'charges', amount }] : [];
  const own: Forces = { sea, fleet, moves: ['fire'], fittings: fittingsOf(refits, theirRefits) };
  const rival: Forces = {
    sea,
    fleet: theirs.fleet,
    moves: ['fire'],
    fittings: fittingsOf(theirRefits, refits, { ...theirs.fittings, perks, ...(isTriggerHappy && { discount: 1 }) }),
  };
  return {
    id,
    version: RECORD_VERSION,
    rules: { id: route.sea, name: '', about: '', sea, fleet, ...DEFAULT_OPTIONS },
    seats: [
      { name, level: null, character: log.captain, forces: own },
      { name: '', level: levelOn(route), character: route.rival, forces: rival },
    ],
    starter: legs.length ? below(2, createRandom(log.seed, `toss ${legs.length}`)) : PLAYER,
    lives: 1,
    seeded: log.isSeeded,
    objective,
  };
}
