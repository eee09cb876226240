// A large face over its character's name, with arrows to turn to another where it is being picked.
import type { Character, Expression } from '../../core/rules/characters';
import { text } from '../../core/text';
import { pressOf } from '../../game/input/actions';
import { arrowArt } from '../art/surfaces';
import { centre, centred, cutBottom, cutLeft, cutRight, type Rect } from '../layout/rect';
import { writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { characterColours, colours, TOUCH_SIZE } from '../theme';
import { drawCard } from './card';
import { drawFace } from './portrait';

const LARGEST_FACE = 280;

export function drawLargeFace(
  painter: Painter,
  looks: { readonly character: Character; readonly expression: Expression },
  room: Rect,
  hasArrows = false,
): void {
  const caption = room.height > 200 ? 40 : 26;
  const size = Math.min(LARGEST_FACE, room.width - (hasArrows ? 2 * TOUCH_SIZE : 0), room.height - caption);
  const [face, name] = cutBottom(centred(room, size + 4 * TOUCH_SIZE, size + caption), caption);
  drawFace(painter, looks, centred(face, size), true);
  writeIn(painter, text.characters[looks.character].toUpperCase(), name, {
    size: caption * 0.8,
    font: 'display',
    colour: characterColours[looks.character],
    align: 'centre',
  });
  if (!hasArrows) return;
  const width = Math.max(TOUCH_SIZE, (face.width - size) / 2);
  const ends = [
    ['left', cutLeft(face, width)[0]],
    ['right', cutRight(face, width)[1]],
  ] as const;
  for (const [way, box] of ends) {
    painter.sprite(arrowArt(way, 34, colours.amber), centre(box));
    painter.regions.hotspots.push({ box, intent: pressOf(way) });
  }
}

/** Stands beside a menu while the current entry picks a character. */
export function drawFaceCard(painter: Painter, character: Character, body: string, box: Rect): void {
  const looks = { character, expression: 'calm' } as const;
  const isRoomy = box.height > LARGEST_FACE;
  const [face, words] = isRoomy ? cutBottom(box, 110, 8) : cutLeft(box, Math.min(box.height, box.width * 0.4), 8);
  if (isRoomy) drawLargeFace(painter, looks, face);
  else drawFace(painter, looks, face, false);
  drawCard(painter, { body }, words);
}
