// The ways on from the result, as buttons that show their keys: the menu's entries, and then the shortcuts.
import { at, sum } from '../../core/lists';
import type { Button } from '../../game/input/actions';
import type { ShownPrompt } from '../../game/input/controls';
import { REMATCH_BUTTON, type WinnerScreen } from '../../game/match/splash/winner';
import { centred, cutLeft, cutTop, inset, rect, tiles, type Rect } from '../layout/rect';
import { textWidth, writeIn } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT, TOUCH_SIZE } from '../theme';
import { drawGlyph, drawKeycap, KEYCAP_HEIGHT, keycapWidth } from './keycap';
import { drawPanel } from './panel';

const WIDEST = 250;
/** A narrower button has its key under its label. */
const ONE_LINE_WIDTH = 165;
/** How much wider an entry is than a shortcut. */
const ENTRY_SHARE = 1.25;

interface Way {
  readonly label: string;
  readonly entry: string | null;
  readonly button: Button | null;
}

function drawWay(painter: Painter, { label, entry }: Way, glyph: string, box: Rect, isCurrent: boolean): void {
  const colour = isCurrent ? colours.amber : colours.text;
  const isRoomy = box.height > TOUCH_SIZE;
  const style = { size: (isRoomy ? 18 : 16) + (entry ? 4 : 0), font: entry ? 'display' : 'body', colour } as const;
  const face = inset(box, 4, 3);
  const width = Math.ceil(textWidth(label, style));
  drawPanel(painter, box, isCurrent ? 'focus' : 'key');
  if (!glyph) return void writeIn(painter, label, face, { ...style, align: 'centre' });
  const cap = keycapWidth(glyph);
  if (box.width >= ONE_LINE_WIDTH && cap + 10 + width <= face.width) {
    const [key, words] = cutLeft(centred(face, cap + 10 + width), cap, 10);
    drawKeycap(painter, glyph, centred(key, cap, KEYCAP_HEIGHT));
    return void writeIn(painter, label, words, style);
  }
  const [upper, lower] = cutTop(face, face.height / 2);
  writeIn(painter, label, upper, { ...style, size: SMALLEST_TEXT + 2, align: 'centre' });
  drawGlyph(painter, glyph, lower, colours.muted);
}

/** A box that is high enough for two rows has the entries on the lower one. */
export function drawResultButtons(
  painter: Painter,
  { menu, plan }: WinnerScreen,
  prompts: readonly ShownPrompt[],
  box: Rect,
): void {
  const gap = painter.display.shape === 'wide' ? 12 : 4;
  const entries = menu.entries.map(({ id, label }): Way => {
    const button = id === menu.current.id ? 'confirm' : id === 'rematch' ? REMATCH_BUTTON : null;
    return { label, entry: id, button };
  });
  const shortcuts = plan.shortcuts.map(({ label, button }): Way => ({ label, entry: null, button }));
  const rows = box.height >= 2 * TOUCH_SIZE ? [shortcuts, entries] : [[...entries, ...shortcuts]];
  tiles(box, 1, rows.length, gap).forEach((strip, row) => {
    const ways = at(rows, row);
    const shares = ways.map(({ entry }) => (entry ? ENTRY_SHARE : 1));
    const line = centred(strip, ways.length * WIDEST);
    const unit = (line.width - gap * (ways.length - 1)) / sum(shares);
    ways.forEach((way, place) => {
      const x = line.x + sum(shares.slice(0, place)) * unit + place * gap;
      const button = rect(Math.round(x), line.y, Math.floor(at(shares, place) * unit), line.height);
      const prompt = prompts.find((shown) => shown.button === way.button);
      drawWay(painter, way, prompt?.glyph ?? '', button, way.entry === menu.current.id);
      if (way.entry) painter.regions.entries.set(way.entry, button);
      if (way.button && prompt) painter.regions.prompts.set(way.button, button);
    });
  });
}
