// One way to play as a card: its captains' faces over a battle, and its name on a plate.
import { at } from '../../core/lists';
import { LEVEL_CHARACTERS } from '../../core/rules/cast';
import type { Character } from '../../core/rules/characters';
import type { Entry } from '../../game/shell/menu';
import type { Sky } from '../../game/shell/screen';
import { posterArt, rimArt } from '../art/battle-poster';
import { faceArt } from '../art/captains';
import { plateArt } from '../art/plates';
import { centre, centred, cutBottom, cutLeft, cutTop, inset, tiles, type Rect } from '../layout/rect';
import { wave } from '../motion';
import { textWidth, writeIn, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT, timings } from '../theme';

interface Poster {
  readonly sky: Sky;
  readonly cast: readonly Character[];
}

const SOLO: Poster = { sky: 'dawn', cast: [LEVEL_CHARACTERS.admiral] };
/** By offer. */
const POSTERS: Readonly<Record<string, Poster>> = {
  voyage: { sky: 'aurora', cast: ['pinch', 'tusk', 'bosun'] },
  hotseat: { sky: 'clear', cast: ['inky', 'lily'] },
  online: { sky: 'aurora', cast: ['bosun', 'inky'] },
  watch: { sky: 'overcast', cast: ['finn', 'pinch'] },
  party: { sky: 'dawn', cast: ['pip', 'rivet', 'bosun', 'lily'] },
};

function drawCast(painter: Painter, cast: readonly Character[], room: Rect, isCurrent: boolean): void {
  const size = Math.floor(Math.min(room.height, (room.width / cast.length) * (cast.length > 2 ? 1.1 : 0.92)));
  tiles(centred(room, size * cast.length * 1.15), cast.length, 1).forEach((box, place) => {
    const art = faceArt(at(cast, place), size, isCurrent ? (place % 2 ? 'hurt' : 'gloating') : 'calm');
    const face = painter.stamp(art, { x: centre(box).x - size / 2, y: centre(box).y - size / 2 });
    const { y } = face;
    if (isCurrent) painter.decorate((now) => face.setY(y + painter.snap(wave(now, timings.pulse, place / 3) * 3)));
  });
}

function drawName(painter: Painter, { label, detail = '', isWarning }: Entry, plate: Rect, isCurrent: boolean): void {
  const ink = { colour: isCurrent ? colours.night : colours.text, isBare: true, align: 'centre' } as const;
  const [name, small] = cutBottom(inset(plate, plate.width > 150 ? 16 : 9, 3), detail ? 17 : 0);
  const style = {
    ...ink,
    font: 'display',
    size: Math.max(
      SMALLEST_TEXT,
      Math.round(Math.min(name.height * 0.62, name.width / (plate.height > 60 ? 8 : 10.6))),
    ),
  } as const;
  painter.stamp(plateArt(plate, isCurrent ? 'lit' : 'plain'), plate);
  if (detail || textWidth(label, { ...style, size: SMALLEST_TEXT }) <= name.width) writeIn(painter, label, name, style);
  else writeParagraph(painter, label, inset(name, 0, -2), { ...style, size: SMALLEST_TEXT, middle: true });
  const colour = isCurrent ? ink.colour : isWarning ? colours.hitText : colours.amber;
  writeIn(painter, detail, small, { ...ink, size: SMALLEST_TEXT, colour });
}

export function drawModeCard(painter: Painter, entry: Entry, box: Rect, isCurrent: boolean): void {
  const { sky, cast } = POSTERS[entry.id] ?? SOLO;
  const isStrip = box.width > box.height * 3.6;
  painter.regions.entries.set(entry.id, box);
  if (isStrip) {
    const [words, picture] = cutLeft(inset(box, 4), Math.max(190, box.width * 0.5));
    painter.stamp(posterArt(box, sky, 0.74), box);
    drawCast(painter, cast.slice(0, 2), cutLeft(picture, picture.width * 0.5)[0], isCurrent);
    painter.stamp(rimArt(box, isCurrent), box);
    return drawName(painter, entry, centred(words, words.width, 52), isCurrent);
  }
  const plateHeight = box.width > 150 ? (box.height > 300 ? 62 : 50) : 42;
  const [picture] = cutBottom(box, plateHeight - 12);
  const isLying = picture.width > picture.height * 2.2;
  const faces = isLying
    ? cutLeft(cutBottom(picture, 12)[0], picture.width * 0.58)[0]
    : cutLeft(cutTop(picture, picture.height * 0.52)[0], picture.width * (cast.length === 2 ? 0.72 : 1))[0];
  painter.stamp(posterArt(picture, sky, isLying ? 0.56 : 0), picture);
  painter.stamp(rimArt(picture, isCurrent), picture);
  drawCast(painter, cast, inset(faces, 8, 3 + picture.height * 0.025), isCurrent);
  drawName(painter, entry, inset(cutBottom(box, plateHeight)[1], -3, 0), isCurrent);
}
