// The slanted plates that menu entries and headings are written on.
import type { Size } from '../../core/rules/coordinates';
import { blend, fill, glowing, stroke, type Art } from '../paint/art';
import { colours, faded } from '../theme';

const PLATES = {
  lit: { shades: ['#ffe7a3', colours.amber, '#f59e1f'], edge: colours.paper, flash: colours.paper },
  main: { shades: [colours.keyTop, colours.key, colours.panel], edge: colours.amber, flash: colours.amber },
  plain: { shades: [colours.key, colours.panelTop, colours.panel], edge: colours.keyEdge, flash: colours.cursor },
};

export function plateArt(size: Size, look: keyof typeof PLATES): Art {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  const { shades, edge, flash } = PLATES[look];
  const [slant, foot] = [Math.min(12, height * 0.2), height - 3];
  const strip = (from: number, to: number) => `M${from + slant} 1H${to + slant}L${to} ${foot}H${from}Z`;
  const face = strip(1, width - slant - 1);
  return {
    key: `plate ${look}`,
    width,
    height,
    margin: look === 'lit' ? 16 : 2,
    paint(pen) {
      pen.translate(0, 3);
      glowing(pen, look === 'lit' ? faded(colours.amber, 0.8) : 'transparent', 14, () =>
        fill(pen, face, look === 'lit' ? '#8a4a06' : colours.abyss),
      );
      pen.translate(0, -3);
      fill(pen, face, blend(pen.createLinearGradient(0, 0, 0, height), ...shades));
      stroke(pen, face, faded(edge, 0.75), 1.25);
      fill(pen, strip(1, 6), flash);
    },
  };
}
