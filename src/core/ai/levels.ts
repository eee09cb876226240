// Levels: how each computer level aims and how it hides its fleet.
// Takes a level, a view and a source of randomness; gives a command or a layout. It can see nothing else.
import { at } from '../lists';
import { below, pick, type Random } from '../random';
import { unwrap } from '../result';
import { cellsMarked, shotsDue } from '../rules/aiming';
import type { Command, Level, Seat } from '../rules/commands';
import { sameCoord, type Coord } from '../rules/coordinates';
import type { Layout } from '../rules/layout';
import { randomLayout } from '../rules/random-layout';
import type { RuleSet } from '../rules/rule-set';
import { rulesOf, seaOf, type View } from '../rules/view';
import { admiral } from './admiral';
import { easy } from './easy';
import { strangersHabits, type Habits } from './habits';
import { hard } from './hard';
import { evenLayout } from './hiding';
import { medium } from './medium';
import type { Strategy } from './strategy';
import { bestTargets } from './targets';

interface Opponent {
  readonly aim: Strategy;
  /** Gives `null` where the sea is too crowded for the level's way of hiding. */
  readonly hide: (rules: RuleSet, random: Random) => Layout | null;
  readonly learns: boolean;
}

function keptApart(rules: RuleSet, random: Random): Layout | null {
  const apart = randomLayout({ ...rules, shipsMayTouch: false }, random);
  return apart.ok ? apart.value : null;
}

export const OPPONENTS: Record<Level, Opponent> = {
  easy: { aim: easy, hide: () => null, learns: false },
  medium: { aim: medium, hide: keptApart, learns: false },
  hard: { aim: hard, hide: keptApart, learns: false },
  admiral: { aim: admiral, hide: evenLayout, learns: true },
};

/** A level's fleet. Where it has no way of its own to hide one, any legal layout will do. */
export function deployFleet(level: Level, rules: RuleSet, random: Random): Layout {
  return OPPONENTS[level].hide(rules, random) ?? unwrap(randomLayout(rules, random));
}

/** A level's turn. `habits` must have been learnt for the view's rules; without them, a person is met as a stranger. */
export function chooseMove(level: Level, view: View, seat: Seat, random: Random, habits?: Habits): Command {
  const target = pick(bestTargets(view, seat), random);
  const theirs = rulesOf(view, target);
  const scan = at(view.captains, seat).forces.moves.includes('scan');
  const rules = scan === theirs.scan ? theirs : { ...theirs, scan };
  const { aim, learns } = OPPONENTS[level];
  const rival = at(view.captains, target);
  const expected = habits ?? (learns && rival.level === null ? strangersHabits(rules) : undefined);
  const situation = { rules, sea: rival.sea, shots: shotsDue(view, seat, target), habits: expected };
  return { ...aim(situation, random), seat, target, ...(learns && habits && { remembered: habits.fleets }) };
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
