// Placement screen: a captain arranges the fleet. Faults are looked for only when they say that it is done.
// Takes the rules, randomness for shuffles and the exits; gives a legal layout to `finish`.
import { at } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { refuse, unwrap } from '../../../core/result';
import type { Coord } from '../../../core/rules/coordinates';
import { explainTraits, traitsOf } from '../../../core/rules/fleet-text';
import { checkLayout, findFaults, type Fault, type Layout } from '../../../core/rules/layout';
import { makeBerth } from '../../../core/rules/layout-text';
import { randomLayout } from '../../../core/rules/random-layout';
import type { RuleSet } from '../../../core/rules/rule-set';
import type { Mark } from '../../../core/rules/view';
import { inRow, shipName, shownName, text } from '../../../core/text';
import type { FleetDraft } from '../../career/drafts';
import { STEPS, type Button, type CellAction, type EntryAction } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { calmMarks, type BoardPicture } from '../../shell/board-picture';
import type { Badge, Cue, Feedback } from '../../shell/feedback';
import { Menu } from '../../shell/menu';
import { takeExit, type Exits } from '../../shell/menu-screen';
import { Screen, type Outline, type Sky } from '../../shell/screen';
import { TextField, TYPED_PLAY_LIMIT, typingPrompts } from '../../shell/text-field';
import { Zoom } from '../../shell/zoom';
import { FleetEditor } from './fleet-editor';

export interface PlacementPlan {
  readonly sky: Sky;
  readonly rules: RuleSet;
  readonly random: Random;
  /** Given when two people share the screen. */
  readonly captain: string | null;
  /** In place of a fleet dealt at random. */
  readonly initial?: Layout | null;
  /** This captain's own from an earlier game, which one press brings back. */
  readonly lastFleet?: Layout | null;
  /** Work to take up again. It goes before `initial`. */
  readonly draft?: FleetDraft | null;
  /** Hears each change that the player makes. */
  readonly edited?: (draft: FleetDraft) => void;
  readonly exits: Exits;
  readonly backLabel?: () => string;
  /** The pause menu holds something that matters before placing, so it has a prompt. */
  readonly offersMenu?: boolean;
  readonly badges?: () => readonly Badge[];
  /** In place of the usual words on where ships may lie. */
  readonly advice?: () => string | null;
  /** Hears each legal layout that is on show. */
  readonly shown?: (layout: Layout) => void;
  readonly finish: (layout: Layout) => void;
}

const FAULTS_NAMED = 3;
/** A fleet this small is all in sight in the list, so a finger needs no button for the next ship. */
const SHORT_LIST = 5;

export class PlacementScreen extends Screen {
  readonly name = 'Placement';
  override readonly isCareful: boolean;
  override readonly awaitsStart = true;
  readonly editor: FleetEditor;
  private readonly zoom: Zoom;
  private readonly marks: readonly Mark[];
  private readonly roster: Menu;
  /** Ships that the last check found at fault. Each stays marked until it is put right. */
  private accused = new Set<number>();
  /** Why the last typed entry, or the last try to finish, was refused. */
  private refusal: string | null = null;
  /** Where on the ship the pointer holds it, and whether that ship was selected already. */
  private grip: { readonly offset: Coord; readonly wasSelected: boolean } | null = null;
  /** The ships that the open field has yet to ask for. */
  private untyped: readonly number[] = [];

  constructor(
    readonly plan: PlacementPlan,
    private readonly feedback: Feedback,
  ) {
    super();
    const { sea, fleet } = plan.rules;
    // With a rival in the game it opens at their pace, and a press meant for the last screen would settle the fleet.
    this.isCareful = plan.captain !== null || plan.shown !== undefined;
    this.editor = new FleetEditor(plan.rules, plan.initial ?? this.deal());
    if (plan.draft) this.editor.restore(plan.draft);
    this.zoom = new Zoom(sea);
    this.marks = calmMarks(sea);
    const entries = () =>
      fleet.map((type, ship) => ({
        id: String(ship),
        label: inRow([
          shipName(type),
          text.placement.squares({ length: type.length }),
          ...traitsOf(type),
          ...(!this.editor.berths[ship] ? [text.placement.notPlaced] : []),
        ]),
      }));
    this.roster = new Menu(entries, feedback);
    this.reportLayout();
  }

  override get badges(): readonly Badge[] {
    return this.plan.badges?.() ?? [];
  }

  /** The ships that are still at fault as the last check found them. */
  get offenders(): ReadonlySet<number> {
    return new Set(this.faults.flatMap((fault) => fault.ships));
  }

  /** What is wrong, in words, or `null` while nothing is. */
  get complaint(): string | null {
    const { faults } = this;
    const more =
      faults.length > FAULTS_NAMED ? [text.placement.moreFaults({ count: faults.length - FAULTS_NAMED })] : [];
    return (
      this.refusal ??
      ([...faults.slice(0, FAULTS_NAMED).map((fault) => fault.refusal.message), ...more].join(' ') || null)
    );
  }

  /** The mirror is worked with keys, so it is not told to drag. */
  explanation(isPointing = false): string {
    const { editor, field, plan } = this;
    if (field && !this.untyped.length) return text.placement.allTyped;
    if (field) return text.placement.typeHelp({ ship: shipName(editor.type), length: editor.type.length });
    if (editor.isAshore) return text.placement.launchHelp({ ship: shipName(editor.type) });
    const rule = plan.rules.shipsMayTouch ? text.placement.explanation : text.placement.explanationApart;
    return `${plan.advice?.() || explainTraits(editor.type) || rule} ${isPointing ? text.placement.pointerHelp : text.placement.buttonHelp}`;
  }

  override get sky(): Sky {
    return this.plan.sky;
  }

  get picture(): BoardPicture {
    const { marks, offenders } = this;
    const { sea, fleet } = this.plan.rules;
    const { berths, selected, anchor } = this.editor;
    const ships = berths
      .flatMap((berth, ship) =>
        berth ? [{ type: at(fleet, ship), berth, selected: ship === selected, offending: offenders.has(ship) }] : [],
      )
      .sort((a, b) => Number(a.selected) - Number(b.selected));
    return {
      id: 'fleet',
      label: text.board.own,
      sea,
      marks,
      ships,
      isOpen: true,
      selection: anchor,
      zoom: this.zoom.level,
      takesDrags: this.grip !== null,
    };
  }

  /** Every ship has been typed and the field is empty, so Enter means that the fleet is done. */
  private get isTypedOut(): boolean {
    return !this.untyped.length && !this.field?.value.trim();
  }

  private get faults(): Fault[] {
    if (!this.accused.size) return [];
    return findFaults(this.plan.rules, this.editor.berths).filter((fault) =>
      fault.ships.every((ship) => this.accused.has(ship)),
    );
  }

  outline(): Outline {
    const { captain } = this.plan;
    this.roster.select(String(this.editor.selected));
    return {
      heading: captain ? text.placement.headingFor({ name: shownName(captain) }) : text.placement.heading,
      notes: [this.complaint ?? this.explanation()],
      boards: [this.picture],
      menu: this.roster,
    };
  }

  prompts(): Prompt[] {
    if (this.field) return typingPrompts(this.isTypedOut ? text.common.done : text.placement.place);
    return [
      { button: 'move', label: text.placement.move },
      { button: 'next', label: text.placement.nextShip, isImplied: this.editor.berths.length <= SHORT_LIST },
      { button: 'rotate', label: text.placement.rotate },
      { button: 'shuffle', label: text.placement.shuffle },
      ...(this.plan.lastFleet ? [{ button: 'hint', label: text.placement.lastFleet } as const] : []),
      { button: 'clear', label: text.placement.clear },
      { button: 'type', label: text.battle.type },
      ...this.zoom.prompts(),
      { button: 'confirm', label: text.common.done },
      { button: 'back', label: this.plan.backLabel?.() ?? text.common.back },
      ...(this.plan.offersMenu ? [{ button: 'pause', label: text.battle.menu } as const] : []),
    ];
  }

  override forgetWords(): void {
    this.refusal = null;
  }

  protected override press(button: Button): void {
    const { editor, field } = this;
    const { lastFleet } = this.plan;
    const step = STEPS[button];
    this.refusal = null;
    if (field && button === 'confirm') this.placeTyped(field);
    else if (field) this.field = null;
    else if (step) this.move(step);
    else if (button === 'next') this.change('move', () => editor.selectNext());
    else if (button === 'rotate') this.change('rotate', () => editor.rotate());
    else if (button === 'shuffle') this.change('shuffle', () => (editor.berths = this.deal()), text.placement.shuffled);
    else if (button === 'hint' && lastFleet)
      this.change('shuffle', () => (editor.berths = lastFleet), text.placement.recalled);
    else if (button === 'clear') this.change('shuffle', () => editor.clear(), text.placement.cleared);
    else if (button === 'type') this.startTyping();
    else if (button === 'confirm') this.finalise();
    else if (!this.zoom.press(button)) takeExit(button, this.plan.exits, this.feedback);
  }

  protected override pointAtEntry({ id, gesture }: EntryAction): void {
    if (gesture === 'tap') this.change('move', () => (this.editor.selected = Number(id)));
  }

  protected override scroll(step: number): void {
    const { editor } = this;
    if (editor.selected + step in editor.berths) this.change('move', () => (editor.selected += step));
  }

  protected override pointAtCell({ cell, gesture }: CellAction): void {
    const { editor, grip } = this;
    if (gesture === 'grab') this.grab(cell);
    else if (gesture === 'drag' && grip && editor.moveTo({ x: cell.x - grip.offset.x, y: cell.y - grip.offset.y }))
      this.edited('move');
    else if (gesture === 'tap' && grip?.wasSelected) this.change('rotate', () => editor.rotate());
    else if (gesture === 'jump' || (gesture === 'tap' && !grip)) this.change('move', () => editor.centreOn(cell));
  }

  private move(step: Coord): void {
    const hasMoved = this.editor.moveBy(step);
    this.edited(hasMoved ? 'move' : 'refuse');
    if (!hasMoved) this.feedback.say(text.placement.atEdge);
  }

  private grab(cell: Coord): void {
    const { editor } = this;
    const ship = editor.shipAt(cell);
    const wasSelected = ship === editor.selected;
    if (ship >= 0 && !wasSelected) this.change('move', () => (editor.selected = ship));
    this.grip = ship < 0 ? null : { offset: { x: cell.x - editor.berth.x, y: cell.y - editor.berth.y }, wasSelected };
  }

  private deal(): Layout {
    return unwrap(randomLayout(this.plan.rules, this.plan.random));
  }

  /** The field asks for the ships that are ashore, or if none is, for each in turn. */
  private startTyping(): void {
    const ships = [...this.editor.berths.keys()];
    const ashore = ships.filter((ship) => !this.editor.berths[ship]);
    this.untyped = ashore.length ? ashore : ships;
    this.openField();
  }

  private openField(): void {
    const { type } = this.editor;
    this.field = new TextField(
      () => ({
        name: shipName(type),
        placeholder: makeBerth({ x: 0, y: 0, vertical: type.length > this.plan.rules.sea.width }, type.length),
      }),
      TYPED_PLAY_LIMIT,
    );
    this.feedback.say(this.explanation());
  }

  private placeTyped(field: TextField): void {
    const { editor } = this;
    if (this.isTypedOut) return this.finalise();
    const placed = editor.placeTyped(field.value);
    if (!placed.ok) {
      this.field = field.retry();
      return this.complain(placed.message);
    }
    this.untyped = this.untyped.filter((ship) => ship !== editor.selected);
    this.change('confirm', () => field.set(''));
    editor.selected = this.untyped.find((ship) => ship > editor.selected) ?? this.untyped[0] ?? editor.selected;
    this.openField();
  }

  /** Makes a change, and says how the selected ship lies after it unless there is something else to say. */
  private change(cue: Cue, act: () => void, report?: string): void {
    const { editor } = this;
    const { selected } = editor;
    act();
    this.edited(cue);
    this.feedback.say(
      report ??
        (editor.isAshore
          ? text.placement.launchHelp({ ship: shipName(editor.type) })
          : text.placement.lying({ ship: shipName(editor.type), vertical: editor.berth.vertical })),
    );
    if (this.field && editor.selected !== selected) this.openField();
  }

  private edited(cue: Cue): void {
    this.refusal = null;
    this.accused = new Set(this.offenders);
    this.feedback.cue(cue);
    this.plan.edited?.({ berths: this.editor.berths, selected: this.editor.selected });
    this.reportLayout();
  }

  private reportLayout(): void {
    const { rules, shown } = this.plan;
    const layout = this.editor.berths.filter((berth) => berth !== null);
    if (shown && checkLayout(rules, layout).ok) shown(layout);
  }

  private complain(reason: string | null): void {
    this.refusal = reason;
    this.feedback.cue('refuse');
    this.feedback.say(this.complaint ?? '');
  }

  private finalise(): void {
    const { editor, plan } = this;
    this.accused = new Set(findFaults(plan.rules, editor.berths).flatMap((fault) => fault.ships));
    if (this.accused.size) return this.complain(null);
    if (editor.selectAshore()) return this.complain(refuse('ashore', editor.type).message);
    this.feedback.cue('confirm');
    plan.finish(editor.berths.filter((berth) => berth !== null));
  }
}
