// The ships on a board: seen from above on a flat one, and standing out of the water on one in perspective.
import { range } from '../../core/lists';
import { isOnSea } from '../../core/rules/coordinates';
import { along, type Berth } from '../../core/rules/layout';
import type { BoardPicture, ShipPicture } from '../../game/shell/board-picture';
import { shipArt } from '../art/ships';
import { standingShipArt } from '../art/standing-ships';
import type { Projection } from '../layout/projection';
import { wave } from '../motion';
import type { PlacedArt } from '../paint/art';
import type { Image, Painter } from '../paint/painter';
import { timings } from '../theme';
import { drawSmoke } from './board-marks';

const PENDING_ALPHA = 0.5;
const OVERHANG_ALPHA = 0.4;

function flatShipArt(projection: Projection, ship: ShipPicture, from: number, to: number): PlacedArt {
  const { x, y } = along(ship.berth, from);
  return {
    ...shipArt(ship.type, projection.cell, { ...ship, vertical: ship.berth.vertical, from, to }),
    ...projection.pointOf(x, y),
  };
}

/** The part of a ship that is in sight, if any is. */
export function shipInSight(projection: Projection, ship: ShipPicture): PlacedArt | null {
  if (!projection.isFlat) return standingShipArt(projection, ship);
  const squares = range(ship.type.length).filter((square) => projection.isInSight(along(ship.berth, square)));
  const [from] = squares;
  return from === undefined ? null : flatShipArt(projection, ship, from, from + squares.length);
}

/** One faint square past the edge shows that a ship hangs over it. */
function drawOverhang(painter: Painter, projection: Projection, { sea }: BoardPicture, ship: ShipPicture): void {
  const isInSight = (square: number) => projection.isInSight(along(ship.berth, square));
  for (const square of range(ship.type.length))
    if (!isOnSea(along(ship.berth, square), sea) && (isInSight(square - 1) || isInSight(square + 1)))
      painter.place(flatShipArt(projection, ship, square, square + 1)).setAlpha(OVERHANG_ALPHA);
}

function bob(painter: Painter, image: Image, { berth, sunk }: ShipPicture, reach: number): void {
  const { y } = image;
  painter.decorate((now) => {
    const swell = wave(now, timings.bob * (sunk ? 1.6 : 1), berth.x * 0.23 + berth.y * 0.37) * reach;
    image.y = y + (painter.detail < 1 || painter.isCalm ? painter.snap(swell) : swell);
  });
}

/** Gives each ship's image, for effects that act on one. */
export function drawShips(painter: Painter, projection: Projection, picture: BoardPicture): Map<Berth, Image> {
  const bowOf = ({ berth, type, selected, offending }: ShipPicture) =>
    selected && offending ? Infinity : along(berth, type.length - 1).y;
  const ships = projection.isFlat ? picture.ships : picture.ships.toSorted((a, b) => bowOf(a) - bowOf(b));
  const images = new Map<Berth, Image>();
  for (const ship of ships) {
    const art = shipInSight(projection, ship);
    if (!art) continue;
    const image = painter.place(art).setAlpha(ship.pending ? PENDING_ALPHA : 1);
    images.set(ship.berth, image);
    if (projection.isFlat) drawOverhang(painter, projection, picture, ship);
    else bob(painter, image, ship, projection.cell / 26);
    if (ship.sunk && !projection.isFlat && projection.isLabelled && !picture.isPuzzle)
      drawSmoke(painter, projection, along(ship.berth, ship.type.length >> 1), 0.1);
  }
  return images;
}
