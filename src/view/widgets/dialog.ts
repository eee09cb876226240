// Dialog: a large heading and a few choices, as the pause splash and questions have, beside a few ships where there is room.
// Takes a screen's outline and the room; paints them.
import type { Outline } from '../../game/shell/screen';
import { centred, cutLeft, cutTop, inset, type Rect } from '../layout/rect';
import { paragraphHeight, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, faded } from '../theme';
import { drawMenu, menuHeight } from './menu';
import { drawPanel } from './panel';
import { showSquadron } from './squadron';

export const HEADLINE = {
  font: 'display',
  colour: colours.amber,
  glow: faded(colours.amber, 0.4),
  align: 'centre',
  middle: true,
} as const;
export const ON_RIBBON = { font: 'display', colour: colours.night, isBare: true, align: 'centre' } as const;
const PADDING = 12;
const NOTE = { size: 18, align: 'centre' } as const;

export function drawDialog(painter: Painter, { heading, notes = [], menu }: Outline, page: Rect): void {
  if (!menu) return;
  const { shape } = painter.display;
  const [left, right] = cutLeft(centred(inset(page, 12, 6), 1040), Math.min(page.width, 1040) * 0.47, 16);
  const column = shape === 'tall' ? centred(inset(page, 12, 6), 520) : left;
  const note = notes.join(' ');
  const headline = { ...HEADLINE, size: heading.length > 12 ? 28 : shape === 'short' ? 40 : 52 };
  const titleHeight = paragraphHeight(heading.toUpperCase(), column.width - 2 * PADDING, headline) + 8;
  const wordsHeight = titleHeight + (note ? paragraphHeight(note, column.width - 2 * PADDING, NOTE) : 0) + 2 * PADDING;
  const blockHeight = wordsHeight + 14 + (shape === 'short' ? 0 : menuHeight(menu));

  // Ships take the other half of a wide screen, and otherwise whatever is spare above the words.
  const spare = Math.min(column.height - blockHeight, column.width * 0.8);
  const above = shape === 'wide' ? 0 : Math.max(0, spare);
  const [top, block] = cutTop(centred(column, column.width, above + blockHeight), above);
  const sea = shape === 'wide' ? right : top;
  showSquadron(painter, sea, 0.3);

  const [words, below] = cutTop(block, wordsHeight, 14);
  const [title, small] = cutTop(inset(words, PADDING), titleHeight);
  drawPanel(painter, words);
  writeParagraph(painter, heading.toUpperCase(), title, headline);
  writeParagraph(painter, note, small, NOTE);
  drawMenu(painter, menu, centred(shape === 'short' ? right : below, 520, menuHeight(menu)));
}
