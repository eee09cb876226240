// Overview: the whole of a large sea, with a box round the part in sight. A tap on it goes there.
// Takes a board picture, its frame and a box to take room from; paints the overview and gives the room that is left.
import type { BoardPicture } from '../../game/shell/board-picture';
import { chartArt } from '../art/chart';
import { boardArt } from '../art/water';
import { Projection } from '../layout/projection';
import { centred, cutLeft, cutTop, type Rect } from '../layout/rect';
import { isScrolled } from '../layout/viewport';
import { stroke } from '../paint/art';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';

const GAP = 8;

/** Where the sea is all in sight, or a small window has no room, there is none and the whole box is left. */
export function drawOverview(painter: Painter, picture: BoardPicture, shown: Projection, box: Rect): Rect {
  if (!isScrolled(shown, picture) || Math.min(box.width, box.height) <= GAP) return box;
  const { sea } = picture;
  const [room, rest] =
    box.height > box.width * 0.8
      ? cutTop(box, Math.min(box.height * 0.46, (box.width * sea.height) / sea.width + GAP), GAP)
      : cutLeft(box, Math.min(box.width * 0.42, (box.height * sea.width) / sea.height), GAP);
  const cell = Math.min(room.width / sea.width, room.height / sea.height);
  const water = centred(room, cell * sea.width, cell * sea.height);
  const frame = new Projection(water, sea.width, sea.height);
  const [width, height] = [shown.columns * cell, shown.rows * cell];

  painter.place(boardArt(frame, false));
  painter.stamp(chartArt(picture, cell), water);
  painter.stamp(
    {
      key: 'sight',
      width,
      height,
      margin: 2,
      paint: (pen) => stroke(pen, `M0 0h${width}v${height}H0Z`, colours.amber, 1.5),
    },
    frame.pointOf(shown.first.x, shown.first.y),
  );
  painter.regions.overviews.set(picture.id, frame);
  return rest;
}
