// The base of every battle screen. It shows shots, and tells the driver when the picture has caught up.
// Takes a match and a playback; gives boards, panels and the log, all as of the last impact.
import type { Seat } from '../../../core/rules/commands';
import type { Coord } from '../../../core/rules/coordinates';
import { nameIn } from '../../../core/rules/naming';
import { seaOf, type View } from '../../../core/rules/view';
import { Timer } from '../../../core/scheduler';
import type { Stop } from '../../../core/signal';
import { sentence, text } from '../../../core/text';
import type { Needs } from '../../career/services';
import type { Prompt } from '../../input/prompt';
import { isGlance, type Action, type CellAction, type Device } from '../../input/actions';
import { boardId, describeLine, linesOf, seaPicture, type BoardPicture } from '../../shell/board-picture';
import { Screen, type Mood, type Sky, type Outline } from '../../shell/screen';
import { PACES, type Pace } from '../../shell/settings';
import { battleMood } from '../battle-mood';
import type { Match } from '../match';
import type { Playback, PlayedBeat } from '../playback';
import { describeRivalry } from '../rivalry';
import { beatOf, isOnLastShip, TIMELINE, type Beat } from '../timeline';
import type { Arsenal } from './arsenal';
import type { Portrait } from './portrait';
import { Speech } from './speech';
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
  readonly cause?: 'still-placing' | 'too-slow' | 'armed' | undefined;
  readonly text: string;
}

const LOG_LINES = 10;
/** How far to the side the outermost column is heard. */
const WIDEST_PAN = 0.8;

export abstract class BattleScreen extends Screen {
  readonly name: string = 'Battle';
  override readonly isCareful = true;

  message: Message | null = null;
  showsLog = false;
  /** The captains are shown face to face before the first shot. */
  protected readonly hasVersus: boolean = true;
  /** Waits for a bot's pause, or for the next screen. */
  protected readonly next: Timer;
  protected readonly speech: Speech;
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
    this.speech = new Speech(match.banter, services);
  }

  abstract get sides(): readonly Side[];
  abstract get banner(): Banner;
  /** The seat that the log calls "You", if any. */
  protected get you(): Seat | null {
    return this.match.you;
  }

  /** The one that is open. */
  get arsenal(): Arsenal | null {
    return null;
  }

  /** Both seas matter alike, as they do to somebody who only watches. */
  get isEven(): boolean {
    return false;
  }

  get view(): View {
    return this.playback.view;
  }

  /** Whose turn is shown. It stays with a shot until all that came of it has been seen. */
  get turn(): Seat {
    return this.playback.beat?.reports[0]?.seat ?? this.view.turn;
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

  override get mood(): Mood {
    return this.playback.beat?.kind === 'lastShot' ? 'silence' : battleMood(this.view);
  }

  override get sky(): Sky {
    return this.match.sky;
  }

  /** The viewer's own fleet is down to one ship. */
  get isOnLastShip(): boolean {
    const { view } = this;
    return view.phase === 'battle' && typeof view.viewer === 'number' && isOnLastShip(view, view.viewer);
  }

  /** The record between the two captains, if they have one. */
  get rivalry(): string | null {
    const { wins } = this.match;
    const names = this.view.captains.map((_, seat) => (seat === this.you ? null : this.portraitOf(seat).name));
    // Between people only rematches are counted, so they may well have met before.
    if (wins && !wins.some(Boolean) && this.view.captains.every(({ level }) => !level)) return text.rivals.newSeries;
    return wins && describeRivalry(wins, names);
  }

  /** Who fires first, in words. */
  private get starter(): string {
    const { turn } = this.view;
    return text.battle.starts({ name: turn === this.you ? null : this.nameOf(turn) });
  }

  portraitOf(seat: Seat): Portrait {
    return this.speech.portraitOf(this.view, seat);
  }

  isYou(seat: Seat): boolean {
    return seat === this.you;
  }

  befallsYou({ seat }: Beat): boolean {
    return seat === this.view.viewer;
  }

  protected get logPrompt(): Prompt {
    return { button: 'clear', label: text.battle.log, isImplied: true };
  }

  /** The log opens with its button, and goes with anything else that is pressed. */
  override handle(action: Action): void {
    const isLog = action.kind === 'button' && action.button === 'clear' && !this.field;
    const closesOnly = this.showsLog && action.kind === 'button' && action.button === 'back';
    if (!isGlance(action) || action.kind === 'button') this.showsLog = isLog && !this.showsLog;
    if (isLog && this.showsLog)
      this.services.feedback.say(this.log.map((line) => line.sentence).join(' ') || sentence(text.battle.noShots));
    if (!isLog && !closesOnly) super.handle(action);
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
        text.battle.missilesFired({ count: banner.missiles }),
        ...(message ? [message.text] : []),
      ],
      boards: sides.map((side) => side.board),
      lists: [
        ...sides.map((side) => fleetOutline(side.fleet)),
        ...sides
          .slice(0, 1)
          .flatMap(({ board }) =>
            board.counts ? [{ label: text.sonar.label, items: linesOf(board).map(describeLine) }] : [],
          ),
        { kind: 'log', label: text.battle.log, items: this.log.map((line) => line.sentence) },
      ],
    };
  }

  override show(): void {
    const { playback } = this;
    const { feedback } = this.services;
    this.whileShown(
      playback.began.listen((beat) => this.onBeat(beat)),
      playback.launched.listen((volley) => this.onLaunch(volley)),
      playback.landed.listen((volley) => {
        this.onImpact(volley);
        this.speech.answer(this.view, volley.reports);
      }),
      playback.caughtUp.listen(() => {
        feedback.beatEnds.emit();
        if (this.introduce()) return;
        this.nameStarter();
        if (this.view.phase === 'over') this.next.set(this.pace.finale ? 0 : this.pace.linger / 2, this.exits.finish);
        else this.onTurn();
        feedback.changed();
      }),
    );

    playback.run();
  }

  override forgetWords(): void {
    this.message = null;
  }

  override hide(): void {
    this.playback.hold();
    this.speech.hush();
    this.services.feedback.beatEnds.emit();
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

  nameOf(seat: Seat): string {
    return nameIn(this.view, seat);
  }

  protected onLaunch({ reports }: Beat): void {
    for (const { target, cell } of reports) this.looks.set(boardId(target), cell);
  }

  protected onImpact({ reports }: Beat): void {
    for (const report of reports) this.services.feedback.say(logLine(this.view, report, this.you).sentence);
  }

  private onBeat(beat: PlayedBeat): void {
    const { feedback } = this.services;
    const { cue, cueAgainstYou = cue, isResult, rumble } = TIMELINE[beat.kind];
    const [report] = beat.reports;
    const pan = report ? (((report.cell.x + 0.5) / seaOf(this.view, report.target).width) * 2 - 1) * WIDEST_PAN : 0;
    feedback.beatEnds.emit();
    if (beat.ms || isResult) {
      feedback.cue(this.befallsYou(beat) ? cueAgainstYou : cue, {
        pan,
        ms: beat.ms,
        climb: beat.kind === 'streak' ? beat.streak - 1 : 0,
      });
      if (rumble) feedback.rumbles.emit(rumble);
    }
    if (beat.kind === 'lastShip')
      feedback.say(
        this.befallsYou(beat) ? text.beats.yourLastShip : text.beats.lastShip({ name: this.nameOf(beat.seat) }),
      );
    feedback.changed();
  }

  private get isAtFirstShot(): boolean {
    return this.view.phase === 'battle' && !this.view.recent.length;
  }

  /** Says whether it has begun to. */
  private introduce(): boolean {
    const { match, rivalry } = this;
    if (!this.hasVersus || !this.isAtFirstShot || match.isIntroduced || !this.pace.versus) return false;
    match.isIntroduced = true;
    if (rivalry) this.services.feedback.say(sentence(rivalry));
    this.playback.perform(beatOf('versus', this.view.turn));
    return true;
  }

  private nameStarter(): void {
    if (!this.isAtFirstShot || this.hasNamedStarter) return;
    this.hasNamedStarter = true;
    this.services.feedback.say(this.starter);
    if (this.hasVersus) this.speech.answer(this.view, []);
  }
}
