// Islands screen: raises and floods squares of a draft's sea.
// Takes the draft, a cursor's moves, taps and drags; gives the draft its islands.
import { range } from '../../../core/lists';
import { isOnSea, type Coord } from '../../../core/rules/coordinates';
import { text } from '../../../core/text';
import { STEPS, type Button, type CellAction } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { Aim } from '../../shell/aim';
import { includesCell, type BoardPicture } from '../../shell/board-picture';
import { takeExit } from '../../shell/menu-screen';
import { ask } from '../../shell/question';
import { Screen, type Outline } from '../../shell/screen';
import type { Draft } from './draft';
import { previewOf } from './preview';

/** The squares after `from`, up to and including `to`. */
function lineBetween(from: Coord, to: Coord): Coord[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const between = (start: number, end: number, step: number) =>
    Math.round(start + ((end - start) * (step + 1)) / steps);
  return range(steps).map((step) => ({ x: between(from.x, to.x, step), y: between(from.y, to.y, step) }));
}

export class IslandsScreen extends Screen {
  readonly name = 'Islands';
  private readonly aim: Aim;
  /** Whether the pointer that is down is raising islands or flooding them. */
  private isRaising = true;

  constructor(readonly draft: Draft) {
    super();
    this.aim = new Aim(draft.rules.sea);
  }

  get picture(): BoardPicture {
    const { cursor, zoom } = this.aim;
    return { ...previewOf(this.draft.rules).picture, ships: [], cursor, zoom: zoom.level, takesDrags: true };
  }

  outline(): Outline {
    return {
      heading: text.editor.islands,
      notes: [text.editor.islandsHelp, this.draft.verdict],
      boards: [this.picture],
    };
  }

  prompts(): Prompt[] {
    return [
      { button: 'move', label: text.placement.move },
      {
        button: 'confirm',
        label: this.isIsland(this.aim.cursor) ? text.editor.flood : text.editor.raise,
        isImplied: true,
      },
      { button: 'clear', label: text.editor.floodAll },
      ...this.aim.zoom.prompts(),
      { button: 'back', label: text.common.done },
    ];
  }

  protected override press(button: Button): void {
    const { aim } = this;
    const { navigator, feedback } = this.draft.services;
    const step = STEPS[button];
    if (step) aim.moveBy(step);
    else if (button === 'confirm') this.set([aim.cursor], !this.isIsland(aim.cursor));
    else if (button === 'clear') this.floodAll();
    else if (!aim.zoom.press(button)) takeExit(button, { back: () => navigator.pop() }, feedback);
  }

  protected override pointAtCell({ cell, gesture }: CellAction): void {
    if (!isOnSea(cell, this.draft.rules.sea)) return;
    if (gesture === 'grab') this.isRaising = !this.isIsland(cell);
    if (gesture === 'grab') this.set([cell], this.isRaising);
    // A quick drag skips squares.
    if (gesture === 'drag') this.set(lineBetween(this.aim.cursor, cell), this.isRaising);
    this.aim.cursor = cell;
  }

  private isIsland(cell: Coord): boolean {
    return includesCell(this.draft.rules.sea.islands, cell);
  }

  private set(cells: readonly Coord[], isIsland: boolean): void {
    const others = this.draft.rules.sea.islands.filter((island) => !includesCell(cells, island));
    this.draft.change({ sea: { ...this.draft.rules.sea, islands: isIsland ? [...others, ...cells] : others } });
    this.draft.services.feedback.cue('rotate');
  }

  private floodAll(): void {
    const { draft } = this;
    const count = draft.rules.sea.islands.length + draft.submerged.length;
    if (count)
      ask(draft.services, () => ({
        heading: text.editor.floodQuestion({ count }),
        consequence: text.editor.floodConsequence,
        yes: text.editor.floodAll,
        act: () => {
          draft.removeAllIslands();
          draft.services.feedback.cue('rotate');
        },
      }));
  }
}
