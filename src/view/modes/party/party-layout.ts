// Party layout: a card for each captain round one large sea, on any screen. It is a pure function.
// Takes the room, the screen's shape and the number of captains; gives a box for each part.

import { clamp } from '../../../core/lists';
import { SEATS } from '../../../core/party/settings';
import { GUTTER } from '../../layout/projection';
import type { Shape } from '../../layout/display';
import { centred, cutBottom, cutLeft, cutRight, cutTop, inset, tiles, type Rect } from '../../layout/rect';

export interface PartyLayout {
  readonly banner: Rect;
  readonly sea: Rect;
  /** By seat. */
  readonly cards: readonly Rect[];
  readonly log: Rect;
  /** Over some of the cards, and clear of the sea. */
  readonly openLog: Rect;
  /** The ships of the sea under fire. */
  readonly fleet: Rect;
}

const FLEET_STRIP = 22;

/** Seats go clockwise from the top left. */
function wide(room: Rect, captains: number): PartyLayout {
  const page = centred(inset(room, 14, 8), 1360, 860);
  const side = Math.min(290, page.width * 0.2);
  const [left, rest] = cutLeft(page, side, 16);
  const [middle, right] = cutRight(rest, side, 16);
  const [banner, below] = cutTop(middle, 76, 6);
  const [sea, strip] = cutBottom(below, 60, 10);
  const [log, fleet] = cutLeft(strip, strip.width * 0.6, 10);
  const halves = (column: Rect) => (captains > 2 ? tiles(column, 1, 2, 14) : [centred(column, side, side + 90)]);
  const [first, last] = halves(left);
  const cards = [first, ...halves(right), last].slice(0, captains).filter((box) => box !== undefined);
  return { banner, sea: { ...sea, width: sea.width - GUTTER.x }, cards, log, openLog: left, fleet };
}

const row = (box: Rect, captains: number) => tiles(centred(box, captains * 130), captains, 1, 4);

function tall(room: Rect, captains: number): PartyLayout {
  const page = centred(inset(room, 6, 4), 560);
  const [banner, rest] = cutTop(page, 48, 2);
  const [upper, cards] = cutBottom(rest, clamp(page.width / SEATS.most + 52, 120, rest.height * 0.3), 2);
  const [above, log] = cutBottom(upper, 40, 2);
  const [sea, fleet] = cutBottom(above, FLEET_STRIP, 2);
  return { banner, sea, cards: row(cards, captains), log, openLog: cutTop(rest, above.height + 2)[1], fleet };
}

function short(room: Rect, captains: number): PartyLayout {
  const page = centred(inset(room, 6, 3), 960);
  const [sea, rest] = cutLeft(page, Math.min(page.height, page.width * 0.44), 8);
  const [banner, below] = cutTop(rest, 48, 2);
  const [fleet, lower] = cutTop(below, FLEET_STRIP, 2);
  const [log, cards] = cutTop(lower, 40, 2);
  return { banner, sea, cards: row(centred(cards, cards.width, 170), captains), log, openLog: lower, fleet };
}

export const layOutParty = (room: Rect, shape: Shape, captains: number): PartyLayout =>
  ({ wide, tall, short })[shape](room, captains);

/** Cards of equal size: in a row, or two by two on an upright screen. */
export function layOutCards(room: Rect, shape: Shape, count: number): Rect[] {
  const gap = shape === 'wide' ? 18 : 6;
  if (shape !== 'tall') return tiles(centred(room, count * 290), count, 1, gap);
  const rows = Math.ceil(count / 2);
  return tiles(centred(room, room.width, rows * 340), 2, rows, gap).slice(0, count);
}
