// Placement scene: the sea with the fleet on it, the list of ships, and a word on what to do.
// Takes the placement screen; draws it.
import { at } from '../../core/lists';
import * as text from '../../core/text';
import type { PlacementScreen } from '../../game/screens/placement/placement';
import { frameBoard, GUTTER } from '../layout/board-frame';
import { centred, cutLeft, cutTop, inset, type Rect } from '../layout/rect';
import { paragraphHeight, writeParagraph } from '../paint/lettering';
import { colours } from '../theme';
import { drawBoard } from '../widgets/board';
import { drawHeading } from '../widgets/heading';
import { drawMessage } from '../widgets/log';
import { drawRoster } from '../widgets/roster';
import { ScreenScene } from './screen-scene';

export class PlacementScene extends ScreenScene<PlacementScreen> {
  constructor() {
    super('Placement');
  }

  protected draw(): void {
    const { painter, screen } = this;
    const { picture } = screen;
    const [sea, side] = this.split(this.drawPrompts());
    const [note, roster] = cutTop(side, this.noteHeight(side), painter.display.shape === 'wide' ? 14 : 4);

    drawBoard(painter, picture, frameBoard(sea, picture.sea), true);
    if (screen.complaint) drawMessage(painter, { tone: 'refusal', text: screen.complaint }, note);
    else writeParagraph(painter, this.help, note, { size: this.noteSize, colour: colours.muted, middle: true });

    const offenders = new Set(screen.faults.flatMap((fault) => fault.ships));
    const ships = screen.editor.berths.map((_, ship) => ({
      type: at(screen.plan.rules.fleet, ship),
      offending: offenders.has(ship),
    }));
    drawRoster(painter, ships, screen.editor.selected, roster);
  }

  private get help(): string {
    return `${this.screen.explanation} ${text.placement.pointerHelp}`;
  }

  private get noteSize(): number {
    return this.painter.display.shape === 'wide' ? 18 : 14;
  }

  private noteHeight(side: Rect): number {
    return paragraphHeight(this.help, side.width, { size: this.noteSize }) + 6;
  }

  /** Draws the heading, and returns the rooms for the sea and for what goes with it. */
  private split(room: Rect): [Rect, Rect] {
    const { painter } = this;
    const { heading } = this.screen.outline();
    const square = (height: number) => height - GUTTER.y + GUTTER.x;
    if (painter.display.shape === 'tall') {
      const body = drawHeading(painter, heading, room, 560);
      const top = { ...body, y: body.y - 8, height: body.height + 12 };
      return cutTop(top, Math.min(body.width - GUTTER.x + GUTTER.y, Math.max(260, top.height - 160)), 6);
    }
    const isWide = painter.display.shape === 'wide';
    const page = isWide ? centred(inset(room, 24, 16), 1160, 760) : inset(room, 6, 3);
    const [sea, side] = cutLeft(page, Math.min(square(page.height), page.width * 0.56));
    return [sea, drawHeading(painter, heading, side)];
  }
}
