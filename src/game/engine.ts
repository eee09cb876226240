// The game with no Phaser and no DOM in it: the services, the current screen, and one way in for actions.
// Takes time, storage, the platform and the page's address.
import { Timer, type Scheduler } from '../core/scheduler';
import { forgetWords, text } from '../core/text';
import { Captains } from './career/captains';
import { Maps } from './career/maps';
import { Medals } from './career/medals';
import { Replays } from './career/replays';
import { Saves } from './career/saves';
import { Scores } from './career/scores';
import type { Services } from './career/services';
import { isGlance, isPointer, pressOf, type Action, type Device } from './input/actions';
import { Controls } from './input/controls';
import { HeldButtons } from './input/held-buttons';
import { Keyboard } from './input/keyboard';
import { Pads } from './input/pads';
import { Modes } from './modes/modes';
import type { LanguageSource } from './platform/language-source';
import type { Platform } from './platform/platform';
import type { Site } from './platform/site';
import { BootScreen } from './shell/boot';
import { Feedback, type Badge } from './shell/feedback';
import { Languages } from './shell/languages';
import { Navigator } from './shell/navigator';
import { PressGuard } from './shell/press-guard';
import { isReadout, READOUTS } from './shell/readouts';
import type { Screen } from './shell/screen';
import { PACES, SETTINGS_FORMAT, SPEEDS, type Settings } from './shell/settings';
import { reportStorageHealth } from './shell/storage-health';
import { toggleFullScreen, toggleSound } from './shell/toggles';
import { isStorageFault, type Backends } from './storage/backend';
import { Preference } from './storage/preference';
import { Store } from './storage/store';
import { venueFor } from './venues';
import type { HostingVenue } from './venues/hosting-venue';

export interface EngineOptions {
  readonly scheduler: Scheduler;
  readonly storage: Backends;
  readonly platform: Platform;
  readonly site: Site;
  readonly languages: LanguageSource;
  /** The device that prompts are shown for until one is used. */
  readonly device: Device;
  /** The page's query: `seed`, `speed`, `lang`, and whatever the venues and the modes read. */
  readonly address: URLSearchParams;
  /** The page was reloaded after a fault: the save of the game that it was in, or empty. */
  readonly recovering?: string | undefined;
}

/** A wait that lasts longer than this is shown. */
const SLOW_MS = 600;

export class GameEngine implements Services {
  readonly scheduler: Scheduler;
  readonly platform: Platform;
  readonly site: Site;
  readonly feedback: Feedback;
  readonly navigator = new Navigator(new BootScreen());
  readonly settings: Settings;
  readonly languages: Languages;
  readonly controls: Controls;
  readonly keyboard: Keyboard;
  readonly pads: Pads;
  readonly maps: Maps;
  readonly saves: Saves;
  readonly scores: Scores;
  readonly replays: Replays;
  readonly captains: Captains;
  readonly medals: Medals;
  readonly store: Store;
  readonly venue: HostingVenue;
  readonly modes: Modes;
  private readonly held: HeldButtons;
  private readonly presses: PressGuard;

  constructor(private readonly options: EngineOptions) {
    const { address } = options;
    const dispatch = (action: Action) => this.dispatch(action);
    this.scheduler = options.scheduler;
    this.platform = options.platform;
    this.site = options.site;
    this.feedback = new Feedback(this.scheduler);
    this.store = new Store(options.storage, this.scheduler, this.platform);
    this.controls = new Controls(this.store, options.device);
    this.venue = venueFor(address, this);
    this.settings = new Preference(this.venue.settingsStore, SETTINGS_FORMAT);
    const speed = SPEEDS.find((known) => known === address.get('speed')?.toLowerCase());
    if (speed) this.settings.override({ speed });
    this.languages = new Languages(options.languages, address.get('lang'), this.settings, this.feedback);
    this.languages.changed.listen(() => this.navigator.screens.forEach((screen) => screen.forgetWords()));
    this.maps = new Maps(this.store, this.platform);
    this.saves = new Saves(this.venue.saveStore, this.platform);
    this.scores = new Scores(
      this.store,
      this.platform,
      this.venue.hasDailyScores ? () => this.scheduler.date() : undefined,
    );
    this.replays = new Replays(this.store, this.platform);
    this.captains = new Captains(this.store, this.platform);
    this.medals = new Medals(this.store);
    this.held = new HeldButtons(this.scheduler, dispatch);
    this.keyboard = new Keyboard(this.controls, this.held, () => this.screen, dispatch);
    this.pads = new Pads(this.controls, this.held, this.scheduler, () => this.screen, dispatch);
    this.presses = new PressGuard(this.scheduler, () => this.feedback.changed());
    this.modes = new Modes(this, address.get('seed') || undefined, () => this.venue.goHome());
    this.navigator.moved.listen(forgetWords);
    this.navigator.moved.listen(() => this.settle());
    this.store.settled.listen(() => this.feedback.changed());
    reportStorageHealth(this.store, this.feedback, () => this.refresh());
    const slowness = new Timer(this.scheduler);
    this.navigator.waited.listen(() => {
      if (this.navigator.isWaiting)
        slowness.set(SLOW_MS, () =>
          this.feedback.setBadges('wait', () => [{ text: text.common.working, tone: 'plain' }]),
        );
      else slowness.cancel();
      this.feedback.setBadges('wait', () => []);
    });
  }

  get screen(): Screen {
    return this.navigator.top;
  }

  get badges(): Badge[] {
    return [...this.screen.badges, ...this.feedback.badges];
  }

  /** Whether the game is doing something other than waiting for the player. Once it is not, a reload loses nothing. */
  get isBusy(): boolean {
    return !this.store.isSettled || this.navigator.isWaiting || this.presses.isClosed || this.screen.isBusy;
  }

  /** Nothing is under way that a reload would cut short. */
  get isAtRest(): boolean {
    return this.navigator.depth === 1 && this.screen.name !== 'Boot' && !this.isBusy && !this.store.hasUnsaved;
  }

  /** Resolves once closing the page would lose nothing, which is never if storage goes on failing. */
  async allStored(): Promise<void> {
    const { store } = this;
    while (!store.isSettled || store.hasUnsaved) await Promise.race([store.settled.next(), store.faultChanged.next()]);
  }

  /** Reads what the player has stored. What storage will not give up now is taken up later. */
  async load(): Promise<void> {
    await this.store.adoptSpare();
    const { address, recovering } = this.options;
    const venueFault = await this.venue.load({ services: this, modes: this.modes, address, recovering });
    const [settings, controls] = await Promise.all([this.settings.load(), this.controls.load(), this.refreshCareer()]);
    await this.languages.follow();
    this.feedback.changes.listen(() => void this.languages.follow());
    const [scores, maps, captains] = [this.scores.unreadable, this.maps.unreadable, this.captains.unreadable];
    const faults = [
      venueFault,
      !settings.ok && !isStorageFault(settings) && text.settings.unreadable({ reason: settings.message }),
      !controls.ok && !isStorageFault(controls) && text.settings.unreadableControls({ reason: controls.message }),
      scores[0] && text.scores.unreadable({ count: scores.length, reason: scores[0].message }),
      captains[0] && text.service.unreadable({ count: captains.length, reason: captains[0].message }),
      maps[0] && text.rules.unreadable({ count: maps.length, reason: maps[0].message }),
    ].filter(Boolean);
    if (faults.length) this.feedback.notify(faults.join(' '));
  }

  /** Reads everything again: another tab may have changed it, or storage has come back. */
  async refresh(): Promise<void> {
    await Promise.all([this.settings.load(), this.controls.load(), this.refreshCareer()]);
    this.feedback.changed();
  }

  /** Leaves Boot for the title screen. */
  start(): void {
    this.venue.begin();
    if (this.options.recovering !== undefined) this.feedback.notify(text.faults.reloaded);
  }

  dispatch(action: Action): void {
    this.venue.hear(action);
    if (action.kind === 'keyswitch') return;
    if (this.navigator.isWaiting || (action.kind === 'button' && action.phase === 'up')) return;
    this.controls.lastDevice = action.device;
    const ignored = this.presses.check(action, this.screen);
    if (ignored === 'run' && !this.feedback.notice) this.feedback.notify(text.handOver.letGo);
    if (!ignored) {
      if (!isGlance(action) && !this.screen.isBusy) this.feedback.clearStatus();
      if (!this.handleEverywhere(action) && this.screen.admits(action)) this.screen.handle(action);
    }
    this.feedback.changed();
  }

  /** The browser's Back: the screen's own way back where it shows one to this device, and otherwise the pause button. */
  goBack(): void {
    const { screen, controls } = this;
    const device: Device = isPointer(controls.lastDevice) ? controls.lastDevice : 'keyboard';
    const back = { ...pressOf('back'), device };
    const isOffered = screen.prompts().some(({ button, isImplied }) => button === 'back' && !isImplied);
    // Asked about a release, since a press on the wrong device would be answered with a refusal.
    this.dispatch(isOffered && screen.admits({ ...back, phase: 'up' }) ? back : { ...pressOf('pause'), device });
  }

  private async refreshCareer(): Promise<void> {
    const { saves, scores, maps, modes, captains, replays, medals } = this;
    await Promise.all([saves, scores, maps, modes, captains, replays, medals].map((kept) => kept.refresh()));
  }

  private handleEverywhere(action: Action): boolean {
    if (action.kind !== 'button' || this.screen.takesEveryKey) return false;
    const { button } = action;
    if (button === 'mute') toggleSound(this);
    else if (button === 'fullScreen') toggleFullScreen(this);
    else if (isReadout(button)) this.feedback.notify(READOUTS[button](this.screen.outline()));
    else return false;
    return true;
  }

  private settle(): void {
    this.held.stopRepeating();
    this.presses.guard(this.screen, PACES[this.settings.current.speed].fade);
    this.feedback.changed();
  }
}
