// Daily seas for the tests: as the fixture pins them, and played with no browser.
import { addDays } from '../../src/core/daily/dates';
import { makeDailySea } from '../../src/core/daily/sea';
import { coordAt, makeCoord } from '../../src/core/rules/coordinates';
import { shipSquaresOf } from './all-fleets';
import { ENEMY } from './headless';

export const datesFrom = (first, count) => Array.from({ length: count }, (_, day) => addDays(first, day));

const nameOf = (square, { side }) => makeCoord(coordAt(square, { width: side, height: side }));

/** A sea on one line: each ship's first square and way, and then the opening. */
export const pinned = (sea) =>
  [
    ...sea.layout.map(({ vertical, ...first }, ship) => `${sea.fleet[ship]}${vertical ? '|' : '-'}${makeCoord(first)}`),
    ...sea.opening.map((square) => nameOf(square, sea)),
  ].join(' ');

export function shipsOn(date) {
  const sea = makeDailySea(date);
  return shipSquaresOf(sea).map((square) => nameOf(square, sea));
}

/** Taps the open ship squares, or the open water, until the battle ends or the shots are spent. */
export async function shoot(game, date, { aimsWell = true, shots = Infinity } = {}) {
  const ships = shipsOn(date);
  while ((await game.ready()) === 'Battle' && shots--) {
    const cells = game.cells(ENEMY).filter((cell) => (aimsWell ? / unknown/ : / unknown(?!.*hinted)/).test(cell));
    const square = cells.map((cell) => cell.split(' ')[0]).find((open) => ships.includes(open) === aimsWell);
    await game.point(ENEMY, square, 'tap');
  }
}
