// Which screen follows which in any game: placement, hand-over, battle, pause and result.
// Takes a `GameMode`, which says what each of them is; gives screens to the navigator.
import type { Seat } from '../../core/rules/commands';
import type { Layout } from '../../core/rules/layout';
import { nameIn } from '../../core/rules/naming';
import { rulesOf } from '../../core/rules/view';
import type { Stop } from '../../core/signal';
import { text } from '../../core/text';
import type { Services } from '../career/services';
import { isPausing, type Action } from '../input/actions';
import { deservesAnswer } from '../input/seat-map';
import type { MenuScreen } from '../shell/menu-screen';
import type { Screen } from '../shell/screen';
import type { GameMode, Step } from './game-mode';
import type { PlacementPlan } from './placement/placement';
import { HandOverScreen } from './splash/hand-over';
import { pauseScreen } from './splash/pause';

export class MatchFlow {
  /** `null` before the flow has begun, and while one of the mode's own screens stands in for the game's. */
  private stage: { readonly placer: Seat } | 'battle' | 'over' | null = null;
  /** The clocks run only while this is on top. */
  private battle: Screen | null = null;
  private readonly stops: Stop[];
  private isClosed = false;
  /** How many pads have gone since the pause began, and not come back. */
  private padsAway = 0;

  constructor(
    private readonly mode: GameMode,
    private readonly services: Services,
  ) {
    const { navigator, pads } = services;
    const { session, driver } = mode.match;
    this.stops = [
      session.watch('public', () => this.follow()),
      pads.lost.listen((device) => {
        this.padsAway++;
        mode.onPadLost(device);
      }),
      navigator.moved.listen(() => (navigator.top === this.battle ? driver.resume() : driver.hold())),
    ];
  }

  /** The battle, or the hand-over before it, is the game's current screen. */
  get isInBattle(): boolean {
    return this.stage === 'battle';
  }

  /** Goes on from wherever the game stands. */
  next(): void {
    const { mode } = this;
    const { driver, publicView } = mode.match;
    const placer = publicView.phase === 'placing' ? mode.placer : null;
    if (this.isClosed) return;
    if (publicView.phase === 'over') {
      this.stage = 'over';
      return mode.finish();
    }
    this.stage = placer === null ? 'battle' : { placer };
    if (placer !== null) return this.take(mode.placement(placer, this.placementPlan(placer)));
    if (publicView.phase === 'placing') void driver.proceed();
    const step = mode.battle({ pause: () => this.pause(), finish: () => this.next() });
    this.take({ ...step, open: () => (this.battle = step.open()) });
  }

  /** Shows a screen of the mode's own in place of the game's, until `next` is called. */
  interrupt(screen: Screen): void {
    this.stage = null;
    this.show(screen);
  }

  /** `reason` says why, if nobody asked for it. */
  pause(reason?: string): MenuScreen {
    const { navigator } = this.services;
    const { boards = [] } = navigator.top.outline();
    const screen = pauseScreen(
      () => ({ ...this.mode.pauseMenu(), boards, ...(reason && { note: reason }) }),
      this.services,
    );
    this.padsAway = 0;
    screen.admits = (action) => !this.welcomesPad(action);
    navigator.push(screen);
    return screen;
  }

  /** A pad that was in use has gone. It does nothing to a game that is over or covered. */
  pauseForPad(): void {
    const { navigator, feedback } = this.services;
    if (navigator.depth !== this.mode.depth + 1 || this.mode.match.publicView.phase === 'over') return;
    // The press that wakes the pad again should go on with the game, not quit it.
    this.pause(text.pause.padLost).menu.select('resume');
    feedback.say(text.pause.padLost);
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stops) stop();
  }

  /** A placement ends when the referee has the fleet, wherever that came from. A battle calls for the result itself. */
  private follow(): void {
    const { stage, mode } = this;
    if (typeof stage !== 'object' || stage === null) return;
    if (mode.match.publicView.phase !== 'placing' || mode.placer !== stage.placer) this.next();
  }

  private placementPlan(seat: Seat): PlacementPlan {
    const { match, drafts } = this.mode;
    const pause = () => void this.pause();
    const finish = async (layout: Layout) => {
      const placed = await match.session.submit({ kind: 'place', seat, layout });
      if (!placed.ok) this.services.feedback.refuse(placed.message);
    };
    return {
      rules: rulesOf(match.publicView, seat),
      random: match.random(`placement ${seat}`),
      captain: null,
      sky: match.sky,
      ...drafts.placing(seat),
      exits: { back: pause, escape: pause },
      finish: (layout) => void finish(layout),
    };
  }

  private take({ owner, isSecret, open, picker = null }: Step): void {
    const { match, seats } = this.mode;
    const { controls, feedback, pads } = this.services;
    const proceed = () => this.show(open(), owner);
    if (!isSecret || owner === null) return proceed();
    const isClaiming = pads.inUse.length > 0 && seats.isClaimable(owner);
    const plan = { publicView: match.publicView, seat: owner, isClaiming, picker, proceed, pause: () => this.pause() };
    controls.lastDevice = seats.deviceOf(owner, controls.lastDevice);
    this.show(new HandOverScreen(plan, feedback), owner);
  }

  private show(screen: Screen, owner: Seat | null = null): void {
    if (owner !== null) screen.admits = (action) => this.admits(owner, action);
    if (!this.isClosed) this.services.navigator.openAbove(this.mode.depth, screen);
  }

  private admits(seat: Seat, action: Action): boolean {
    const { match, seats } = this.mode;
    if (isPausing(action) || seats.admits(seat, action)) return true;
    const answer = seats.at(seat) === null ? text.pause.keptForDevice : text.pause.notYourDevice;
    if (deservesAnswer(action)) this.services.feedback.refuse(answer({ name: nameIn(match.publicView, seat) }));
    return false;
  }

  /** The press that wakes a pad which went during the pause is not meant for the pause's menu. */
  private welcomesPad({ device }: Action): boolean {
    const { pads, feedback } = this.services;
    if (!this.padsAway || !pads.isWaking(device)) return false;
    this.padsAway--;
    feedback.notify(text.pause.padBack);
    return true;
  }
}
