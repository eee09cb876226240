// Where the boards of a battle go, and all that keeps to the edges round them, on any screen. It is a pure function.
import { clamp } from '../../core/lists';
import type { SettingValues } from '../../game/shell/settings';
import { SMALLEST_CELL } from '../theme';
import type { Shape } from './display';
import { GUTTER } from './projection';
import { bottom, centre, centred, cutBottom, cutLeft, cutRight, cutTop, inset, rect, right, type Rect } from './rect';

/** The enemy's, then one's own. */
type Pair = readonly [Rect, Rect];

export interface BattleLayout {
  readonly horizon: number;
  /** Where the columns of both boards would meet, if not over each one's own middle. */
  readonly vanishX: number | undefined;
  readonly boards: Pair;
  readonly fleets: Pair;
  readonly portraits: Pair;
  /** Where each captain's words go, for the moment that they show. `null` where they take the log's place. */
  readonly speech: Pair | null;
  readonly banner: Rect;
  /** The count of missiles, where the banner does not hold it. */
  readonly tally: Rect | null;
  /** A tip or a refusal. On a small screen, otherwise the last two shots. */
  readonly message: Rect;
  /** A corner for the prompts. Without one, they are a bar below the room. */
  readonly controls: Rect | null;
  /** An open arsenal lies at the foot of this, clear of the prompts. */
  readonly arsenal: Rect;
  /** The open log lies in this, clear of the sea that is aimed at. */
  readonly log: Rect;
}

export interface BattleNeeds {
  readonly shape: Shape;
  readonly arrangement: SettingValues['arrangement'];
  /** Both seas matter alike, as they do to a spectator. */
  readonly isEven: boolean;
  readonly enlargement?: number;
}

const AIMED_BOARD = SMALLEST_CELL * 10;
const SKY = 76;
const EDGE = 14;

/** Whether the prompts have a corner of their own, and need no bar. */
export const hasControlsCorner = ({ shape, arrangement, isEven }: BattleNeeds): boolean =>
  shape === 'wide' && arrangement === 'stacked' && !isEven;

const bannerIn = (page: Rect) => centred(rect(page.x, page.y + 12, page.width, 50), clamp(page.width * 0.3, 260, 380));

function stacked(room: Rect): BattleLayout {
  const page = centred(room, 1520, 1000);
  const [side, corner] = [clamp(page.width * 0.134, 140, 210), clamp(page.width * 0.228, 216, 340)];
  const seas = cutTop(inset(page, 0, 5), SKY - 3)[1];
  const [far, near] = cutTop(seas, Math.round(seas.height * 0.605), 4);
  // The numbers hang to the left, so that the water itself is centred.
  const board = (band: Rect, margin: number) =>
    rect(band.x + margin - GUTTER.x, band.y, band.width - 2 * margin + GUTTER.x, band.height);
  const upper = rect(page.x + EDGE, page.y + 10, page.width - 2 * EDGE, bottom(far) - page.y - 10);
  const column = side - EDGE - GUTTER.x - 2;
  const [tally, message] = cutTop(cutLeft(upper, column)[0], 84, 10);
  const [rival, rivalsFleet] = cutTop(cutRight(upper, side - EDGE - 6)[1], Math.min(168, upper.height * 0.42), 4);
  const lower = rect(upper.x, near.y + 10, upper.width, near.height - 14);
  const [own, ownFleet] = cutTop(cutLeft(lower, corner - EDGE)[0], Math.min(100, lower.height * 0.42), 4);
  const banner = bannerIn(page);
  const overOwnSea = rect(near.x + corner + 4, near.y, near.width - 2 * corner - 28, near.height);
  const speechWidth = Math.min(280, rival.x - right(banner) - 6);
  return {
    horizon: page.y + SKY,
    vanishX: undefined,
    boards: [board(far, side), board(near, corner + GUTTER.x + 2)],
    fleets: [rivalsFleet, ownFleet],
    portraits: [rival, own],
    speech: [rect(rival.x - speechWidth, page.y + 8, speechWidth, SKY - 12), cutLeft(own, own.height, 4)[1]],
    banner,
    tally,
    message,
    controls: cutRight(cutTop(lower, -6)[1], corner - EDGE + GUTTER.x - 6)[1],
    arsenal: overOwnSea,
    log: overOwnSea,
  };
}

function sideBySide(room: Rect): BattleLayout {
  const page = inset(centred(room, 1600, 900), EDGE, 0);
  const [top, rest] = cutTop(page, 128);
  const [seas, strip] = cutBottom(rest, clamp(rest.height * 0.2, 70, 120), 8);
  const banner = bannerIn(page);
  const heads = inset(top, 0, 10);
  const width = banner.x - page.x - 8;
  const portraits = [cutLeft(heads, width)[0], cutRight(heads, width)[1]] as const;
  const halves = (band: Rect, gap: number) => cutLeft(band, (band.width - gap) / 2, gap);
  return {
    horizon: page.y + 110,
    vanishX: centre(page).x,
    boards: halves(seas, 10),
    fleets: halves(inset(strip, GUTTER.x, 0), 2 * GUTTER.x),
    portraits,
    speech: [
      cutLeft(portraits[0], Math.min(heads.height, width * 0.4), 4)[1],
      cutRight(portraits[1], Math.min(heads.height, width * 0.4), 4)[0],
    ],
    banner,
    tally: null,
    message: rect(banner.x, bottom(banner) + 4, banner.width, bottom(top) - bottom(banner) - 6),
    controls: null,
    arsenal: page,
    log: halves(seas, 10)[1],
  };
}

/** The banner between both faces, with the log under them. */
function head(room: Rect, logHeight: number) {
  const [row, below] = cutTop(room, 42, 2);
  const [own, rest] = cutLeft(row, row.height, 4);
  const [banner, rival] = cutRight(rest, row.height, 4);
  const [message, body] = cutTop(below, logHeight, 2);
  const parts = { portraits: [rival, own] as const, banner: inset(banner, 0, 3), message };
  return {
    body,
    parts: { ...parts, horizon: bottom(message), vanishX: undefined, speech: null, tally: null, controls: null },
  };
}

function tall(room: Rect, { isEven, enlargement = 1 }: BattleNeeds): BattleLayout {
  const page = centred(inset(room, 8, 4), 560);
  const { body: seas, parts } = head(page, page.height > 700 ? 60 : 40);
  const share = isEven ? seas.height * 0.5 : Math.max(AIMED_BOARD / enlargement + GUTTER.y, seas.height * 0.63);
  const [enemy, lower] = cutTop(seas, Math.min(share, seas.width - GUTTER.x + GUTTER.y), 4);
  const [own, panels] = cutLeft(
    lower,
    Math.min((lower.height - GUTTER.y) * 1.3 + GUTTER.x, lower.width - 140 / enlargement),
    8,
  );
  return {
    ...parts,
    arsenal: page,
    log: lower,
    boards: [enemy, own],
    fleets: cutTop(panels, clamp(panels.height * 0.36, 52, 130), 4),
  };
}

function short(room: Rect, { isEven }: BattleNeeds): BattleLayout {
  const page = centred(inset(room, 6, 3), 960);
  const [enemy, rest] = cutLeft(
    page,
    Math.min((page.height - GUTTER.y) * 1.2 + GUTTER.x, page.width * (isEven ? 0.4 : 0.48)),
    8,
  );
  const { body: lower, parts } = head(rest, 40);
  const [own, panels] = cutLeft(lower, Math.min((lower.height - GUTTER.y) * 1.3 + GUTTER.x, lower.width - 136), 8);
  const fleets = cutTop(cutTop(panels, 4)[1], clamp(panels.height * 0.36, 52, 130), 4);
  return { ...parts, arsenal: rest, log: lower, horizon: page.y + GUTTER.y - 6, boards: [enemy, own], fleets };
}

export function layOutBattle(room: Rect, needs: BattleNeeds): BattleLayout {
  if (needs.shape === 'tall') return tall(room, needs);
  if (needs.shape === 'short') return short(room, needs);
  return hasControlsCorner(needs) ? stacked(room) : sideBySide(room);
}
