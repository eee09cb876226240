// The next step of a daily sea as a player is shown it: its words, and the squares to light.
import { nextStep, STEPS, type StepName } from '../../../core/daily/steps';
import { at } from '../../../core/lists';
import { coordAt, makeCoord } from '../../../core/rules/coordinates';
import { shipsAfloat, type CaptainView } from '../../../core/rules/view';
import * as text from '../../../core/text';
import * as words from '../../../core/text/daily';
import { lineName } from '../../shell/board-picture';

/** Squares go by their index. */
export interface Hint {
  /** `null` where it only takes back a pencil mark. */
  readonly name: StepName | null;
  /** Of those of its squares that are still to be dealt with. */
  readonly words: (squares: readonly number[]) => string;
  readonly isShip: boolean;
  readonly settled: readonly number[];
  readonly grounds: readonly number[];
}

/** It takes the pencil marks for true, so one that lies on a ship is named first. */
export function hintFor(
  { sea, forces }: CaptainView,
  pencil: readonly number[],
  shipSquares: readonly number[],
): Hint | null {
  const nameOf = (square: number) => makeCoord(coordAt(square, forces.sea));
  const wrong = pencil.find((square) => sea.marks[square] === 'unknown' && shipSquares.includes(square));
  if (wrong !== undefined)
    return {
      name: null,
      words: () => words.hints.wrongPencil(nameOf(wrong)),
      isShip: true,
      settled: [wrong],
      grounds: [],
    };

  const afloat = shipsAfloat(forces, sea);
  const marks = sea.marks.map((mark, square) => (mark === 'unknown' && pencil.includes(square) ? 'clear' : mark));
  const step =
    sea.counts &&
    nextStep({ counts: sea.counts, marks, afloat: afloat.map(({ length }) => length), seesSinkings: true });
  if (!step) return null;
  const { name, squares, lines = [] } = step;
  const grounds = [...new Set(step.grounds.flatMap((ground) => ground.squares))];
  const ships = afloat.filter(({ length }) => length === step.length);
  const facts = (left: readonly number[]) => ({
    squares: left.toSorted((a, b) => a - b).map(nameOf),
    ground: nameOf(at([...grounds, ...squares], 0)),
    lines: lines.map(lineName),
    ship: ships[0] ? text.shipName(ships[0]) : '',
    ships: ships.length,
  });
  return {
    name,
    words: (left) => words.hints.steps[name](facts(left)),
    isShip: STEPS[name].finds === 'ship',
    settled: squares,
    grounds,
  };
}
