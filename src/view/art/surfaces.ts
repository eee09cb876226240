// Panels, keys, ribbons and speech bubbles: what words are written on.
import type { Point } from '../layout/rect';
import { clamp, range } from '../../core/lists';
import type { Size } from '../../core/rules/coordinates';
import { blend, emblem, fill, glowing, stroke, TURN, type Art } from '../paint/art';
import { colours, faded, PANEL_ALPHA } from '../theme';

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
      pen.fillStyle = blend(
        pen.createLinearGradient(0, 0, 0, height),
        faded(top, PANEL_ALPHA),
        faded(base, PANEL_ALPHA),
      );
      glowing(pen, faded(edge, 0.45), glow, () => pen.fill());
      pen.strokeStyle = edge;
      pen.lineWidth = 1.5;
      pen.stroke();
    },
  };
}

const RIBBONS = {
  call: ['#ffdf8a', colours.amber, '#f59e1f'],
  alarm: ['#ff6a55', '#d81f1f', '#8f1010'],
  quiet: [colours.keyTop, colours.key, colours.panel],
};

/** A slanted band for a few loud words. */
export function ribbonArt(size: Size, look: keyof typeof RIBBONS): Art {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  const slant = height * 0.24;
  const band = `M${slant + 3} 3H${width - 3}L${width - slant - 3} ${height - 3}H3Z`;
  return {
    key: `ribbon ${look}`,
    width,
    height,
    margin: 6,
    paint(pen) {
      const paint = blend(pen.createLinearGradient(0, 0, 0, height), ...RIBBONS[look]);
      stroke(pen, band, faded(colours.abyss, 0.55), 12);
      stroke(pen, band, look === 'quiet' ? colours.keyEdge : paint, 6);
      if (look === 'quiet') stroke(pen, band, paint, 3);
      fill(pen, band, paint);
    },
  };
}

/** `tip` is the end of its tail, from its top left corner. */
export function bubbleArt(size: Size, tip: Point): Art {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  return {
    key: `bubble ${Math.round(tip.x)} ${Math.round(tip.y)}`,
    width,
    height,
    margin: 12,
    paint(pen) {
      const [x, y] = [clamp(tip.x, 14, width - 14), clamp(tip.y, 12, height - 12)];
      pen.roundRect(0, 0, width, height, 12);
      pen.fillStyle = colours.paper;
      pen.fill();
      fill(
        pen,
        tip.y < 0
          ? `M${x - 10} ${y}L${tip.x} ${tip.y} ${x + 10} ${y}Z`
          : `M${x} ${y - 14}L${tip.x} ${tip.y} ${x} ${y + 8}Z`,
        colours.paper,
      );
    },
  };
}

/** A dark band across the screen, with each captain's colour flooding in from a side. */
export function versusArt({ width, height }: Size, left: string, right: string): Art {
  return {
    key: `versus ${left} ${right}`,
    width,
    height,
    paint(pen) {
      fill(pen, `M0 0H${width}V${height}H0Z`, faded(colours.abyss, 0.93));
      for (const [colour, edge] of [
        [left, 0],
        [right, width],
      ] as const) {
        const flood = (alpha: number) =>
          blend(pen.createLinearGradient(edge, 0, width / 2, 0), faded(colour, alpha), faded(colour, 0));
        fill(pen, `M${edge} 0H${width / 2}V${height}H${edge}Z`, flood(0.4));
        for (const streak of range(9))
          stroke(
            pen,
            `M${edge} ${(height * (streak + 0.5)) / 9}L${width / 2} ${height * (0.3 + streak * 0.02)}`,
            flood(0.14),
            height / 40,
          );
        stroke(pen, `M${edge} 2H${width / 2}M${edge} ${height - 2}H${width / 2}`, colour, 4);
      }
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
