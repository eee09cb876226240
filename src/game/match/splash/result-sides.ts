// Each captain's half of the result: a face, their figures, and their own sea with the ships that tell the story.
import { at } from '../../../core/lists';
import type { Character, Expression } from '../../../core/rules/characters';
import { shotsOf, type Seat } from '../../../core/rules/commands';
import { makeCoord } from '../../../core/rules/coordinates';
import { along, type MooredShip } from '../../../core/rules/layout';
import { nameIn } from '../../../core/rules/naming';
import { accuracy, type View } from '../../../core/rules/view';
import { shipName, text } from '../../../core/text';
import { seaPicture, type BoardPicture } from '../../shell/board-picture';
import { portraitIn } from '../battle/portrait';

export interface ResultSide {
  readonly seat: Seat;
  /** As in the log. */
  readonly name: string;
  /** Beside the face: a person's rival goes by its character. */
  readonly shownName: string;
  readonly character: Character;
  readonly expression: Expression;
  readonly hasWon: boolean;
  readonly missiles: number;
  /** In whole percent. */
  readonly accuracy: number;
  readonly board: BoardPicture;
  /** Whose fleet lies on the board. */
  readonly owner: string;
  /** The ships still afloat, or else the last one to sink. */
  readonly featured: readonly MooredShip[];
  /** What the featured ships are. */
  readonly fate: string;
}

function lastSunk({ recent, captains }: View, seat: Seat): MooredShip | null {
  const { sea, forces } = at(captains, seat);
  const shots = recent.filter(({ target }) => target === seat).flatMap(shotsOf);
  const ship = shots.findLast(({ outcome }) => outcome === 'sunk')?.ship ?? null;
  const berth = ship === null ? null : at(sea.ships, ship).berth;
  return ship !== null && berth ? { type: at(forces.fleet, ship), berth } : null;
}

function fateOf(view: View, seat: Seat, board: BoardPicture): Pick<ResultSide, 'featured' | 'fate'> {
  const afloat = board.ships.filter((ship) => !ship.sunk);
  if (afloat.length)
    return { featured: afloat, fate: text.winner.survivors({ ships: afloat.map(({ type }) => shipName(type)) }) };
  const last = lastSunk(view, seat);
  if (!last) return { featured: [], fate: text.winner.noFleet };
  const ends = [last.berth, along(last.berth, last.type.length - 1)].map(makeCoord);
  return {
    featured: [last],
    fate: text.winner.lastShip({ ship: shipName(last.type), squares: [...new Set(ends)].join('–') }),
  };
}

export function resultSide(view: View, seat: Seat, you: Seat | null): ResultSide {
  const captain = at(view.captains, seat);
  const [name, { missiles }] = [nameIn(view, seat), captain];
  const { character, expression, name: characterName } = portraitIn(view, seat);
  const shownName = you === null ? name : characterName;
  const hasWon = seat === view.winner;
  const board = seaPicture(
    view,
    seat,
    you === null ? text.board.of({ name }) : seat === you ? text.board.own : text.board.enemy,
  );
  return {
    seat,
    name,
    shownName,
    character,
    expression,
    hasWon,
    missiles,
    accuracy: Math.round(accuracy(captain) * 100),
    board: { ...board, latest: [] },
    owner: seat === you ? text.board.own : text.placement.headingFor({ name: shownName }),
    ...fateOf(view, seat, board),
  };
}
