// Where people put their ships: nearer the edges than chance does. Gives that as a style of placing, for any rules.
import { at, range, sum } from '../lists';
import { coordAt, type Size } from '../rules/coordinates';
import { spread, type Style } from './berths';
import { adjustPull, pullOn } from './pull';
import { rememberedByRules, styleFrom } from './styles';
import { surveyUntouched } from './survey';

/**
 * The percentage of 56,837 Classic fleets, placed by people on cliambrown.com, that had a ship on each square.
 * From the data set https://github.com/cliambrown/battleship-data (MIT licence).
 */
export const PEOPLES_SQUARES: readonly (readonly number[])[] = [
  [18.4, 17.8, 19.5, 19.2, 19.5, 18.9, 18.7, 19.0, 17.8, 17.2],
  [18.2, 16.6, 17.0, 17.2, 17.0, 17.0, 17.0, 16.9, 16.8, 19.0],
  [20.2, 17.0, 15.7, 15.2, 14.9, 14.8, 15.4, 15.8, 17.0, 20.6],
  [19.8, 17.5, 15.5, 15.0, 14.9, 15.3, 15.6, 15.6, 17.4, 19.9],
  [19.9, 17.7, 15.4, 15.2, 15.5, 15.9, 15.2, 15.5, 16.6, 19.5],
  [19.2, 17.7, 15.4, 15.3, 15.4, 15.8, 15.1, 15.4, 16.3, 19.0],
  [18.9, 17.5, 15.8, 15.4, 15.2, 15.2, 14.9, 15.3, 16.3, 18.5],
  [19.0, 16.6, 15.7, 15.4, 15.2, 15.2, 15.0, 15.5, 16.0, 18.8],
  [17.1, 16.3, 16.8, 17.0, 16.4, 16.5, 16.3, 16.2, 15.7, 18.1],
  [16.9, 18.3, 19.9, 19.2, 19.0, 18.2, 18.1, 18.5, 18.4, 18.7],
];

/** Of the fleets that people bring, the share taken to be placed by hand. The rest are as the game dealt them. */
export const PLACED_BY_HAND = 0.45;
const FITTING_ROUNDS = 24;

/** The table's row or column for one of a sea's. The rim stays one square wide, and the rest is stretched. */
function lineFor(line: number, lines: number): number {
  const last = PEOPLES_SQUARES.length - 1;
  if (line === 0) return 0;
  return line === lines - 1 ? last : 1 + Math.floor(((line - 0.5) * (last - 1)) / (lines - 2));
}

/** The mean over a square and its mirror images. Without such ties the Admiral would open every game alike. */
function shareAt(column: number, row: number): number {
  const bothWays = (line: number) => [line, PEOPLES_SQUARES.length - 1 - line];
  const shares = bothWays(column).flatMap((x) =>
    bothWays(row).flatMap((y) => [at(at(PEOPLES_SQUARES, y), x), at(at(PEOPLES_SQUARES, x), y)]),
  );
  return sum(shares) / shares.length;
}

function stretchedTo(sea: Size): Float64Array {
  return Float64Array.from(range(sea.width * sea.height), (square) => {
    const { x, y } = coordAt(square, sea);
    return shareAt(lineFor(x, sea.width), lineFor(y, sea.height));
  });
}

/** Weights under which fleets use the squares in the table's proportions, as far as the rules allow. */
export const peoplesStyle = rememberedByRules((rules): Style => {
  const { sea, fleet } = rules;
  const wanted = stretchedTo(sea);
  const pull = wanted.map(() => 1);
  const step = 1.5 / Math.max(2, ...fleet.map((ship) => ship.length));
  const style = () => styleFrom(rules, 1, (hull) => pullOn(hull, pull, sea));
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const chances = new Float64Array(wanted.length);
    for (const { unfound, length } of surveyUntouched(rules, style())?.kinds ?? [])
      spread(unfound, length, 1, sea, chances);
    adjustPull(pull, chances, wanted, step);
  }
  return style();
});
