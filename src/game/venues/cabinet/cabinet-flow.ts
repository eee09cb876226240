// A cabinet's round: Attract, a paid game, and Attract again with nothing left of the last player.
// Takes the cabinet and the services; gives screens to the navigator. It is loaded only in kiosk mode.

import { refuse } from '../../../core/result';
import { sentence, text } from '../../../core/text';
import type { Services } from '../../career/services';
import type { Offer } from '../../modes/mode';
import type { Modes } from '../../modes/modes';
import type { Screen } from '../../shell/screen';
import { SETTINGS_FORMAT, type SettingValues } from '../../shell/settings';
import type { HighScoreQuestion } from '../../shell/venue';
import { AttractScreen } from './attract';
import type { Cabinet } from './cabinet';
import { DialsScreen } from './dials';
import { IdleWatch, type Patience } from './idle-watch';
import { INITIAL_SYMBOLS, isRude } from './initials';
import { OperatorMenus, PIN_DIALS } from './operator';
import { PinLock } from './pin';
import { cabinetSelectScreen } from './player-select';
import { panelWiredAs } from './wiring';

/** A saved game at which the page has started this often, with no stay in between, is what brings it down. */
const MOST_RESTARTS = 3;
const INITIALS_MS = 25_000;
const STAY_MS = 60_000;
const OPERATOR_PATIENCE_MS = 300_000;
/** The longest turn clock, and a turn of the rival's. */
const LONGEST_THOUGHT_MS = 65_000;

export class CabinetFlow {
  private readonly idle: IdleWatch;
  private readonly attract: AttractScreen;
  /** What every player starts from. */
  private readonly fresh: SettingValues;
  /** How deep the stack was when the service key was pressed, for as long as the operator's screens are open. */
  private servicedAt: number | null = null;
  private readonly pinLock: PinLock;

  constructor(
    private readonly services: Services,
    private readonly cabinet: Cabinet,
    private readonly modes: Modes,
    private readonly skipsPin: boolean,
  ) {
    const { settings } = services;
    const ways = {
      start: () => this.playerSelect(),
      headline: () => modes.headlines.find(({ id }) => cabinet.offers(id)),
      shown: () => this.reset(),
      hidden: () => settings.override({ muted: false }),
    };
    this.fresh = { ...SETTINGS_FORMAT.defaults, speed: settings.current.speed, sharedScreen: true };
    this.pinLock = new PinLock(services.scheduler);
    this.attract = new AttractScreen(cabinet, ways, services);
    this.idle = new IdleWatch(
      () => this.patience,
      () => this.giveUp(),
      services,
    );
  }

  begin(): void {
    const { cabinet, idle } = this;
    const { navigator } = this.services;
    cabinet.switched.listen((keyswitch) => (keyswitch === 'coin' ? this.takeCoin() : this.service()));
    cabinet.touched.listen(() => this.touch());
    cabinet.till.changed.listen(() => this.showCredits());
    cabinet.till.moved.listen(() => idle.restartStall());
    navigator.moved.listen(() => this.follow());
    navigator.waited.listen(() => this.follow());
    navigator.openAbove(0, this.attract);
    idle.touch();
    cabinet.open();
    this.resumePaidGame();
  }

  goHome(): void {
    this.services.navigator.popTo(1);
  }

  initialsScreen({ rank, feat, isTodays, accept, desert }: HighScoreQuestion): Screen {
    const { initials } = text.cabinet;
    const dials = {
      heading: () => text.scores.newHighScore,
      note: () => initials.note({ rank, isToday: isTodays, feat: feat() }),
      symbols: INITIAL_SYMBOLS,
      length: 3,
      accept: (word: string) => (isRude(word) ? refuse('rude-initials') : accept(word)),
      timeOut: { ms: INITIALS_MS, expire: (word: string | null) => desert(word && !isRude(word) ? word : '') },
    };
    return new DialsScreen(dials, this.services);
  }

  private get patience(): Patience | null {
    const { menuSeconds, gameSeconds } = this.cabinet.operator.current;
    const { top } = this.services.navigator;
    if (top === this.attract) return null;
    if (this.servicedAt !== null)
      return { ms: top.name === 'Dials' ? menuSeconds * 1000 : OPERATOR_PATIENCE_MS, isGame: false };
    return this.cabinet.till.hasGame
      ? { ms: gameSeconds * 1000, isGame: true }
      : { ms: menuSeconds * 1000, isGame: false };
  }

  /** Start starts and joins, except where it pauses a game, has a job of its own, or is the operator's. */
  private get startConfirms(): boolean {
    const { top } = this.services.navigator;
    const hasOwnJob = top instanceof DialsScreen || top.prompts().some(({ button }) => button === 'pause');
    return !hasOwnJob && this.servicedAt === null && (!this.cabinet.till.hasGame || top.awaitsStart);
  }

  /** A game's time is counted from touch to touch, so neither a long gap nor the wait after the last one is in it. */
  private touch(): void {
    const { till } = this.cabinet;
    const gapMs = this.idle.touch();
    if (till.hasGame && this.servicedAt === null && gapMs <= LONGEST_THOUGHT_MS) till.addPlayTime(gapMs);
  }

  /** A game that nobody plays is not sold. */
  private get offers(): Offer[] {
    return [...this.modes.headlines, ...this.modes.offers()].filter(({ people }) => people !== 0);
  }

  private follow(): void {
    if (this.servicedAt !== null && this.services.navigator.depth <= this.servicedAt) {
      this.servicedAt = null;
      this.idle.restartStall();
    }
    this.showCredits();
    this.idle.check();
  }

  /** A game that a power cut or a crash has interrupted was paid for, so it goes on. */
  private resumePaidGame(): void {
    const { till } = this.cabinet;
    const { saves, feedback, navigator, scheduler } = this.services;
    const save = saves.latest;
    if (!save) return;
    if (!save.head.ok || till.state.restarts >= MOST_RESTARTS)
      return navigator.wait(till.refund(), () => feedback.notify(text.cabinet.refunded));
    scheduler.after(STAY_MS, () => void till.change(() => ({ restarts: 0 })));
    navigator.wait(
      till.change(({ restarts }) => ({ restarts: restarts + 1 })),
      () => this.modes.savedGame(save).resume(),
    );
  }

  /** An operator who walks away costs a waiting player nothing. */
  private giveUp(): void {
    if (this.servicedAt !== null) {
      this.services.navigator.popTo(this.servicedAt);
      return void this.idle.touch();
    }
    this.cabinet.deserted.emit();
    this.goHome();
  }

  private reset(): void {
    const { settings, controls, scores } = this.services;
    settings.override({ ...this.fresh, muted: !this.cabinet.operator.current.hasAttractSound });
    controls.lastDevice = 'keyboard';
    this.apply();
    void scores.refresh();
  }

  private apply(): void {
    const { settings, controls } = this.services;
    const { language, effectsVolume, musicVolume, wiring, partyRounds, partyMinutes } = this.cabinet.operator.current;
    const { party } = this.fresh;
    controls.panel = panelWiredAs(wiring, () => this.startConfirms);
    settings.override({
      language,
      effectsVolume,
      musicVolume,
      party: { ...party, rounds: Math.min(party.rounds, partyRounds), minutes: Math.min(party.minutes, partyMinutes) },
    });
    this.showCredits();
  }

  private showCredits(): void {
    const { operator, till } = this.cabinet;
    const { credits } = till.state;
    const isShown = operator.current.price > 0 || this.servicedAt !== null;
    this.services.feedback.setBadges('credits', () =>
      isShown ? [{ text: text.cabinet.credits({ count: credits }), tone: credits ? 'good' : 'plain' }] : [],
    );
  }

  /** In free play a coin is counted, and buys nothing. */
  private takeCoin(): void {
    const { operator, till } = this.cabinet;
    const { feedback, settings } = this.services;
    const bought = Math.sign(operator.current.price);
    void till.change(({ coins, credits }) => ({ coins: coins + 1, credits: credits + bought }));
    settings.override({ muted: false });
    feedback.cue('coin');
    if (operator.current.price) feedback.say(sentence(text.cabinet.credits({ count: till.state.credits })));
  }

  private playerSelect(): void {
    const { navigator, feedback } = this.services;
    navigator.push(cabinetSelectScreen(this.cabinet, feedback, this.modes.exits, this.offers));
  }

  /** The service key opens the operator's menu, and closes it again. */
  private service(): void {
    const { services, cabinet } = this;
    const { navigator } = services;
    const { pinHash } = cabinet.operator.current;
    if (navigator.isWaiting) return;
    if (this.servicedAt !== null) return navigator.popTo(this.servicedAt);
    const menu = new OperatorMenus(cabinet, this.offers, () => this.apply(), services);
    const { depth } = navigator;
    const accept = (tried: string) => {
      const checked = this.pinLock.check(tried, pinHash);
      return checked.ok ? menu.open(depth) : checked;
    };
    this.servicedAt = depth;
    if (!pinHash || this.skipsPin) menu.open(depth);
    else
      navigator.push(
        new DialsScreen(
          {
            ...PIN_DIALS,
            heading: () => text.operator.pin.ask,
            note: () => text.operator.pin.note,
            accept,
            back: () => navigator.pop(),
          },
          services,
        ),
      );
  }
}
