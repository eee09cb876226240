// Card: a picture with a few words, beside a menu or as a page of its own.
// Takes a title, a paragraph and a board picture, each optional; paints them to suit the shape of the box.
import type { BoardPicture } from '../../game/shell/board-picture';
import type { PanelLook } from '../art/surfaces';
import { flatProjection, tiltedProjection, type Projection } from '../layout/projection';
import { centred, cutBottom, cutLeft, cutTop, inset, type Rect } from '../layout/rect';
import { paragraphHeight, writeIn, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';
import { drawBoard } from './board';
import { besideCounts } from './board-sonar';
import { drawPanel } from './panel';
import { keepHorizonAbove } from './squadron';

export interface Card {
  readonly title?: string | undefined;
  readonly body: string;
  readonly picture?: BoardPicture | undefined;
}

const LEAST_PICTURE = 90;
const LEAST_OPEN_SEA = 190;

/** In perspective if its squares would be `least` across. The coach's figures need their labels, and a flat board. */
export function drawSea(painter: Painter, picture: BoardPicture, room: Rect, least: number): Projection {
  const { sea, heat } = picture;
  const tilted = !heat && tiltedProjection(inset(room, 0, room.height * 0.04), sea, { least, isLabelled: false });
  return drawBoard(
    painter,
    picture,
    tilted || flatProjection(heat ? besideCounts(room, picture) : room, sea, heat !== undefined),
  ).projection;
}

/** With no panel behind it, and the horizon beyond its far edge. It leaves room for the masts of the far row. */
export function drawOpenSea(painter: Painter, picture: BoardPicture, room: Rect): void {
  const { water } = drawSea(painter, picture, cutTop(room, room.height * 0.06)[1], 8);
  keepHorizonAbove(painter, water);
}

/** A sentence or two in the middle of a panel. */
export function drawCaption(painter: Painter, words: string, box: Rect, look: PanelLook = 'plain'): void {
  drawPanel(painter, box, look);
  writeParagraph(painter, words, inset(box, 10, 2), {
    size: painter.display.shape === 'wide' ? 20 : 15,
    colour: look === 'alarm' ? colours.hitText : colours.text,
    align: 'centre',
    middle: true,
  });
}

/** Where there is room, the picture stands on the open sea, and only the words have a panel. */
export function drawCard(painter: Painter, card: Card, box: Rect, look: PanelLook = 'plain'): void {
  const { title, body, picture } = card;
  const needed = paragraphHeight(body, box.width - 40, { size: 19 }) + (title ? 38 : 0) + 28;
  const [sea, words] = cutBottom(box, Math.max(needed, box.height * 0.32), 10);
  if (!picture || picture.heat || sea.height < LEAST_OPEN_SEA) return drawPanelCard(painter, card, box, look);
  drawOpenSea(painter, picture, sea);
  drawPanelCard(painter, { title, body }, words, look);
}

function drawPanelCard(painter: Painter, { title, body, picture }: Card, box: Rect, look: PanelLook): void {
  const isRoomy = box.width > 240 && box.height > (picture ? 240 : 130);
  const inner = inset(box, isRoomy ? 20 : 10, isRoomy ? 14 : 6);
  const style = { size: isRoomy && box.width > 300 ? 19 : 16 };
  const titleHeight = title ? style.size * 2 : 0;
  const heightAt = (width: number) => titleHeight + paragraphHeight(body, width, style);
  drawPanel(painter, box, look);

  let words = inner;
  if (picture && inner.height >= LEAST_PICTURE) {
    const isLying = inner.width > inner.height * 1.35;
    // A fixed share for the words, so that the picture keeps its place from entry to entry.
    const [art, rest] = isLying
      ? cutLeft(inset(inner, 0, 4), Math.min(inner.height - 8, inner.width * (body.length > 110 ? 0.34 : 0.5)), 12)
      : cutBottom(
          inner,
          Math.max(
            Math.min(heightAt(inner.width), inner.height * 0.62),
            Math.min(titleHeight + style.size * 4, inner.height * 0.4),
            inner.height - inner.width - 12,
          ),
          12,
        );
    // The picture gives way before any word is cut off.
    if (titleHeight + paragraphHeight(body, rest.width, { size: SMALLEST_TEXT }) <= rest.height) {
      drawSea(painter, picture, art, 9);
      words = isLying ? centred(rest, rest.width, heightAt(rest.width)) : rest;
    }
  } else if (!title) {
    words = centred(inner, inner.width, heightAt(inner.width));
  }
  const [head, paragraph] = cutTop(words, titleHeight);
  if (title)
    writeIn(painter, title, head, {
      size: style.size + 4,
      font: 'display',
      colour: look === 'focus' ? colours.amber : colours.text,
    });
  writeParagraph(painter, body, paragraph, {
    ...style,
    colour: look === 'alarm' ? colours.hitText : title ? colours.muted : colours.text,
  });
}
