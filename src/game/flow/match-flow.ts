// Match flow: which screen follows which, from the first placement to the winner.
// Takes a match and the ways out of it; gives screens to the navigator. Only here is it decided who may see what.
import { at } from '../../core/lists';
import { unwrap } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import type { Layout } from '../../core/rules/layout';
import type { Stop } from '../../core/signal';
import * as text from '../../core/text';
import type { Drafts } from '../career/drafts';
import { isCommitment, isPausing, type Action, type Device } from '../input/actions';
import { Seating } from '../input/seating';
import { CaptainScreen } from '../screens/battle/captain';
import { SpectatorScreen } from '../screens/battle/spectator';
import { PlacementScreen } from '../screens/placement/placement';
import type { Screen } from '../screens/screen';
import { HandOverScreen } from '../screens/splash/hand-over';
import { giveUpEntries, pauseScreen, saveEntry } from '../screens/splash/pause';
import { WinnerScreen } from '../screens/splash/winner';
import type { Services } from '../services';
import { DuelExtras } from './duel-extras';
import type { Match } from './match';

export interface MatchExits {
  /** Back to the menu that started the game. */
  readonly back: () => void;
  readonly leave: () => void;
  readonly restart: () => void;
  /** Gives the deed, or `null` while there is nothing to save. */
  readonly saveAndQuit: () => (() => void) | null;
  /** Resolves to a word on the score, once the finished game has been judged. */
  readonly verdict: () => Promise<string | null>;
  readonly rematch: () => void;
  /** On from the winner splash. */
  readonly proceed: () => void;
}

export class MatchFlow {
  private sharesScreen: boolean;
  private readonly seating = new Seating();
  private readonly extras: DuelExtras;
  private readonly stopWatchingPads: Stop;
  private isClosed = false;

  constructor(
    private readonly match: Match,
    private readonly drafts: Drafts,
    /** How many screens stay on the stack below the game's own. */
    private readonly depth: number,
    private readonly exits: MatchExits,
    private readonly services: Services,
  ) {
    this.sharesScreen = services.settings.current.sharedScreen;
    this.extras = new DuelExtras(match, services);
    this.stopWatchingPads = services.pads.lost.listen((device) => this.onPadLost(device));
  }

  close(): void {
    this.isClosed = true;
    this.stopWatchingPads();
  }

  /** Goes on from wherever the game stands. */
  async begin(): Promise<void> {
    for (const seat of this.match.publicView.captains.keys()) if (this.isPlacing) await this.match.botAt(seat)?.act();
    this.next();
  }

  private get isPlacing(): boolean {
    return this.match.publicView.phase === 'placing';
  }

  private get isHotseat(): boolean {
    return this.match.mode === 'hotseat';
  }

  /** In hotseat, a screen that is one captain's answers only to their device. */
  private show(screen: Screen, seat?: Seat): void {
    if (seat !== undefined && this.isHotseat) screen.admits = (action) => this.admits(seat, action);
    if (!this.isClosed) this.services.navigator.openAbove(this.depth, screen);
  }

  private admits(seat: Seat, action: Action): boolean {
    if (isPausing(action) || this.seating.admits(seat, action)) return true;
    if (isCommitment(action))
      this.services.feedback.refuse(text.pause.notYourDevice(at(this.match.publicView.captains, seat).name));
    return false;
  }

  private onPadLost(device: Device): void {
    const { navigator, controls, feedback } = this.services;
    const wasInUse = this.seating.vacate(device) || controls.lastDevice === device;
    const isPlaying = navigator.depth === this.depth + 1 && this.match.publicView.phase !== 'over';
    if (!wasInUse || !isPlaying) return;
    this.pause(text.pause.padLost);
    feedback.say(text.pause.padLost);
  }

  private next(): void {
    const { phase, captains, winner } = this.match.publicView;
    if (winner !== null)
      return this.services.navigator.wait(this.exits.verdict(), (remark) => this.winner(winner, remark));
    if (phase !== 'placing') return this.battle();
    const seat = captains.findIndex((captain) => !captain.afloat);
    if (this.isHotseat) this.handOver(seat, () => this.placement(seat));
    else this.placement(seat);
  }

  private handOver(seat: Seat, proceed: () => void): void {
    const isClaiming = this.services.pads.count > 0 && !this.seating.hasDevice(seat);
    this.show(
      new HandOverScreen(
        { publicView: this.match.publicView, seat, proceed, pause: () => this.pause(), isClaiming },
        this.services.feedback,
      ),
      seat,
    );
  }

  private placement(seat: Seat): void {
    const { rules, captains } = this.match.publicView;
    const finish = async (layout: Layout) => {
      unwrap(await this.match.session.submit({ kind: 'place', seat, layout }));
      this.next();
    };
    const pause = () => this.pause();
    const plan = {
      rules,
      random: this.match.random(`placement ${seat}`),
      captain: this.isHotseat ? at(captains, seat).name : null,
      // Going back would throw away the first captain's work, or a game that was paid for.
      exits: { back: seat === 0 && !this.services.cabinet ? this.exits.back : pause, escape: pause },
      ...this.drafts.placing(seat),
      badges: this.extras.placingBadges,
      finish: (layout: Layout) => void finish(layout),
    };
    this.show(new PlacementScreen(plan, this.services.feedback), seat);
  }

  private battle(): void {
    const { match, services } = this;
    const exits = {
      pause: () => this.pause(),
      handOver: () => this.next(),
      finish: () => this.next(),
      ...this.extras.hinting,
    };
    if (match.mode === 'watch')
      return this.show(new SpectatorScreen(match, match.playbackFor('revealed'), exits, services));

    const seat = this.isHotseat ? match.publicView.turn : 0;
    const isPublic = this.isHotseat && this.sharesScreen;
    const play = () =>
      this.show(new CaptainScreen(seat, match, match.playbackFor(isPublic ? 'public' : seat), exits, services), seat);
    if (!this.isHotseat || isPublic) return play();
    // The waiting captain's playback must be open by now, to gather the shot that they will see land.
    match.playbackFor(1 - seat);
    this.handOver(seat, play);
  }

  private pause(reason: string | null = null): void {
    const { navigator, settings } = this.services;
    const resume = () => {
      const wasShared = this.sharesScreen;
      this.sharesScreen = settings.current.sharedScreen;
      if (wasShared === this.sharesScreen || !this.isHotseat || this.isPlacing) return navigator.pop();
      this.match.forgetPlaybacks();
      this.next();
    };
    const free = () => {
      this.seating.forget();
      resume();
    };
    const saveAndQuit = this.exits.saveAndQuit();
    const { boards = [] } = navigator.top.outline();
    const others = [
      ...this.extras.pauseEntries,
      ...(this.seating.isExclusive ? [{ id: 'devices', label: text.pause.freeDevices, choose: free }] : []),
      ...giveUpEntries(this.services, this.exits, this.match.mode !== 'watch' && saveAndQuit !== null),
    ];
    const screen = pauseScreen(
      { first: saveAndQuit && saveEntry(saveAndQuit), resume, note: reason, boards, others },
      this.services,
    );
    // The press that wakes a pad again should go on with the game, not quit it.
    if (reason) screen.menu.select('resume');
    navigator.push(screen);
  }

  private winner(winner: Seat, remark: string | null): void {
    const { match, exits } = this;
    this.show(
      new WinnerScreen(
        {
          view: match.publicView,
          winner,
          you: match.you,
          ...this.extras.ending(remark),
          proceed: exits.proceed,
          rematch: exits.rematch,
        },
        this.services.feedback,
      ),
    );
  }
}
