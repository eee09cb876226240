// Party battle: one round on one screen. All seas show public knowledge only, and the captain on turn picks a rival.
// Takes the round's match and who holds which device; gives every captain's standing, and the sea under fire.

import { at, cycle } from '../../../core/lists';
import type { Character } from '../../../core/rules/characters';
import { refuse } from '../../../core/result';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import { rivalsOf, type View } from '../../../core/rules/view';
import { minutes, sentence, text } from '../../../core/text';
import { isPad, isPausing, type Action, type Button, type CellAction, type EntryAction } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { deservesAnswer, type SeatMap } from '../../input/seat-map';
import type { Banner, BattleExits, BattleServices, Side } from '../../match/battle/battle';
import { GunneryScreen } from '../../match/battle/gunnery';
import { partyNews } from '../../match/battle/party-news';
import { fleetSummary } from '../../match/battle/summaries';
import { takeWeaponTip } from '../../match/battle/tips';
import type { Match } from '../../match/match';
import type { Beat } from '../../match/timeline';
import { boardId } from '../../shell/board-picture';
import type { Mood, Outline } from '../../shell/screen';
import { crewOf, describeCrew, type Crew } from './crew';

export interface Round {
  readonly match: Match;
  readonly characters: readonly Character[];
  readonly seats: SeatMap;
}

const TENSE_MS = 30_000;

export class PartyBattleScreen extends GunneryScreen {
  /** Whose turn is shown. It stays with the last shot until that has been seen. */
  protected seat: Seat;
  protected rival: Seat;
  private readonly lastRivals = new Map<Seat, Seat>();
  /** The turn is open: its captain can give an order. */
  private isOpen = false;
  private beforeImpact: View;

  constructor(
    private readonly round: Round,
    exits: BattleExits,
    services: BattleServices,
  ) {
    super(round.match, round.match.playbackFor('public'), exits, services);
    this.seat = this.view.turn;
    this.rival = this.likelyRival();
    this.beforeImpact = this.view;
    this.admits = (action) => this.mayAct(action);
  }

  protected override readonly hasVersus = false;

  override get scene(): string {
    return 'PartyBattle';
  }

  override get isBusy(): boolean {
    return !this.isOpen || !this.isPerson || super.isBusy;
  }

  /** The sea under fire, and then the others. */
  get sides(): readonly Side[] {
    const { view, rival } = this;
    const others = [...view.captains.keys()].filter((seat) => seat !== rival);
    return [rival, ...others].map((seat) => {
      const label = text.board.of({ name: this.nameOf(seat) });
      const board = seat === rival && this.isPerson ? this.aimedSea(label) : this.watchedSea(seat, label);
      return { seat, board, fleet: fleetSummary(view, seat, this.nameOf(seat)) };
    });
  }

  get banner(): Banner {
    const { seat, view } = this;
    return {
      title: view.phase === 'over' ? text.battle.over : text.battle.turnOf({ name: this.nameOf(seat) }),
      isCalling: this.isPerson,
      captain: this.nameOf(seat),
      against: text.party.firesAt({ target: this.nameOf(this.rival) }),
      missiles: at(view.captains, seat).missiles,
    };
  }

  get crew(): Crew[] {
    return crewOf(this.view, this.round.characters, this.seat);
  }

  /** What the round's clock shows. */
  get roundTime(): string | null {
    const clock = this.match.driver.roundClock;
    return clock && (clock.leftMs ? minutes(clock.leftMs) : text.party.lastLap);
  }

  /** The seconds left to aim, while they run. */
  get aimSeconds(): number | null {
    const { aimClock } = this.match.driver;
    return aimClock?.isRunning ? Math.ceil(aimClock.leftMs / 1000) : null;
  }

  get isTimeShort(): boolean {
    return (this.match.driver.roundClock?.leftMs ?? Infinity) < TENSE_MS;
  }

  override get mood(): Mood {
    const mood = super.mood;
    return this.isTimeShort && mood !== 'silence' && mood !== 'sea' ? 'climax' : mood;
  }

  protected override get mayArm(): boolean {
    return !this.isBusy;
  }

  private get isPerson(): boolean {
    return at(this.match.publicView.captains, this.seat).level === null;
  }

  override outline(): Outline {
    const { banner, roundTime, aimSeconds, message } = this;
    const { lists = [], ...rest } = super.outline();
    const notes = [
      banner.against,
      roundTime && text.party.roundClock({ time: roundTime }),
      aimSeconds !== null && text.party.aimClock({ seconds: aimSeconds }),
      message?.text,
    ];
    return {
      ...rest,
      notes: notes.filter((note) => typeof note === 'string'),
      lists: [
        { kind: 'fleet', label: text.party.captains, items: this.crew.map(describeCrew) },
        ...lists.slice(0, 1),
        ...lists.slice(-1),
      ],
    };
  }

  override show(): void {
    const { feedback } = this.services;
    this.whileShown(
      this.match.driver.rang.listen(() => {
        feedback.cue('chime');
        feedback.notify(text.party.timeIsUp);
      }),
    );
    super.show();
  }

  override hide(): void {
    super.hide();
    this.isOpen = false;
  }

  protected lastPrompts(): Prompt[] {
    const next: Prompt[] = this.view.captains.length > 2 ? [{ button: 'next', label: text.party.nextRival }] : [];
    return [...next, { button: 'pause', label: text.common.pause }];
  }

  protected override press(button: Button): void {
    if (button !== 'next') return super.press(button);
    if (!this.isBusy) this.turnTo(cycle(rivalsOf(this.view, this.seat), this.rival, 1));
  }

  /** A tap on a captain's card. */
  protected override pointAtEntry({ id, gesture }: EntryAction): void {
    if (gesture === 'tap' && !this.isBusy) this.turnTo(Number(id));
  }

  protected pointElsewhere({ board, gesture }: CellAction): void {
    if (gesture === 'tap' && !this.isBusy)
      this.turnTo(this.view.captains.findIndex((_, seat) => boardId(seat) === board));
  }

  protected onTurn(): void {
    const { view, pace } = this;
    if (view.phase === 'placing') return;
    if (view.phase === 'dealing') return this.proceed();
    const firesAgain = view.turn === this.seat;
    if (!this.isOpen) this.next.set(firesAgain ? 0 : pace.thinking, () => this.openTurn());
  }

  protected override onLaunch(volley: Beat): void {
    const { seat = this.seat, target = this.rival } = volley.reports[0] ?? {};
    [this.seat, this.rival, this.isOpen, this.beforeImpact] = [seat, target, false, this.view];
    this.lastRivals.set(seat, target);
    if (this.message?.cause !== 'too-slow' || !this.isPerson) this.message = null;
    super.onLaunch(volley);
  }

  protected override onImpact(volley: Beat): void {
    super.onImpact(volley);
    const news = partyNews(this.beforeImpact, this.view);
    if (news) this.advise(news);
  }

  protected skip(): void {
    this.playback.skip();
  }

  private mayAct(action: Action): boolean {
    if (this.field && !this.isPerson && !isPad(action.device)) return true;
    if (isPausing(action) || (this.isPerson && this.round.seats.holds(this.seat, action.device))) return true;
    if (deservesAnswer(action) && !this.isBusy)
      this.services.feedback.refuse(text.pause.notYourDevice({ name: this.nameOf(this.seat) }));
    return false;
  }

  /** The one with a salvo marked on it, or last fired at, or else the next round the table. */
  private likelyRival(): Seat {
    const rivals = rivalsOf(this.view, this.seat);
    const last =
      rivals.find((rival) => this.match.aimOf(this.seat, rival).isBegun) ??
      rivals.find((rival) => rival === this.lastRivals.get(this.seat));
    return last ?? rivals.find((rival) => rival > this.seat) ?? rivals[0] ?? otherSeat(this.seat);
  }

  private turnTo(rival: Seat): void {
    const rivals = rivalsOf(this.view, this.seat);
    if (!rivals.includes(rival)) return this.refuse(refuse(rival === this.seat ? 'own-sea' : 'not-a-rival').message);
    const { armed } = this.aim;
    this.aim.clear();
    this.rival = rival;
    this.aim.armed = armed;
    this.aim.settleOnOpen(at(this.view.captains, rival).sea.marks);
    if (!armed) this.message = null;
    this.lastRivals.set(this.seat, rival);
    this.services.feedback.cue('rotate');
    this.services.feedback.say(rivals.length > 1 ? sentence(this.banner.against) : text.party.onlyRival);
  }

  private openTurn(): void {
    const { feedback, controls } = this.services;
    const isNewCaptain = this.seat !== this.view.turn;
    this.seat = this.view.turn;
    this.isOpen = true;
    if (this.message?.cause === 'too-slow') this.message = null;
    if (!this.isPerson) return this.proceed();
    this.rival = this.likelyRival();
    this.aim.settleOnOpen(at(this.view.captains, this.rival).sea.marks);
    this.proceed();
    controls.lastDevice = this.round.seats.deviceOf(this.seat, controls.lastDevice);
    if (isNewCaptain) feedback.cue('turn');
    feedback.say(`${this.banner.title}. ${this.banner.against}.`);
    const tip = !this.message && takeWeaponTip(this.services, this.view, this.seat);
    if (tip) this.advise(tip);
  }
}
