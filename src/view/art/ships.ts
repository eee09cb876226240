// Ships: a drawn ship of any class and length, afloat, selected or wrecked.
// Takes the drawings in assets/art/ships, which are cut into squares and joined again to length; gives art.
import { usualShipId } from '../../core/rules/naming';
import type { ShipClass } from '../../core/rules/rule-set';
import { blankPen, densityOf, glowing, TURN, type Art, type Pen } from '../paint/art';
import { freeCanvas } from '../paint/texture-cache';
import { colours, faded } from '../theme';

/** The squares that each drawing spans. Its middle squares have parallel sides, so they can be repeated or left out. */
const DRAWN_LENGTHS = {
  'patrol-boat': 1,
  destroyer: 2,
  cruiser: 3,
  battleship: 4,
  carrier: 5,
  submarine: 3,
  dinghy: 1,
  clipper: 3,
};
export type Drawing = keyof typeof DRAWN_LENGTHS;
export const DRAWINGS = Object.keys(DRAWN_LENGTHS) as Drawing[];

/** Filled just after the first frame. */
export const shipDrawings = new Map<Drawing, CanvasImageSource>();

export interface ShipLook {
  readonly vertical?: boolean;
  readonly sunk?: boolean | undefined;
  readonly selected?: boolean | undefined;
  readonly offending?: boolean | undefined;
  /** The squares to draw, counted from the stern, if not all of them. */
  readonly from?: number;
  readonly to?: number;
}

export function drawingFor({ id, length, civilian, stealth }: ShipClass): Drawing {
  if (civilian) return length === 1 ? 'dinghy' : 'clipper';
  if (length === 1) return 'patrol-boat';
  const own = DRAWINGS.find((drawing) => drawing === id && drawing !== 'clipper' && DRAWN_LENGTHS[drawing] > 2);
  return own ?? (stealth ? 'submarine' : usualShipId(length));
}

/** Which square of the drawing stands at this square of the ship. */
function sliceFor(square: number, length: number, drawn: number): number {
  if (square === 0 || square === length - 1) return square && drawn - 1;
  const skipped = Math.floor(Math.max(0, drawn - length) / 2);
  return 1 + ((square - 1 + skipped) % (drawn - 2));
}

/** The bare ship on a canvas of its own, `pixels` to the square. */
function hull(type: ShipClass, from: number, to: number, pixels: number): Pen {
  const drawing = drawingFor(type);
  const [image, drawn] = [shipDrawings.get(drawing), DRAWN_LENGTHS[drawing]];
  const pen = blankPen((to - from) * pixels, pixels);
  for (let square = from; image && square < to; square++) {
    const left = (square - from) * pixels;
    const slot = new Path2D();
    slot.rect(left, 0, pixels, pixels);
    pen.save();
    pen.clip(slot);
    pen.drawImage(image, left - sliceFor(square, type.length, drawn) * pixels, 0, drawn * pixels, pixels);
    pen.restore();
  }
  return pen;
}

function stain(pen: Pen, colour: string): void {
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = colour;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

export function shipArt(type: ShipClass, cell: number, look: ShipLook = {}): Art {
  const { vertical = false, sunk = false, selected = false, offending = false, from = 0, to = type.length } = look;
  const span = (to - from) * cell;
  return {
    key: `ship ${drawingFor(type)} ${[shipDrawings.size, type.length, type.stealth, from, to, sunk, selected, offending].join()}`,
    width: vertical ? cell : span,
    height: vertical ? span : cell,
    margin: cell * 0.25,
    paint(pen) {
      const density = densityOf(pen);
      const ship = hull(type, from, to, Math.max(1, Math.round(cell * density)));
      if (sunk || offending) stain(ship, faded(sunk ? colours.wreck : colours.hit, 0.66));
      else if (selected) stain(ship, faded(colours.amber, 0.45));
      else if (type.stealth) stain(ship, faded('#33238c', 0.42));
      if (vertical) pen.transform(0, 1, -1, 0, cell, 0);
      const put = () => pen.drawImage(ship.canvas, 0, 0, span, cell);

      // An outline is the ship's own shadow, cast sharply all round.
      const outline = selected ? colours.amber : offending ? colours.miss : null;
      for (let step = 0; outline && step < 12; step++) {
        const reach = Math.max(2, cell * 0.055) * density;
        pen.shadowOffsetX = Math.cos((step * TURN) / 12) * reach;
        pen.shadowOffsetY = Math.sin((step * TURN) / 12) * reach;
        glowing(pen, outline, 0, put);
      }
      pen.shadowOffsetX = pen.shadowOffsetY = outline ? 0 : cell * 0.04 * density;
      glowing(pen, faded(colours.night, 0.7), outline ? 0 : cell * 0.1, put);
      freeCanvas(ship.canvas);
    },
  };
}
