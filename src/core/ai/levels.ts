// Levels: how each computer level aims and how it hides its fleet.
// Takes a level, a view and a source of randomness; gives a command or a layout. It can see nothing else.
import { at } from '../lists';
import { below, pick, type Random } from '../random';
import { unwrap } from '../result';
import { cellsMarked, openSquares, shotsDue } from '../rules/aiming';
import type { Command, Level, Seat } from '../rules/commands';
import { indexOf, sameCoord, type Coord } from '../rules/coordinates';
import type { Layout } from '../rules/layout';
import { plainAimsOf, type Move } from '../rules/moves';
import { randomLayout } from '../rules/random-layout';
import type { RuleSet } from '../rules/rule-set';
import { rulesOf, seaOf, type View } from '../rules/view';
import { rowOf } from '../rules/weapons';
import { admiral, surveyedChances } from './admiral';
import { easy, easyChances } from './easy';
import { strangersHabits, type Habits } from './habits';
import { hard } from './hard';
import { evenLayout } from './hiding';
import { medium, mediumChances } from './medium';
import { atLikeliest, BY_SONAR } from './sonar-aim';
import type { Chances, Situation, Strategy } from './strategy';
import { bestTargets } from './targets';
import { chooseWeapon, type Gunner, type WeaponUse } from './weapon-use';

interface Opponent {
  readonly aim: Strategy;
  readonly chances: Chances;
  /** Where there is sonar, it goes by these for its shots and its weapons alike. */
  readonly sonar: Chances;
  readonly weapons: WeaponUse;
  /** Gives `null` where the sea is too crowded for the level's way of hiding. */
  readonly hide: (rules: RuleSet, random: Random) => Layout | null;
  readonly learns: boolean;
}

function keptApart(rules: RuleSet, random: Random): Layout | null {
  const apart = randomLayout({ ...rules, shipsMayTouch: false }, random);
  return apart.ok ? apart.value : null;
}

export const OPPONENTS: Record<Level, Opponent> = {
  easy: { aim: easy, chances: easyChances, sonar: BY_SONAR.easy, weapons: 'wild', hide: () => null, learns: false },
  medium: {
    aim: medium,
    chances: mediumChances,
    sonar: BY_SONAR.medium,
    weapons: 'pouncing',
    hide: keptApart,
    learns: false,
  },
  hard: {
    aim: hard,
    chances: surveyedChances,
    sonar: BY_SONAR.hard,
    weapons: 'judged',
    hide: keptApart,
    learns: false,
  },
  admiral: {
    aim: admiral,
    chances: surveyedChances,
    sonar: BY_SONAR.admiral,
    weapons: 'judged',
    hide: evenLayout,
    learns: true,
  },
};

/** A level's fleet. Where it has no way of its own to hide one, any legal layout will do. */
export function deployFleet(level: Level, rules: RuleSet, random: Random): Layout {
  return OPPONENTS[level].hide(rules, random) ?? unwrap(randomLayout(rules, random));
}

/** A level's move against one sea. Without `use`, it uses weapons in its own way. */
export function decide(level: Level, situation: Situation, gunner: Gunner, random: Random, use?: WeaponUse): Move {
  const { sonar, weapons, ...usual } = OPPONENTS[level];
  const { aim, chances } = situation.sea.counts ? { aim: atLikeliest(sonar), chances: sonar } : usual;
  const laid = chooseWeapon(use ?? weapons, chances, gunner, situation, random);
  const weapon = laid && at(gunner.forces.fleet, laid.from).weapon;
  if (!laid || !weapon) return aim(situation, random);
  const { rules, sea } = situation;
  const shots = situation.shots - 1;
  if (!shots) return { kind: 'weapon', ...laid, cells: [] };

  // The rest of a salvo keeps off the weapon's squares, where there are others left.
  const marks = sea.marks.slice();
  for (const cell of openSquares(rowOf(weapon), laid, sea.marks, rules.sea)) marks[indexOf(cell, rules.sea)] = 'miss';
  const rest = cellsMarked('unknown', marks, rules.sea).length >= shots ? { ...sea, marks } : sea;
  const salvo = aim({ ...situation, rules: { ...rules, scan: false }, sea: rest, shots }, random);
  return { kind: 'weapon', ...laid, cells: plainAimsOf(salvo) };
}

/** One rival's sea, as a seat that is on turn sees it. */
export function situationOf(view: View, seat: Seat, target: Seat): Situation {
  const theirs = rulesOf(view, target);
  const scan = at(view.captains, seat).forces.moves.includes('scan');
  const rules = scan === theirs.scan ? theirs : { ...theirs, scan };
  return { rules, sea: at(view.captains, target).sea, shots: shotsDue(view, seat, target) };
}

/** A level's turn. `habits` must have been learnt for the view's rules; without them, a person is met as a stranger. */
export function chooseMove(
  level: Level,
  view: View,
  seat: Seat,
  random: Random,
  habits?: Habits,
  use?: WeaponUse,
): Command {
  const target = pick(bestTargets(view, seat), random);
  const { learns } = OPPONENTS[level];
  const seen = situationOf(view, seat, target);
  const isStranger = learns && at(view.captains, target).level === null;
  const situation = { ...seen, habits: habits ?? (isStranger ? strangersHabits(seen.rules) : undefined) };
  const move = decide(level, situation, at(view.captains, seat), random, use);
  return { ...move, seat, target, ...(learns && habits && { remembered: habits.fleets }) };
}

/** What is fired for a captain whose time to aim has run out: the squares that they had marked, and the rest at random. */
export function timeOutShot(
  view: View,
  seat: Seat,
  target: Seat,
  random: Random,
  marked: readonly Coord[] = [],
): Command {
  const open = cellsMarked('unknown', at(view.captains, target).sea.marks, seaOf(view, target)).filter(
    (cell) => !marked.some((mark) => sameCoord(mark, cell)),
  );
  const cells = [...marked];
  for (const due = shotsDue(view, seat, target); cells.length < due;)
    cells.push(...open.splice(below(open.length, random), 1));
  return { kind: 'time-out', seat, target, cells };
}
