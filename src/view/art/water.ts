// Water: the sea of a board, and the wavelets that drift across it.
// Takes sizes; gives art.
import { range } from '../../core/lists';
import { createRandom } from '../../core/random';
import type { Size } from '../../core/rules/coordinates';
import { isCharted } from '../layout/board-frame';
import { blend, glowing, stroke, type Art } from '../paint/art';
import { colours, faded, GRID_ALPHA } from '../theme';

/** The water with its grid and its rim, which is amber on the board that has the focus. */
export function seaArt(columns: number, rows: number, cell: number, hasFocus: boolean): Art {
  const [width, height] = [columns * cell, rows * cell];
  return {
    key: `sea ${cell} ${hasFocus}`,
    width,
    height,
    margin: hasFocus ? 22 : 2,
    paint(pen) {
      const outline = new Path2D();
      outline.roundRect(0, 0, width, height, 4);
      pen.fillStyle = blend(pen.createLinearGradient(0, 0, width * 0.7, height), colours.waterLight, colours.waterDark);
      glowing(pen, hasFocus ? faded(colours.amber, 0.5) : 'transparent', 16, () => pen.fill(outline));
      pen.fillStyle = faded(colours.grid, GRID_ALPHA);
      if (!isCharted(cell, columns * rows)) {
        for (let x = 1; x < columns; x++) pen.fillRect(x * cell, 0, 1, height);
        for (let y = 1; y < rows; y++) pen.fillRect(0, y * cell, width, 1);
      }
      pen.strokeStyle = hasFocus ? colours.amber : colours.keyEdge;
      pen.lineWidth = hasFocus ? 2 : 1.5;
      pen.stroke(outline);
    },
  };
}

/** One layer of wavelets. Each layer has its own scatter. */
export function wavesArt({ width, height }: Size, layer: number, wave: number): Art {
  return {
    key: `waves ${layer} ${wave}`,
    width,
    height,
    paint(pen) {
      const random = createRandom('waves', String(layer));
      for (const _ of range(Math.round((width * height) / (wave * wave * 14)))) {
        const length = wave * (0.6 + random() * 0.9);
        const [x, y] = [random() * (width - length * 1.6), 3 + random() * (height - 6)];
        const crest = `M${x} ${y}q${length / 2} ${-length / 4} ${length} 0q${length / 4} ${length / 9} ${length / 2} 0`;
        stroke(pen, crest, faded(colours.grid, 0.12 + random() * 0.2), 1.1);
      }
    },
  };
}
