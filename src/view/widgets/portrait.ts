// A captain's face with their name, and the bubble that they speak in.
import { clamp } from '../../core/lists';
import type { Portrait } from '../../game/match/battle/portrait';
import { faceArt } from '../art/captains';
import { bubbleArt } from '../art/surfaces';
import { centre, centred, cutLeft, cutRight, cutTop, inset, right, type Rect } from '../layout/rect';
import { wave } from '../motion';
import { paragraphHeight, textWidth, writeIn, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { characterColours, colours, SMALLEST_TEXT } from '../theme';

const CAPTION = 46;
const TAIL = 10;

function split(
  box: Rect,
  isOnRight: boolean,
): { face: Rect; caption: Rect | null; align: 'left' | 'centre' | 'right' } {
  if (box.width < box.height * 1.3) {
    if (box.height < 2 * CAPTION) return { face: box, caption: null, align: 'centre' };
    const [top, caption] = cutTop(box, box.height - CAPTION);
    const size = Math.min(top.width, top.height);
    return { face: centred(top, size, size), caption, align: 'centre' };
  }
  const size = Math.min(box.height, box.width * 0.4);
  const [face, words] = isOnRight ? cutRight(box, size, 10).toReversed() : cutLeft(box, size, 10);
  return {
    face: centred(face ?? box, size, size),
    caption: centred(words ?? box, box.width, CAPTION),
    align: isOnRight ? 'right' : 'left',
  };
}

/** It bobs while it is lively, as when its captain speaks. */
export function drawFace(
  painter: Painter,
  { character, expression }: Pick<Portrait, 'character' | 'expression'>,
  box: Rect,
  isLively: boolean,
): void {
  const size = Math.min(box.width, box.height);
  const image = painter.stamp(faceArt(character, size, expression), centred(box, size, size));
  const { y } = image;
  if (isLively) painter.decorate((now) => image.setY(y + painter.snap(wave(now, 700) * Math.min(3, size * 0.03))));
}

/** The name stands under the face or beside it, as the box allows. Returns the face's box. */
export function drawPortrait(
  painter: Painter,
  { character, expression, name, rank, line }: Portrait,
  box: Rect,
  isOnRight: boolean,
): Rect {
  const { face, caption, align } = split(box, isOnRight);
  drawFace(painter, { character, expression }, face, line !== null);
  if (!caption) return face;
  const [title, small] = cutTop(caption, rank ? 27 : CAPTION);
  writeIn(painter, name.toUpperCase(), title, {
    size: 24,
    font: 'display',
    colour: characterColours[character],
    align,
  });
  writeIn(painter, rank ?? '', small, { size: 15, colour: colours.muted, align });
  return face;
}

/** Its tail points at the face. */
export function drawSpeech(painter: Painter, { line }: Portrait, room: Rect, face: Rect): void {
  if (!line) return;
  const isBeside = centre(face).y > room.y;
  const isFromRight = centre(face).x > centre(room).x;
  const most = !isBeside ? room : isFromRight ? cutRight(room, TAIL)[0] : cutLeft(room, TAIL)[1];
  const style = {
    size: painter.display.shape === 'wide' ? 17 : SMALLEST_TEXT,
    colour: colours.night,
    isBare: true,
    align: 'centre',
    middle: true,
  } as const;
  // A bubble that stands for the log covers all of it.
  const width =
    isBeside && face.height < room.height * 1.2
      ? most.width
      : isBeside
        ? Math.min(most.width, textWidth(line, style) + 26)
        : most.width;
  const height = isBeside
    ? clamp(paragraphHeight(line, width - 20, style) + 14, Math.min(most.height, 52), most.height)
    : most.height;
  const box = centred({ ...most, x: isFromRight ? right(most) - width : most.x, width }, width, height);
  const tip = isBeside
    ? { x: isFromRight ? width + TAIL : -TAIL, y: height * 0.6 }
    : { x: centre(face).x - box.x, y: -TAIL * 0.7 };
  painter.stamp(bubbleArt(box, tip), box);
  writeParagraph(painter, line, inset(box, 10, 1), style);
}
