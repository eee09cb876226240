// The next step of a daily sea as a player is shown it: its words, and the squares to light.
import { nextStep, STEPS, type StepName } from '../../../core/daily/steps';
import { at } from '../../../core/lists';
import { coordAt, makeCoord } from '../../../core/rules/coordinates';
import { shipsAfloat, type CaptainView } from '../../../core/rules/view';
import { capitalised, shipName, text } from '../../../core/text';
import { lineName } from '../../shell/board-picture';

const MOST_NAMED = 4;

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
      words: () => text.daily.hints.wrongPencil({ square: nameOf(wrong) }),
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
  const words = (left: readonly number[]) => {
    const { steps, manySquares, manyLines } = text.daily.hints;
    const named = left.toSorted((a, b) => a - b).map(nameOf);
    const said = steps[name]({
      squares: left.length > MOST_NAMED ? manySquares({ count: left.length }) : named,
      count: left.length,
      first: at(named, 0),
      ground: nameOf(at([...grounds, ...squares], 0)),
      lines: lines.length >= MOST_NAMED ? manyLines({ count: lines.length }) : lines.map(lineName),
      lineCount: lines.length,
      ship: ships[0] ? shipName(ships[0]) : '',
      ships: ships.length,
    });
    return capitalised(said);
  };
  return {
    name,
    words,
    isShip: STEPS[name].finds === 'ship',
    settled: squares,
    grounds,
  };
}
