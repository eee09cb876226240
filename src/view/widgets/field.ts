// Field widget: the frame and the label round the mirror's real input.
// Takes a text field and a box; paints them, and tells the mirror where the input goes.
import type { TextField } from '../../game/shell/text-field';
import { centred, cutLeft, inset, type Rect } from '../layout/rect';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';
import { drawPanel } from './panel';

const STYLE = { size: 17, colour: colours.amber };

export function drawField(painter: Painter, field: TextField, box: Rect): void {
  const inner = centred(inset(box, 12, 0), box.width, 48);
  const [label, input] = cutLeft(inner, Math.min(inner.width * 0.5, textWidth(field.label, STYLE) + 1));
  drawPanel(painter, box, 'focus');
  writeIn(painter, field.label, label, STYLE);
  painter.regions.field = input;
}
