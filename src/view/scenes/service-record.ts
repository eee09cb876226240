// Service record scene: a captain's table of games, beside a chart of missiles per win.
// Takes the service record screen; draws it.

import { at } from '../../core/lists';
import { text } from '../../core/text';
import type { ServiceRecordScreen, WinChart } from '../../game/menus/service-record';
import { bottom, cutBottom, cutLeft, cutTop, inset, rect, tiles, type Rect } from '../layout/rect';
import { disc, stroke, type Art } from '../paint/art';
import { write, writeIn, writeParagraph } from '../paint/lettering';
import { colours } from '../theme';
import { drawHeading } from '../widgets/heading';
import { drawPanel, drawTitledPanel } from '../widgets/panel';
import { ScreenScene } from './screen-scene';

const SMALL = { size: 14, colour: colours.muted };

/** Heights run from 0 at the bottom to 1 at the top. */
function lineArt(heights: readonly number[], { width, height }: Rect): Art {
  const points = heights.map(
    (share, place) =>
      [heights.length > 1 ? (width * place) / (heights.length - 1) : width / 2, height * (1 - share)] as const,
  );
  return {
    key: `line ${heights.join()}`,
    width,
    height,
    margin: 8,
    paint(pen) {
      stroke(pen, `M${points.join('L')}`, colours.cursor, 3);
      points.forEach(([x, y], place) => disc(pen, x, y, 5, place === points.length - 1 ? colours.amber : colours.text));
    },
  };
}

export class ServiceRecordScene extends ScreenScene<ServiceRecordScreen> {
  protected draw(): void {
    const { painter, screen } = this;
    const { chart } = screen;
    const body = drawHeading(painter, screen.outline().heading, this.drawPrompts());
    const [table, side] =
      painter.display.shape === 'tall' ? cutTop(body, body.height * 0.5, 10) : cutLeft(body, body.width * 0.5, 12);
    this.drawTable(table);
    if (chart) return this.drawChart(chart, drawTitledPanel(painter, side, chart.title));
    drawPanel(painter, side);
    writeParagraph(painter, text.service.noWins, side, { ...SMALL, size: 18, align: 'centre', middle: true });
  }

  private drawTable(box: Rect): void {
    const { painter } = this;
    const lines = [
      text.service.columns,
      ...this.screen.rows.map(({ against, games, wins, accuracy }) => [against, String(games), String(wins), accuracy]),
    ];
    const size = box.width > 420 ? 22 : 15;
    drawPanel(painter, box);
    tiles(inset(box, size, 4), 1, lines.length).forEach((row, line) => {
      const style = line === 0 ? SMALL : { size, colour: line === lines.length - 1 ? colours.amber : colours.text };
      if (line) painter.fill(rect(row.x, row.y, row.width, 1), colours.panelEdge, 0.5);
      tiles(row, 4, 1).forEach((cell, column) =>
        writeIn(painter, at(at(lines, line), column), cell, { ...style, align: column ? 'right' : 'left' }),
      );
    });
  }

  private drawChart({ wins }: WinChart, room: Rect): void {
    const { painter } = this;
    const counts = wins.map((win) => win.missiles);
    const [least, most] = [
      Math.floor((Math.min(...counts) - 1) / 10) * 10,
      Math.ceil((Math.max(...counts) + 1) / 10) * 10,
    ];
    const [upper, days] = cutBottom(inset(room, 8), 20, 8);
    const plot = cutLeft(upper, 36)[1];
    for (const share of [0, 0.5, 1]) {
      const y = bottom(plot) - plot.height * share;
      painter.fill(rect(plot.x, y, plot.width, 1), colours.panelEdge);
      write(painter, String(least + (most - least) * share), { x: plot.x - 10, y }, { ...SMALL, align: 'right' });
    }
    painter.stamp(
      lineArt(
        counts.map((count) => (count - least) / (most - least)),
        plot,
      ),
      plot,
    );
    writeIn(painter, at(wins, 0).day, cutLeft(days, 36)[1], SMALL);
    writeIn(painter, at(wins, wins.length - 1).day, days, { ...SMALL, align: 'right' });
  }
}
