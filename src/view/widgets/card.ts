// Card: a picture with a few words, beside a menu or as a page of its own.
// Takes a title, a paragraph and a board picture, each optional; paints them to suit the shape of the box.
import type { BoardPicture } from '../../game/shell/board-picture';
import type { PanelLook } from '../art/surfaces';
import { flatProjection, tiltedProjection } from '../layout/projection';
import { centred, cutBottom, cutLeft, cutTop, inset, type Rect } from '../layout/rect';
import { paragraphHeight, writeIn, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';
import { drawBoard } from './board';
import { drawPanel } from './panel';

export interface Card {
  readonly title?: string | undefined;
  readonly body: string;
  readonly picture?: BoardPicture | undefined;
}

const LEAST_PICTURE = 90;

/** The coach's figures need their labels, and the room of a flat board. */
const boardIn = (room: Rect, { sea, heat }: BoardPicture) =>
  (!heat && tiltedProjection(inset(room, 0, 6), sea, { least: 12, isLabelled: false })) ||
  flatProjection(room, sea, heat !== undefined);

export function drawCard(painter: Painter, { title, body, picture }: Card, box: Rect, look: PanelLook = 'plain'): void {
  const isRoomy = Math.min(box.width, box.height) > 240;
  const inner = inset(box, isRoomy ? 20 : 10, isRoomy ? 20 : 6);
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
      drawBoard(painter, picture, boardIn(art, picture));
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
