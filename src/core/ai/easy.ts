// Easy: fires at random.
// Takes a situation; gives a shot at open squares, each equally likely.
import { pick } from '../random';
import { cellsMarked } from '../rules/aiming';
import { evenChances, salvoOf, type Chances, type Strategy } from './strategy';

export const easy: Strategy = (situation, random) =>
  salvoOf(situation, ({ marks }) => pick(cellsMarked('unknown', marks, situation.rules.sea), random));

/** To Easy every open square is as good as another. */
export const easyChances: Chances = ({ sea, rules }) => evenChances(sea, rules);
