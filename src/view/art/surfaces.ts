// Surfaces: the night sky behind everything, and the panels and keys on it.
// Takes sizes; gives art.
import { range } from '../../core/lists';
import type { Size } from '../../core/rules/coordinates';
import { blend, emblem, glowing, ring, stroke, TURN, type Art } from '../paint/art';
import { colours, faded } from '../theme';

/** The operations table: a pool of light with range rings. */
export function backdropArt({ width, height }: Size): Art {
  return {
    key: 'backdrop',
    isOpaque: true,
    width,
    height,
    paint(pen) {
      const [x, y, reach] = [width / 2, height * 0.45, Math.hypot(width, height) / 2];
      pen.fillStyle = blend(pen.createRadialGradient(x, y, 0, x, y, reach), colours.dusk, colours.deep, colours.abyss);
      pen.fillRect(0, 0, width + 1, height + 1);
      const faint = faded(colours.grid, 0.05);
      for (const step of range(7)) ring(pen, x, y, (reach * (step + 1)) / 7, faint, 1);
      for (const step of range(12)) {
        const [dx, dy] = [Math.cos((step * TURN) / 12) * reach, Math.sin((step * TURN) / 12) * reach];
        stroke(pen, `M${x + dx * 0.28} ${y + dy * 0.28}l${dx} ${dy}`, faded(colours.grid, 0.03), 1);
      }
    },
  };
}

const PANELS = {
  plain: { top: colours.panelTop, base: colours.panel, edge: colours.panelEdge, glow: 0 },
  focus: { top: '#37321f', base: colours.amberPanel, edge: colours.amber, glow: 10 },
  alarm: { top: '#3b1519', base: '#2a1016', edge: colours.hit, glow: 8 },
  tip: { top: '#0d2f52', base: '#0a2440', edge: colours.cursor, glow: 6 },
  key: { top: colours.keyTop, base: colours.key, edge: colours.keyEdge, glow: 0 },
};
export type PanelLook = keyof typeof PANELS;

export function panelArt(size: Size, look: PanelLook): Art {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  const { top, base, edge, glow } = PANELS[look];
  return {
    key: `panel ${look}`,
    width,
    height,
    margin: glow * 1.5,
    paint(pen) {
      pen.roundRect(0.75, 0.75, width - 1.5, height - 1.5, Math.min(10, height / 4));
      pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, height), top, base);
      glowing(pen, faded(edge, 0.45), glow, () => pen.fill());
      pen.strokeStyle = edge;
      pen.lineWidth = 1.5;
      pen.stroke();
    },
  };
}

const QUARTERS = { right: 0, down: 1, left: 2, up: 3 };
export type Heading = keyof typeof QUARTERS;

/** An arrowhead; with a shaft, the arrow on a key. */
export function arrowArt(heading: Heading, size: number, colour: string, hasShaft = false): Art {
  return emblem(`arrow ${heading} ${colour} ${hasShaft}`, size, (pen) => {
    pen.rotate((QUARTERS[heading] * TURN) / 4);
    stroke(pen, hasShaft ? 'M-36 0H34M6-28 36 0 6 28' : 'M-14-32 18 0-14 32', colour, 14);
  });
}
