// Tells whether it was the Admiral's memory of a person that led it to a square.
import { at } from '../lists';
import { indexOf, type Coord } from '../rules/coordinates';
import type { RuleSet } from '../rules/rule-set';
import type { SeaView } from '../rules/view';
import { chancesOf } from './admiral';
import { believe } from './beliefs';
import { learnHabits, type Habits } from './habits';

/** How many times likelier than against a stranger the memory must have made a ship there. */
const LEAST_GAIN = 1.5;

/** `sea` is as it was before the shot. Following up a hit is never a hunch. */
export function isHunch(cell: Coord, sea: SeaView, rules: RuleSet, habits: Habits): boolean {
  if (!habits.fleets || sea.marks.includes('hit')) return false;
  const chanceWith = (known: Habits) => {
    const beliefs = believe(sea, rules, known);
    return beliefs ? at(chancesOf(beliefs, rules.sea), indexOf(cell, rules.sea)) : 0;
  };
  return chanceWith(habits) > LEAST_GAIN * chanceWith(learnHabits([], rules));
}
