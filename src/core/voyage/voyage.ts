// A voyage as pure functions: from where it stands, a choice or a finished battle gives where it stands next.
import { at, sum } from '../lists';
import { createRandom, shuffled } from '../random';
import { ok, refuse, type Result } from '../result';
import { isAttack } from '../rules/commands';
import type { Layout } from '../rules/layout';
import { aimsOf } from '../rules/moves';
import type { GameRecord } from '../rules/record';
import type { ShipClass } from '../rules/rule-set';
import type { View } from '../rules/view';
import { isArmed } from '../rules/weapons';
import { OWN_FLEETS } from './fleets';
import type { Choice, Terms, VoyageLog } from './log';
import { pointsFor, type Points } from './points';
import { REFIT_IDS, REFITS, refitted, type RefitId } from './refits';
import { LAST_BATTLE, RANK_RULES, routesTo, type Route } from './routes';

export const RESERVE = { usual: 12, small: 9 };
/** A lost battle costs so many ships more. */
export const RETREAT = 2;
const REFITS_OFFERED = 3;

/** One battle that is over. */
export interface Leg {
  readonly route: Route;
  readonly isWon: boolean;
  readonly turns: number;
  readonly shipsLost: number;
  readonly civiliansSunk: number;
  /** What it did to the reserve, all told. */
  readonly reserveChange: number;
  readonly points: Points;
  /** The player's, as it sailed and as it lay. */
  readonly fleet: readonly ShipClass[];
  readonly layout: Layout;
  /** The player's first shot fell in the left half. */
  readonly openedLeft: boolean;
  /** The one that was chosen after it. */
  readonly refit: RefitId | null;
}

export interface Voyage {
  readonly log: VoyageLog;
  /** `sunk` and `won` are its ends. */
  readonly phase: 'chart' | 'battle' | 'refit' | 'sunk' | 'won';
  readonly fleet: readonly ShipClass[];
  readonly refits: readonly RefitId[];
  /** Below 0 once it cannot refill the fleet. */
  readonly reserve: number;
  readonly points: number;
  readonly legs: readonly Leg[];
  /** That of the battle under way. */
  readonly route: Route | null;
}

export const fullReserve = ({ rank }: Terms): number =>
  rank >= RANK_RULES.smallReserve ? RESERVE.small : RESERVE.usual;

export function setSail(terms: Terms): Voyage {
  const log = { ...terms, choices: [] };
  return {
    log,
    phase: 'chart',
    ...OWN_FLEETS[terms.captain],
    reserve: fullReserve(terms),
    points: 0,
    legs: [],
    route: null,
  };
}

export const isOver = ({ phase }: Voyage): boolean => phase === 'won' || phase === 'sunk';

/** The battle that is next or under way, from 0. The last is fought until it is won. */
export const battleOf = ({ legs }: Voyage): number => Math.min(legs.length, LAST_BATTLE);

export const routesOf = (voyage: Voyage): Route[] =>
  routesTo(
    battleOf(voyage),
    voyage.log,
    voyage.legs.map(({ route }) => route),
  );

/** None is offered twice, or where it could do nothing. */
export function canUse(voyage: Voyage, id: RefitId): boolean {
  const { needsWeapon, weapon, salvage } = REFITS[id];
  if (voyage.refits.includes(id) || (needsWeapon && !isArmed(voyage.fleet))) return false;
  if (salvage && battleOf(voyage) === LAST_BATTLE) return false;
  return !weapon || voyage.fleet.some((ship) => !ship.weapon);
}

export const refitsOnOffer = (voyage: Voyage): RefitId[] =>
  shuffled(REFIT_IDS, createRandom(voyage.log.seed, `refits ${voyage.legs.length}`))
    .filter((id) => canUse(voyage, id))
    .slice(0, REFITS_OFFERED);

export const withRefit = (voyage: Voyage, id: RefitId): Voyage => ({
  ...voyage,
  fleet: refitted(voyage.fleet, REFITS[id]),
  refits: [...voyage.refits, id],
  reserve: voyage.reserve + (REFITS[id].reserve ?? 0),
});

export function choose(before: Voyage, choice: Choice): Result<Voyage> {
  const { phase, legs, log } = before;
  const voyage = { ...before, log: { ...log, choices: [...log.choices, choice] } };
  const route = choice.kind === 'route' && phase === 'chart' && routesOf(before)[choice.route];
  if (route) return ok({ ...voyage, phase: 'battle', route });
  const refit = choice.kind === 'refit' && phase === 'refit' && refitsOnOffer(before).find((id) => id === choice.refit);
  if (refit)
    return ok({
      ...withRefit(voyage, refit),
      phase: 'chart',
      legs: legs.with(-1, { ...at(legs, legs.length - 1), refit }),
    });
  if (choice.kind !== 'continue' || phase !== 'sunk') return refuse('not-on-offer');
  return ok({ ...voyage, phase: legs.at(-1)?.isWon ? 'refit' : 'chart', reserve: fullReserve(log), points: 0 });
}

/** What a battle has cost the reserve so far. */
export function lossesIn({ captains }: View): Pick<Leg, 'shipsLost' | 'civiliansSunk'> {
  const [own, rival] = [at(captains, 0), at(captains, 1)];
  return {
    shipsLost: own.sea.ships.filter(({ sunk }) => sunk).length,
    civiliansSunk: rival.sea.ships.filter(({ sunk }, ship) => sunk && at(rival.forces.fleet, ship).civilian).length,
  };
}

/** `view` is the battle's last. */
export function afterBattle(voyage: Voyage, route: Route, { entries }: GameRecord, view: View): Voyage {
  const [own, rival] = [at(view.captains, 0), at(view.captains, 1)];
  const isWon = view.winner === 0;
  const isFinished = isWon && route.battle === LAST_BATTLE;
  const { shipsLost, civiliansSunk } = lossesIn(view);
  const gained = route.prize.ships + sum(voyage.refits.map((id) => REFITS[id].salvage ?? 0));
  const reserveChange = (isWon ? gained : -RETREAT) - shipsLost - civiliansSunk;
  // The Admiral is beaten, whatever is left to sail home in.
  const reserve = Math.max(isFinished ? 0 : -Infinity, voyage.reserve + reserveChange);
  const turns = view.objective?.turns[0] ?? 0;
  const kept = voyage.fleet.length - shipsLost;
  const points = pointsFor(route, voyage.log.rank, isWon ? { turns, kept, reserve: isFinished ? reserve : 0 } : null);
  const [opening] = entries.filter(isAttack).flatMap((move) => (move.seat === 0 ? aimsOf(move) : []));
  const leg: Leg = {
    route,
    isWon,
    turns,
    shipsLost,
    civiliansSunk,
    reserveChange,
    points,
    fleet: voyage.fleet,
    layout: own.sea.ships.flatMap(({ berth }) => berth ?? []),
    openedLeft: !opening || opening.x < rival.forces.sea.width / 2,
    refit: null,
  };
  const phase = isFinished ? 'won' : reserve < 0 ? 'sunk' : isWon ? 'refit' : 'chart';
  return { ...voyage, phase, reserve, points: voyage.points + points.total, legs: [...voyage.legs, leg], route: null };
}
