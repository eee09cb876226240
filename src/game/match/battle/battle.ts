// The base of every battle screen. It shows shots, and tells the driver when the picture has caught up.
// Takes a match and a playback; gives boards, panels and the log, all as of the last impact.
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import type { Coord } from '../../../core/rules/coordinates';
import { shipsAfloat, type CaptainView, type View } from '../../../core/rules/view';
import { Timer } from '../../../core/scheduler';
import type { Stop } from '../../../core/signal';
import * as text from '../../../core/text';
import type { Needs } from '../../career/services';
import type { CellAction, Device } from '../../input/actions';
import { boardId, seaPicture, type BoardPicture } from '../../shell/board-picture';
import type { Cue } from '../../shell/feedback';
import { Screen, type Mood, type Outline } from '../../shell/screen';
import { PACES, type Pace } from '../../shell/settings';
import type { Match } from '../match';
import type { Playback, Volley } from '../playback';
import { styleOf } from './report-styles';
import { fleetOutline, logLine, salvoLine, type FleetSummary, type LogLine } from './summaries';

export type BattleServices = Needs<'scheduler' | 'feedback' | 'settings' | 'controls'>;

export interface BattleExits {
  readonly pause: () => void;
  /** The game is over, and its last shot has been seen. */
  readonly finish: () => void;
}

/** One of the seas, with its fleet. The first is the one fired at; in a duel, the second is one's own. */
export interface Side {
  readonly seat: Seat;
  readonly board: BoardPicture;
  readonly fleet: FleetSummary;
}

export interface Banner {
  readonly title: string;
  /** Whether the banner calls on somebody at this screen to act. */
  readonly isCalling: boolean;
  readonly captain: string;
  readonly against: string;
  readonly missiles: number;
}

export interface Message {
  readonly tone: 'tip' | 'refusal';
  /** For a message that is taken down again when its cause has passed. */
  readonly cause?: 'still-placing' | 'too-slow' | undefined;
  readonly text: string;
}

const LOG_LINES = 10;
const LOUDEST_FIRST: readonly Cue[] = ['sunk', 'hit', 'contact', 'miss', 'back'];

export abstract class BattleScreen extends Screen {
  readonly name: string = 'Battle';
  override readonly isCareful = true;

  message: Message | null = null;
  /** Waits for a bot's pause, or for the next screen. */
  protected readonly next: Timer;
  private readonly stops: Stop[] = [];
  private hasNamedStarter = false;
  /** By board: where a large sea that is only watched has been scrolled to. */
  private readonly looks = new Map<string, Coord>();

  constructor(
    protected readonly match: Match,
    readonly playback: Playback,
    protected readonly exits: BattleExits,
    protected readonly services: BattleServices,
  ) {
    super();
    this.next = new Timer(services.scheduler);
  }

  abstract get sides(): readonly Side[];
  abstract get banner(): Banner;
  /** The seat that the log calls "You", if any. */
  protected get you(): Seat | null {
    return this.match.you;
  }

  /** Both seas matter alike, as they do to somebody who only watches. */
  get isEven(): boolean {
    return false;
  }

  get view(): View {
    return this.playback.view;
  }

  /** Newest first. */
  get log(): LogLine[] {
    return this.view.recent
      .slice(-LOG_LINES)
      .map((report) => logLine(this.view, report, this.you))
      .reverse();
  }

  /** The log where only two lines fit: each side's last salvo in a line, or else the last shots. */
  get briefLog(): LogLine[] {
    const { view, you } = this;
    const last = view.recent.at(-1);
    const salvos = last ? [last.target, last.seat].flatMap((target) => salvoLine(view, target, you)) : [];
    return last && salvoLine(view, last.target, you).length ? salvos : this.log;
  }

  /** The music tightens once either fleet is down to a third. */
  override get mood(): Mood {
    const isLow = ({ forces, sea }: CaptainView) => {
      const [left, all] = [shipsAfloat(forces, sea).length, forces.fleet.length];
      return left <= Math.ceil(all / 3) && left < all;
    };
    return this.view.captains.some(isLow) ? 'tension' : 'battle';
  }

  protected get pace(): Pace {
    return PACES[this.match.speed];
  }

  outline(): Outline {
    const { banner, sides, message } = this;
    return {
      heading: banner.title,
      notes: [
        `${banner.captain} ${banner.against}`,
        text.battle.missilesFired(banner.missiles),
        ...(message ? [message.text] : []),
      ],
      boards: sides.map((side) => side.board),
      lists: [
        ...sides.map((side) => fleetOutline(side.fleet)),
        { kind: 'log', label: text.battle.log, items: this.log.map((line) => line.sentence) },
      ],
    };
  }

  override show(): void {
    const { playback } = this;
    const { feedback } = this.services;
    this.whileShown(
      playback.launched.listen((volley) => this.onLaunch(volley)),
      playback.landed.listen((volley) => this.onImpact(volley)),
      playback.caughtUp.listen(() => {
        this.nameStarter();
        if (this.view.phase === 'over') this.next.set(this.pace.linger + this.pace.sinking / 2, this.exits.finish);
        else this.onTurn();
        feedback.changed();
      }),
    );

    playback.run();
  }

  override hide(): void {
    this.playback.hold();
    this.next.cancel();
    for (const stop of this.stops.splice(0)) stop();
  }

  /** These are stopped when the screen is covered or gone. */
  protected whileShown(...stops: Stop[]): void {
    this.stops.push(...stops);
  }

  /** The picture has caught up, and `view.turn` is to move. */
  protected abstract onTurn(): void;

  /** A sea that is watched and not aimed at. If it is large, it follows the shots. */
  protected watchedSea(seat: Seat, label: string): BoardPicture {
    const picture = seaPicture(this.view, seat, label);
    return { ...picture, lookAt: this.looks.get(picture.id) ?? picture.latest?.at(-1) ?? picture.ships[0]?.berth };
  }

  protected override pointAtCell({ board, cell, gesture }: CellAction, _device: Device): void {
    if (gesture === 'jump') this.looks.set(board, cell);
  }

  protected nameOf(seat: Seat): string {
    return at(this.view.captains, seat).name;
  }

  protected onLaunch({ reports, flightMs }: Volley): void {
    const { feedback } = this.services;
    for (const { target, cell } of reports) this.looks.set(boardId(target), cell);
    const cue = styleOf(at(reports, 0)).launchCue(flightMs);
    if (cue) feedback.cue(cue);
    feedback.changed();
  }

  private nameStarter(): void {
    const { phase, recent, turn } = this.view;
    if (phase !== 'battle' || recent.length || this.hasNamedStarter) return;
    this.hasNamedStarter = true;
    this.services.feedback.say(text.battle.starts(turn === this.you ? null : this.nameOf(turn)));
  }

  protected onImpact({ reports }: Volley): void {
    const { feedback } = this.services;
    const cues = reports.map((report) => styleOf(report).impactCue);
    feedback.cue(LOUDEST_FIRST.find((cue) => cues.includes(cue)) ?? 'miss');
    for (const report of reports) feedback.say(logLine(this.view, report, this.you).sentence);
  }
}
