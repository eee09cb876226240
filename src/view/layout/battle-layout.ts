// Battle layout: where the boards and panels of a battle go, on any screen. It is a pure function.
// Takes the room, the screen's shape and the player's arrangement; gives a box for each part.
import { clamp } from '../../core/lists';
import type { SettingValues } from '../../game/shell/settings';
import { SMALLEST_CELL, TOUCH_SIZE } from '../theme';
import { GUTTER } from './board-frame';
import type { Shape } from './display';
import { bottom, centred, cutBottom, cutLeft, cutRight, cutTop, inset, rect, type Rect } from './rect';

/** Each pair is the enemy's, then one's own. */
export interface BattleLayout {
  readonly boards: readonly [Rect, Rect];
  readonly fleets: readonly [Rect, Rect];
  readonly banner: Rect;
  /** The log, which gives way to a tip or a refusal. */
  readonly log: Rect;
  /** A panel for the prompts. Without one, they are a bar below the room. */
  readonly controls: Rect | null;
}

export interface BattleNeeds {
  readonly shape: Shape;
  readonly arrangement: SettingValues['arrangement'];
  readonly prompts: number;
  /** Both seas matter alike, as they do to a spectator. */
  readonly isEven: boolean;
}

const GAP = 16;
const PANEL_TITLE = 44;
const AIMED_BOARD = SMALLEST_CELL * 10;

/** More than a few prompts stand in two columns. */
export const promptRows = (prompts: number): number => (prompts > 5 ? Math.ceil(prompts / 2) : prompts);

function leftColumn(column: Rect, prompts: number) {
  const [banner, rest] = cutTop(column, column.height > 600 ? 132 : 112, GAP);
  const [log, controls] = cutBottom(rest, PANEL_TITLE + promptRows(prompts) * (TOUCH_SIZE + 2) + 6, GAP);
  return { banner, log, controls };
}

function stacked(room: Rect, { prompts, isEven }: BattleNeeds): BattleLayout {
  const page = centred(inset(room, room.width > 1000 ? 32 : 12, 12), 1320, 860);
  const water = Math.min((page.height - 2 * GUTTER.y - 10) * (isEven ? 0.5 : 0.61), page.width * 0.38);
  const side = Math.min(360, (page.width - water - GUTTER.x) / 2 - GAP);
  const [leftSide, rest] = cutLeft(page, side, GAP);
  const [middle, rightSide] = cutRight(rest, side, GAP);
  // The labels hang to the left, so the same is left free on the right where there is room: the water is centred.
  const seas = { ...middle, width: Math.max(water + GUTTER.x, middle.width - GUTTER.x) };
  const [enemy, own] = cutTop(seas, water + GUTTER.y, 10);
  const below = (box: Rect) => cutTop(box, GUTTER.y)[1];
  const [enemyFleet, ownFleet] = cutTop(rightSide, enemy.height, 10);
  return {
    boards: [enemy, own],
    fleets: [below(enemyFleet), below(ownFleet)],
    ...leftColumn(below(leftSide), prompts),
  };
}

function sideBySide(room: Rect, { prompts }: BattleNeeds): BattleLayout {
  const page = centred(inset(room, room.width > 1000 ? 24 : 8, 12), 1400, 860);
  const [leftSide, seas] = cutLeft(
    page,
    Math.min(320, page.width * 0.25, page.width - 2 * (AIMED_BOARD + GUTTER.x) - GAP),
    GAP / 2,
  );
  const columns = cutLeft(seas, seas.width / 2 - GAP / 4, GAP / 2);
  const height = Math.min(columns[0].width - GUTTER.x + GUTTER.y, page.height * 0.66);
  const split = (column: Rect) => {
    const [board, fleet] = cutTop(column, height, GAP);
    return [board, cutLeft(fleet, GUTTER.x)[1]] as const;
  };
  const [enemy, own] = [split(columns[0]), split(columns[1])];
  return {
    boards: [enemy[0], own[0]],
    fleets: [enemy[1], own[1]],
    ...leftColumn(cutTop(leftSide, GUTTER.y)[1], prompts),
  };
}

function tall(room: Rect, { isEven }: BattleNeeds): BattleLayout {
  const page = centred(inset(room, 8, 4), 560);
  const [banner, afterBanner] = cutTop(page, 36, 2);
  const [log, seas] = cutTop(afterBanner, page.height > 700 ? 60 : 40, 2);
  const share = isEven ? seas.height * 0.5 : Math.max(AIMED_BOARD + GUTTER.y, seas.height * 0.62);
  const [enemy, lower] = cutTop(seas, Math.min(share, seas.width - GUTTER.x + GUTTER.y), 4);
  const [own, panels] = cutLeft(lower, Math.min(lower.height - GUTTER.y + GUTTER.x, lower.width - 140), 8);
  const fleets = cutTop(panels, clamp(panels.height * 0.36, 52, 130), 4);
  return { boards: [enemy, own], fleets, banner, log, controls: null };
}

function short(room: Rect, { isEven }: BattleNeeds): BattleLayout {
  const page = centred(inset(room, 6, 3), 960);
  const width = Math.min(page.height - GUTTER.y + GUTTER.x, page.width * (isEven ? 0.4 : 0.48));
  const [enemy, rest] = cutLeft(page, width, 8);
  const [banner, afterBanner] = cutTop(rest, 36, 2);
  const [log, lower] = cutTop(afterBanner, 40, 2);
  const [own, panels] = cutLeft(lower, Math.min(lower.height - GUTTER.y + GUTTER.x, lower.width - 136), 8);
  const fleets = cutTop(
    rect(panels.x, panels.y + 4, panels.width, bottom(lower) - panels.y - 4),
    clamp(panels.height * 0.36, 52, 130),
    4,
  );
  return { boards: [enemy, own], fleets, banner, log, controls: null };
}

export function layOutBattle(room: Rect, needs: BattleNeeds): BattleLayout {
  if (needs.shape === 'tall') return tall(room, needs);
  if (needs.shape === 'short') return short(room, needs);
  return needs.arrangement === 'side-by-side' ? sideBySide(room, needs) : stacked(room, needs);
}
