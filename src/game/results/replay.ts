// Replay screen: a finished game to play, step and scrub through, from any seat or with all fleets shown, with the coach's map over it.
// Takes a replay session; gives the boards, the timeline, and a rating of the shot that comes next.

import { at, cycle } from '../../core/lists';
import type { ReplaySession } from '../../core/match/replay-session';
import { isAttack, otherSeat, type Command, type Seat } from '../../core/rules/commands';
import { seaOf, winnersOf, type View, type Viewer } from '../../core/rules/view';
import { sentence, shownName, text } from '../../core/text';
import { STEPS, type Button, type CellAction, type Device } from '../input/actions';
import type { Prompt } from '../input/prompt';
import { BattleScreen, type Banner, type BattleServices, type Side } from '../match/battle/battle';
import { heatOf } from '../match/battle/heat';
import { partyNews } from '../match/battle/party-news';
import { fleetSummary } from '../match/battle/summaries';
import type { Match } from '../match/match';
import type { Beat } from '../match/timeline';
import type { Outline } from '../shell/screen';
import { Zoom } from '../shell/zoom';
import { adviceOn, pictureOfMove } from './move-advice';

export interface ReplayExits {
  readonly leave: () => void;
  readonly menu: () => void;
  readonly coach: () => void;
}

/** Names the timeline in pointer actions, whose `x` is a turn. */
export const TIMELINE = 'timeline';
const JUMP = 10;

export class ReplayScreen extends BattleScreen {
  override readonly name = 'Replay';
  /** The turns of the costliest shots, by seat, once the coach has found them. */
  readonly costlyTurns = new Map<Seat, readonly number[]>();
  protected override readonly hasVersus = false;
  private isPlaying = false;
  private showsHeat = true;
  /** The view before the turn that has just been played. `null` after a jump. */
  private before: View | null = null;
  /** The rival whose sea was asked for. It holds until the next shot flies, or the view changes. */
  private chosenRival: Seat | null = null;
  private readonly zoom = new Zoom(seaOf(this.view, 0));

  constructor(
    readonly session: ReplaySession,
    match: Match,
    private readonly ways: ReplayExits,
    services: BattleServices,
  ) {
    super(match, match.playbackFor('public'), { pause: ways.menu, finish: () => this.setPlaying(false) }, services);
  }

  override get isBusy(): boolean {
    return this.isPlaying || !this.playback.isIdle;
  }

  override get isEven(): boolean {
    return this.session.viewer === 'revealed';
  }

  /** Whose shots the coach looks at. */
  get pupil(): Seat {
    const { viewer } = this.session;
    return typeof viewer === 'number' ? viewer : this.view.turn;
  }

  private get isDuel(): boolean {
    return this.view.captains.length === 2;
  }

  /** Each captain's lives, in a game that has several to lose. */
  get lives(): string[] {
    const { lives, party } = this.session.record.header;
    if (lives === 1 || party?.mode === 'most-kills') return [];
    return this.view.captains.map((captain) =>
      text.replays.livesOf({ name: shownName(captain.name), lives: captain.lives }),
    );
  }

  /** The other sea in view: the chosen one, the one under fire, or else the one that the pupil fires at next, or fired at last. */
  private get rival(): Seat {
    const { pupil, view, chosenRival } = this;
    if (chosenRival !== null && chosenRival !== pupil) return chosenRival;
    const moves = [
      this.playback.inFlight?.reports[0],
      this.nextMove,
      view.recent.findLast(({ seat }) => seat === pupil),
    ];
    const targets = moves.flatMap((move) => (move && 'target' in move && move.target !== pupil ? [move.target] : []));
    return targets[0] ?? otherSeat(pupil);
  }

  get sides(): readonly Side[] {
    const { view, pupil, rival, isEven } = this;
    return (isEven && this.isDuel ? [0, 1] : [rival, pupil]).map((seat) => {
      const label =
        isEven || !this.isDuel
          ? text.board.of({ name: this.nameOf(seat) })
          : seat === pupil
            ? text.board.own
            : text.board.enemy;
      const board = { ...this.watchedSea(seat, label), zoom: this.zoom.level, ...(seat !== pupil && this.coaching) };
      return { seat, board, fleet: fleetSummary(view, seat, this.nameOf(seat)) };
    });
  }

  get banner(): Banner {
    const { session, pupil } = this;
    return {
      title: text.replays.turn({ turn: session.turn, turns: session.turns }),
      isCalling: !this.isPlaying,
      captain: this.isEven
        ? text.replays.openView({ captains: this.view.captains.length })
        : text.replays.viewOf({ name: this.nameOf(pupil) }),
      against: this.isEven
        ? text.battle.turnOf({ name: this.nameOf(pupil) })
        : text.battle.against({ name: this.nameOf(this.rival) }),
      missiles: at(this.view.captains, pupil).missiles,
    };
  }

  private get ending(): string | null {
    const last = this.session.record.entries.at(-1);
    const winners = winnersOf(this.view).map((seat) => this.nameOf(seat));
    return winners.length
      ? text.replays.ending({ winners, resigner: last?.kind === 'resign' ? this.nameOf(last.seat) : null })
      : null;
  }

  private get nextMove(): Command | undefined {
    return this.session.upcoming.find((command) => command.seat === this.pupil);
  }

  /** The pupil's next move, while the picture stands before it and the coach is asked for. */
  private get coached(): Command | undefined {
    return !this.playback.inFlight && this.showsHeat ? this.nextMove : undefined;
  }

  private get coaching(): Partial<Side['board']> {
    const { view, rival, coached } = this;
    if (!this.showsHeat || view.phase !== 'battle') return {};
    const isAtRival = coached && isAttack(coached) && coached.target === rival;
    return { heat: heatOf(view, rival), ...(isAtRival && pictureOfMove(view, coached)) };
  }

  override outline(): Outline {
    const outline = super.outline();
    return { ...outline, notes: [...(outline.notes ?? []), ...this.lives] };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: this.isPlaying ? text.battle.hold : text.battle.play },
      { button: 'left', label: text.replays.back },
      { button: 'right', label: text.battle.step },
      { button: 'upDown', label: text.replays.jump },
      { button: 'next', label: text.replays.view },
      ...(this.isDuel ? [] : [{ button: 'rotate', label: text.party.nextRival } as const]),
      { button: 'hint', label: text.coach.heat },
      { button: 'shuffle', label: text.coach.heading },
      ...this.zoom.prompts(),
      { button: 'back', label: text.pause.leave },
      { button: 'pause', label: text.battle.menu },
    ];
  }

  /** Stands still before a turn. */
  seek(turn: number, viewer?: Viewer): void {
    this.isPlaying = false;
    this.next.cancel();
    this.speech.hush();
    this.before = null;
    if (viewer !== undefined) this.chosenRival = null;
    this.session.seek(turn, viewer ?? this.session.viewer);
    this.services.feedback.clearStatus();
    this.services.feedback.cue('move');
    this.onTurn();
  }

  protected override get you(): null {
    return null;
  }

  protected override press(button: Button): void {
    const { session } = this;
    const step = STEPS[button];
    if (button === 'rotate' && !this.isDuel) this.nextRival();
    else if (button === 'right' || button === 'rotate') this.step();
    else if (step) this.seek(session.turn + step.x + step.y * JUMP);
    else if (button === 'confirm') this.setPlaying(!this.isPlaying);
    else if (button === 'next') this.nextView();
    else if (button === 'hint') this.toggleHeat();
    else if (button === 'shuffle') this.ways.coach();
    else if (button === 'pause') this.ways.menu();
    else if (button === 'back') this.ways.leave();
    else this.zoom.press(button);
  }

  protected override pointAtCell(action: CellAction, device: Device): void {
    if (action.board === TIMELINE) this.seek(action.cell.x);
    else super.pointAtCell(action, device);
  }

  protected override onLaunch(volley: Beat): void {
    this.before = this.view;
    this.chosenRival = null;
    super.onLaunch(volley);
  }

  protected onTurn(): void {
    const { session, services } = this;
    const news = this.before && this.view.party ? partyNews(this.before, this.view) : '';
    const tip = this.coached ? adviceOn(this.view, session.record, this.coached) : null;
    const named = tip && !this.isDuel ? text.replays.whose({ name: this.nameOf(this.pupil), advice: tip }) : tip;
    const advice = this.ending ?? (news || named);
    this.message = advice ? { tone: 'tip', text: advice } : null;
    if (session.turn === session.turns) this.isPlaying = false;
    if (this.isPlaying) this.next.set(this.pace.thinking + this.pace.linger / 2, () => session.step());
    else services.feedback.say([sentence(this.banner.title), advice].filter(Boolean).join(' '));
  }

  private nextView(): void {
    this.seek(this.session.turn, cycle<Viewer>([...this.view.captains.keys(), 'revealed'], this.session.viewer, 1));
    this.services.feedback.notify(this.banner.captain);
  }

  private nextRival(): void {
    this.seek(this.session.turn);
    const { pupil, view } = this;
    this.chosenRival = cycle(
      [...view.captains.keys()].filter((seat) => seat !== pupil),
      this.rival,
      1,
    );
    this.services.feedback.say(text.board.of({ name: this.nameOf(this.chosenRival) }));
    this.services.feedback.changed();
  }

  private step(): void {
    this.isPlaying = false;
    this.next.cancel();
    this.playback.skip();
    this.message = null;
    this.session.step();
  }

  private setPlaying(isPlaying: boolean): void {
    if (isPlaying && this.session.turn === this.session.turns) this.seek(0);
    this.isPlaying = isPlaying;
    this.next.cancel();
    if (this.playback.isIdle) this.onTurn();
    this.services.feedback.changed();
  }

  private toggleHeat(): void {
    this.showsHeat = !this.showsHeat;
    this.services.feedback.cue('rotate');
    if (this.playback.isIdle) this.onTurn();
  }
}
