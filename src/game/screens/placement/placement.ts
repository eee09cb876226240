// Placement screen: a captain arranges the fleet. Faults are looked for only when they say that it is done.
// Takes the rules, randomness for shuffles and the exits; gives a legal layout to `finish`.
import { at } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { Coord } from '../../../core/rules/coordinates';
import { findFaults, type Fault, type Layout } from '../../../core/rules/layout';
import { randomLayout } from '../../../core/rules/random-layout';
import type { RuleSet } from '../../../core/rules/rule-set';
import * as text from '../../../core/text';
import type { Feedback } from '../../feedback';
import { STEPS, type Button, type CellAction, type EntryAction } from '../../input/actions';
import { calmMarks, type BoardPicture } from '../board-picture';
import { takeExit, type Exits } from '../menu-screen';
import { Screen, type Outline, type Prompt } from '../screen';
import { FleetEditor } from './fleet-editor';

export interface PlacementPlan {
  readonly rules: RuleSet;
  readonly random: Random;
  /** Given when two people share the screen. */
  readonly captain: string | null;
  readonly exits: Exits;
  readonly finish: (layout: Layout) => void;
}

const FAULTS_NAMED = 3;
const words = text.placement;

export class PlacementScreen extends Screen {
  readonly name = 'Placement';
  override readonly isCareful: boolean;
  readonly editor: FleetEditor;
  /** Ships that the last check found at fault. Each stays marked until it is put right. */
  private accused = new Set<number>();
  /** Where on the ship the pointer holds it, and whether that ship was selected already. */
  private grip: { readonly offset: Coord; readonly wasSelected: boolean } | null = null;

  constructor(
    readonly plan: PlacementPlan,
    private readonly feedback: Feedback,
  ) {
    super();
    this.isCareful = plan.captain !== null;
    this.editor = new FleetEditor(plan.rules, this.deal());
  }

  /** What still stands of the faults that the last check found. */
  get faults(): Fault[] {
    if (!this.accused.size) return [];
    return findFaults(this.plan.rules, this.editor.berths).filter((fault) =>
      fault.ships.every((ship) => this.accused.has(ship)),
    );
  }

  /** The faults in words, or `null` while there are none. */
  get complaint(): string | null {
    const { faults } = this;
    const more = faults.length > FAULTS_NAMED ? [words.moreFaults(faults.length - FAULTS_NAMED)] : [];
    return [...faults.slice(0, FAULTS_NAMED).map((fault) => fault.refusal.message), ...more].join(' ') || null;
  }

  get explanation(): string {
    return this.plan.rules.shipsMayTouch ? words.explanation : words.explanationApart;
  }

  get picture(): BoardPicture {
    const { sea, fleet } = this.plan.rules;
    const { berths, selected, anchor } = this.editor;
    const offenders = new Set(this.faults.flatMap((fault) => fault.ships));
    const ships = berths
      .map((berth, ship) => ({
        type: at(fleet, ship),
        berth,
        selected: ship === selected,
        offending: offenders.has(ship),
      }))
      .sort((a, b) => Number(a.selected) - Number(b.selected));
    return { id: 'fleet', label: text.board.own, sea, marks: calmMarks(sea), ships, isOpen: true, selection: anchor };
  }

  outline(): Outline {
    const { captain, rules } = this.plan;
    return {
      heading: captain ? words.headingFor(captain) : words.heading,
      notes: [this.complaint ?? this.explanation],
      boards: [this.picture],
      lists: [{ label: words.fleet, items: rules.fleet.map((ship) => words.ship(ship.name, ship.length)) }],
    };
  }

  prompts(): Prompt[] {
    return [
      { button: 'move', label: words.move },
      { button: 'next', label: words.nextShip },
      { button: 'rotate', label: words.rotate },
      { button: 'shuffle', label: words.shuffle },
      { button: 'confirm', label: text.common.done },
      { button: 'back', label: text.common.back },
    ];
  }

  protected override press(button: Button): void {
    const step = STEPS[button];
    if (step) this.edited(this.editor.moveBy(step) ? 'move' : 'refuse');
    else if (button === 'next') this.select(() => this.editor.selectNext());
    else if (button === 'rotate') this.rotate();
    else if (button === 'shuffle') this.shuffle();
    else if (button === 'confirm') this.finalise();
    else takeExit(button, this.plan.exits, this.feedback);
  }

  /** The rows of the fleet list are entries, with the ship's number as their id. */
  protected override pointAtEntry({ id, gesture }: EntryAction): void {
    if (gesture === 'tap') this.select(() => (this.editor.selected = Number(id)));
  }

  protected override pointAtCell({ cell, gesture }: CellAction): void {
    const { editor } = this;
    if (gesture === 'grab') this.grab(cell);
    if (gesture === 'drag' && this.grip) {
      if (editor.moveTo({ x: cell.x - this.grip.offset.x, y: cell.y - this.grip.offset.y })) this.edited('move');
    }
    if (gesture !== 'tap') return;
    if (!this.grip) {
      editor.centreOn(cell);
      this.edited('move');
    } else if (this.grip.wasSelected) {
      this.rotate();
    }
  }

  private grab(cell: Coord): void {
    const { editor } = this;
    const ship = editor.shipAt(cell);
    const wasSelected = ship === editor.selected;
    if (ship >= 0 && !wasSelected) this.select(() => (editor.selected = ship));
    this.grip = ship < 0 ? null : { offset: { x: cell.x - editor.berth.x, y: cell.y - editor.berth.y }, wasSelected };
  }

  private deal(): Layout {
    return unwrap(randomLayout(this.plan.rules, this.plan.random));
  }

  private select(change: () => void): void {
    change();
    this.feedback.cue('move');
    this.feedback.say(words.lying(this.editor.type.name, this.editor.berth.vertical));
  }

  private rotate(): void {
    this.editor.rotate();
    this.edited('rotate');
    this.feedback.say(words.lying(this.editor.type.name, this.editor.berth.vertical));
  }

  private shuffle(): void {
    this.editor.berths = this.deal();
    this.edited('shuffle');
    this.feedback.say(words.shuffled);
  }

  private edited(cue: 'move' | 'refuse' | 'rotate' | 'shuffle'): void {
    this.accused = new Set(this.faults.flatMap((fault) => fault.ships));
    this.feedback.cue(cue);
  }

  private finalise(): void {
    this.accused = new Set(findFaults(this.plan.rules, this.editor.berths).flatMap((fault) => fault.ships));
    const { complaint } = this;
    this.feedback.cue(complaint ? 'refuse' : 'confirm');
    if (complaint) this.feedback.say(complaint);
    else this.plan.finish(this.editor.berths);
  }
}
