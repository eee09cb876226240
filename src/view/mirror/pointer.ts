// Pointer: mouse, finger and screen-reader clicks on the mirror become actions.
// Takes the mirror's root, its grids and what each element stands for; gives actions to the engine.
import { sameCoord, type Coord } from '../../core/rules/coordinates';
import { pressOf, type Action, type CellAction, type Device, type Intent } from '../../game/input/actions';
import type { Point } from '../layout/rect';
import type { Grids, Spot } from './grids';

/** How far a finger or a wheel goes to scroll a menu by one entry. */
const SCROLL_STEP = 44;
/** A press that slips less than this is still a tap. */
const SLIP = 9;
/** On a menu, a finger that goes further up or down than this is swiping. */
const SWIPE = 15;

interface Touch {
  readonly id: number;
  readonly start: Point;
  /** The button or entry that it went down on, until it swipes. */
  control: Element | null;
  spot: Spot | null;
  y: number;
  hasMoved: boolean;
}

const clientPoint = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
const isText = (target: EventTarget | null) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
const isOnMenu = (event: Event) => event.target instanceof Element && event.target.closest('[role=menu]') !== null;

export class Pointer {
  /** What a click on each element means. */
  readonly intents = new WeakMap<EventTarget, Intent>();
  private device: Device = 'mouse';
  private touch: Touch | null = null;
  private hovered: Coord | null = null;
  /** The finger has acted already, so the click that the browser may make of it must not. */
  private isClickSpent = false;
  private isSecondClick = false;
  private wheeled = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly grids: Grids,
    private readonly dispatch: (action: Action) => void,
  ) {
    root.addEventListener('pointerdown', (event) => this.down(event));
    root.addEventListener('click', (event) => this.click(event));
    root.addEventListener('contextmenu', (event) => this.rightClick(event));
    root.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    root.addEventListener('mousedown', (event) => {
      this.isSecondClick = this.device === 'mouse' && event.detail === 2;
      // The focus follows the game's cursor, not the mouse.
      if (!isText(event.target)) event.preventDefault();
    });
    addEventListener('pointermove', (event) => this.move(event));
    addEventListener('pointerup', (event) => this.up(event));
    addEventListener('pointercancel', () => (this.touch = null));
  }

  private send(intent: Intent): void {
    this.dispatch({ ...intent, device: this.device, isSecondClick: this.isSecondClick });
  }

  /** Under a pinch zoom Safari measures from the corner of what is in view, and not from the page's. */
  private inMirror({ x, y }: Point): Point {
    const { left, top } = this.root.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  /** The button or entry round an event's target: the browser's translation wraps their words in further elements. */
  private controlOf(target: EventTarget | null): Element | null {
    if (!(target instanceof Element)) return null;
    return this.intents.has(target) ? target : this.controlOf(target.parentElement);
  }

  /** On an overview, going down and dragging both jump there, and nothing else counts. */
  private sendCell(spot: Spot | null, gesture: CellAction['gesture']): void {
    if (!spot) return;
    const { board, cell, isOverview } = spot;
    if (!isOverview) this.send({ kind: 'cell', board, cell, gesture });
    else if (gesture === 'grab' || gesture === 'drag') this.send({ kind: 'cell', board, cell, gesture: 'jump' });
  }

  private down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const { target, pointerId: id } = event;
    const control = this.controlOf(target);
    const spot = control || isText(target) ? null : this.grids.spotAt(this.inMirror(clientPoint(event)));
    this.device = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    this.touch = { id, control, spot, start: clientPoint(event), y: event.clientY, hasMoved: false };
    this.isClickSpent = this.device === 'touch' && Boolean(control ?? spot);
    this.isSecondClick = false;
    this.sendCell(spot, 'grab');
  }

  private move(event: PointerEvent): void {
    const { touch } = this;
    if (!touch) return event.pointerType === 'mouse' ? this.hover(event) : undefined;
    const isSlip = !touch.hasMoved && Math.hypot(event.clientX - touch.start.x, event.clientY - touch.start.y) < SLIP;
    if (event.pointerId !== touch.id || isSlip) return;
    const spot = touch.spot && this.grids.spotOn(touch.spot, this.inMirror(clientPoint(event)));
    if (spot && touch.spot && !sameCoord(spot.cell, touch.spot.cell)) {
      touch.hasMoved = true;
      if (this.grids.pan(touch.spot, spot.cell)) return;
      touch.spot = spot;
      this.sendCell(spot, 'drag');
    } else if (this.device === 'touch' && isOnMenu(event)) this.swipe(touch, touch.y - event.clientY);
  }

  /** The list follows the finger: the cursor goes to the nearest entry that is out of sight, and so has no box. */
  private swipe(touch: Touch, upwards: number): void {
    if (Math.abs(upwards) >= SWIPE) touch.control = null;
    if (Math.abs(upwards) < SCROLL_STEP) return;
    touch.y -= Math.sign(upwards) * SCROLL_STEP;
    const entries = [...this.root.querySelectorAll<HTMLElement>('[role=menuitem]')];
    const current = entries.findIndex((entry) => entry.hasAttribute('aria-current'));
    let hidden = current;
    while (entries[hidden]?.style.height) hidden += Math.sign(upwards);
    if (entries[hidden]) this.send({ kind: 'scroll', step: hidden - current });
  }

  /** A finger acts here and not on its click, which Chromium leaves out for a tap that follows a flick. */
  private up(event: PointerEvent): void {
    const { touch } = this;
    if (event.pointerId !== touch?.id) return;
    this.touch = null;
    const under = this.device === 'touch' ? document.elementFromPoint(event.clientX, event.clientY) : null;
    const intent = touch.control && this.controlOf(under) === touch.control && this.intents.get(touch.control);
    if (intent) this.send(intent);
    else if (!touch.hasMoved) this.sendCell(touch.spot, 'tap');
  }

  private hover(event: PointerEvent): void {
    const control = this.controlOf(event.target);
    const intent = control && this.intents.get(control);
    const spot = this.grids.spotAt(this.inMirror(clientPoint(event)));
    const cell = spot?.cell ?? null;
    const isNewCell = cell && !(this.hovered && sameCoord(cell, this.hovered));
    const isNewEntry = intent?.kind === 'entry' && isOnMenu(event) && !control?.hasAttribute('aria-current');
    this.hovered = cell;
    if (isNewCell || isNewEntry) this.device = 'mouse';
    if (isNewEntry) this.send({ ...intent, gesture: 'hover' });
    else if (isNewCell) this.sendCell(spot, 'hover');
  }

  private click(event: MouseEvent): void {
    const { target } = event;
    const control = this.controlOf(target);
    const intent = control && this.intents.get(control);
    const isFromPointer = event.detail > 0;
    const isSpent = isFromPointer && this.isClickSpent;
    this.isClickSpent = false;
    if (isSpent) return event.preventDefault();
    if (!isFromPointer) [this.device, this.isSecondClick] = ['mouse', false];
    if (intent) return this.send(intent);
    // A screen reader clicks a square with no pointer going down or up.
    const square = !isFromPointer && target instanceof Element && target.closest('[role=gridcell]');
    if (!square) return;
    const spot = this.grids.spots.get(square) ?? null;
    this.sendCell(spot, 'grab');
    this.sendCell(spot, 'tap');
  }

  /** On a board that is drawn on, a mouse's other button pencils a square or turns a ship. */
  private rightClick(event: MouseEvent): void {
    const spot = this.grids.spotAt(this.inMirror(clientPoint(event)));
    if (!spot || !this.grids.takesDrags(spot)) return;
    event.preventDefault();
    if (event.button !== 2) return;
    [this.device, this.isSecondClick] = ['mouse', false];
    this.sendCell(spot, 'hover');
    this.send(pressOf('rotate'));
  }

  private wheel(event: WheelEvent): void {
    // It would scroll the page round an iframe. Zooming, and moving about once zoomed, stay the browser's.
    if (!event.ctrlKey && (visualViewport?.scale ?? 1) <= 1) event.preventDefault();
    if (!isOnMenu(event) || event.ctrlKey) return;
    this.wheeled += event.deltaY;
    if (Math.abs(this.wheeled) < SCROLL_STEP) return;
    this.device = 'mouse';
    this.send({ kind: 'scroll', step: Math.sign(this.wheeled) });
    this.wheeled = 0;
  }
}
