// Panel: a framed box, with or without a title.
// Takes a box; paints the frame and gives the room inside it.
import { panelArt, type PanelLook } from '../art/surfaces';
import { cutTop, inset, type Rect } from '../layout/rect';
import { writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';

const ROOMY_WIDTH = 250;

export function drawPanel(painter: Painter, box: Rect, look: PanelLook = 'plain'): void {
  painter.stamp(panelArt(box, look), box);
}

/** Returns the room below the title. Small panels spend less on margins. */
export function drawTitledPanel(painter: Painter, box: Rect, title: string): Rect {
  const isRoomy = box.width >= ROOMY_WIDTH && box.height >= 140;
  drawPanel(painter, box);
  const [head, body] = cutTop(inset(box, isRoomy ? 20 : 7, isRoomy ? 8 : 3), isRoomy ? 34 : 20);
  writeIn(painter, isRoomy ? title.toUpperCase() : title, head, { size: isRoomy ? 15 : 14, colour: colours.muted });
  return body;
}
