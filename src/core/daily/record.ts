// A date's sea as a game for the referee: one captain who only hunts, and a fleet that never fires.
import type { Command } from '../rules/commands';
import { coordAt } from '../rules/coordinates';
import { PRESETS } from '../rules/presets';
import { RECORD_VERSION, type GameRecord } from '../rules/record';
import { DEFAULT_OPTIONS, type RuleSet } from '../rules/rule-set';
import type { Day } from './day';
import { puzzleOf, type DailySea } from './sea';

export const [HUNTER, QUARRY] = [0, 1];

export function dailyRules({ side, fleet }: DailySea): RuleSet {
  const ships = fleet.flatMap((length) => PRESETS['sea-battle'].fleet.find((ship) => ship.length === length) ?? []);
  const sea = { width: side, height: side, islands: [] };
  return { name: '', about: '', sea, fleet: ships, ...DEFAULT_OPTIONS, shipsMayTouch: false, sonar: true };
}

/** The opening's shots, and then the player's moves. */
export function dailyRecord(daily: DailySea, moves: Day['moves'] = []): GameRecord {
  const rules = dailyRules(daily);
  const { sea, fleet } = rules;
  const commandOf = (move: Day['moves'][number]): Command =>
    move === 'hint'
      ? { kind: 'hint', seat: HUNTER }
      : { kind: 'fire', seat: HUNTER, target: QUARRY, cells: [coordAt(move, sea)] };
  const seats = [
    { name: '', level: null, forces: { sea, fleet: [], moves: ['fire'] as const } },
    { name: '', level: null, forces: { sea, fleet, moves: [] } },
  ];
  return {
    header: {
      id: `daily-${daily.date}`,
      version: RECORD_VERSION,
      rules,
      seats,
      starter: HUNTER,
      lives: 1,
      seeded: true,
    },
    entries: [{ kind: 'place', seat: QUARRY, layout: daily.layout }, ...[...daily.opening, ...moves].map(commandOf)],
  };
}

export type Mile = 'sunk' | 'miss' | 'hint';

/** The sinkings, misses and hints in the order that they came. It tells nothing of where anything lies. */
export function trailOf(daily: DailySea, moves: Day['moves']): Mile[] {
  const { opening } = daily;
  const ships = puzzleOf(daily).ships.map(({ squares }) => squares);
  return moves.flatMap((move, place): Mile[] => {
    if (move === 'hint') return ['hint'];
    const fired = [...opening, ...moves.slice(0, place + 1)];
    const ship = ships.find((squares) => squares.includes(move));
    return !ship ? ['miss'] : ship.every((square) => fired.includes(square)) ? ['sunk'] : [];
  });
}

export const countOf = (trail: readonly Mile[], wanted: Mile): number => trail.filter((mile) => mile === wanted).length;
