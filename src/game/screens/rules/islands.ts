// Islands screen: raises and floods squares of a draft's sea.
// Takes the draft, a cursor's moves, taps and drags; gives the draft its islands.
import { isOnSea, sameCoord, type Coord } from '../../../core/rules/coordinates';
import * as text from '../../../core/text';
import { STEPS, type Button, type CellAction } from '../../input/actions';
import { Aim } from '../battle/aim';
import { includesCell, type BoardPicture } from '../board-picture';
import { takeExit } from '../menu-screen';
import { Screen, type Outline, type Prompt } from '../screen';
import type { Draft } from './draft';
import { previewOf } from './preview';

const words = text.editor;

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
    return { ...previewOf(this.draft.rules).picture, ships: [], cursor, zoom: zoom.level };
  }

  outline(): Outline {
    return { heading: words.islands, notes: [words.islandsHelp, this.draft.verdict], boards: [this.picture] };
  }

  prompts(): Prompt[] {
    return [
      { button: 'move', label: text.placement.move },
      { button: 'confirm', label: this.isIsland(this.aim.cursor) ? words.flood : words.raise, isImplied: true },
      { button: 'rotate', label: words.floodAll },
      ...this.aim.zoom.prompts(),
      { button: 'back', label: text.common.done },
    ];
  }

  protected override press(button: Button): void {
    const { aim } = this;
    const { navigator, feedback } = this.draft.services;
    const step = STEPS[button];
    if (step) aim.moveBy(step);
    else if (button === 'confirm') this.set(aim.cursor, !this.isIsland(aim.cursor));
    else if (button === 'rotate') this.replace([]);
    else if (!aim.zoom.press(button)) takeExit(button, { back: () => navigator.pop() }, feedback);
  }

  protected override pointAtCell({ cell, gesture }: CellAction): void {
    if (!isOnSea(cell, this.draft.rules.sea)) return;
    this.aim.cursor = cell;
    if (gesture === 'grab') this.isRaising = !this.isIsland(cell);
    if (gesture === 'grab' || gesture === 'drag') this.set(cell, this.isRaising);
  }

  private isIsland(cell: Coord): boolean {
    return includesCell(this.draft.rules.sea.islands, cell);
  }

  private set(cell: Coord, isIsland: boolean): void {
    const others = this.draft.rules.sea.islands.filter((island) => !sameCoord(island, cell));
    this.replace(isIsland ? [...others, cell] : others);
  }

  private replace(islands: readonly Coord[]): void {
    this.draft.change({ sea: { ...this.draft.rules.sea, islands } });
    this.draft.services.feedback.cue('rotate');
  }
}
