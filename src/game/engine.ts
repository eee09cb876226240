// GameEngine: the thin front that the view holds: the services, the current screen, and one way in for actions.
// Takes time, storage and the platform; gives a running game with no Phaser and no DOM in it.
import { done, type Result } from '../core/result';
import { Timer, type Scheduler } from '../core/scheduler';
import * as text from '../core/text';
import { Cabinet } from './cabinet/cabinet';
import { Captains } from './career/captains';
import { Maps } from './career/maps';
import { Replays } from './career/replays';
import { Saves } from './career/saves';
import { Scores } from './career/scores';
import { Tickets } from './career/tickets';
import { Feedback, type Badge } from './feedback';
import { MenuFlow, type Link } from './flow/menu-flow';
import { isGlance, type Action, type Device } from './input/actions';
import { Controls } from './input/controls';
import { HeldButtons } from './input/held-buttons';
import { Keyboard } from './input/keyboard';
import { Pads } from './input/pads';
import { PressGuard } from './input/press-guard';
import type { Site } from './online/site';
import { isReadout, READOUTS } from './readouts';
import { BootScreen } from './screens/boot';
import { Navigator } from './screens/navigator';
import type { Screen } from './screens/screen';
import { toggleFullScreen, toggleSound } from './screens/settings';
import type { Platform, Services } from './services';
import { PACES, SETTINGS_FORMAT, type Settings, type Speed } from './settings';
import { isStorageFault, memoryBackend, type Backends } from './storage/backend';
import { reportStorageHealth } from './storage/health';
import { Preference } from './storage/preference';
import { Store } from './storage/store';

export interface EngineOptions {
  readonly scheduler: Scheduler;
  readonly storage: Backends;
  readonly platform: Platform;
  readonly site: Site;
  /** The device that prompts are shown for until one is used. */
  readonly device: Device;
  /** Makes local play repeatable. */
  readonly seed?: string | undefined;
  /** The online match that the page's address leads to. */
  readonly link?: Link | undefined;
  /** The page was reloaded after a fault: the save of the game that it was in, or empty. */
  readonly recovering?: string | undefined;
  readonly kiosk?: { readonly skipsPin: boolean } | undefined;
  /** Overrides the setting for this visit. */
  readonly speed?: Speed | undefined;
}

/** A wait that lasts longer than this is shown. */
const SLOW_MS = 600;
const WAITING = [{ text: text.common.working, tone: 'plain' }] as const;

export class GameEngine implements Services {
  readonly scheduler: Scheduler;
  readonly platform: Platform;
  readonly site: Site;
  readonly feedback: Feedback;
  readonly navigator = new Navigator(new BootScreen());
  readonly settings: Settings;
  readonly controls: Controls;
  readonly keyboard: Keyboard;
  readonly pads: Pads;
  readonly maps: Maps;
  readonly saves: Saves;
  readonly scores: Scores;
  readonly tickets: Tickets;
  readonly replays: Replays;
  readonly captains: Captains;
  readonly cabinet: Cabinet | null;
  private readonly store: Store;
  private readonly held: HeldButtons;
  private readonly presses: PressGuard;
  private begin = () => new MenuFlow(this, this.options.seed).begin(this.options.link, this.options.recovering);

  constructor(private readonly options: EngineOptions) {
    const dispatch = (action: Action) => this.dispatch(action);
    this.scheduler = options.scheduler;
    this.platform = options.platform;
    this.site = options.site;
    this.feedback = new Feedback(this.scheduler);
    this.store = new Store(options.storage, this.scheduler, this.platform);
    this.cabinet = options.kiosk ? new Cabinet(this.store) : null;
    // In a cabinet, nothing that one player chooses is kept for the next.
    const settingsStore = this.cabinet
      ? new Store({ main: memoryBackend() }, this.scheduler, this.platform)
      : this.store;
    this.settings = new Preference(settingsStore, SETTINGS_FORMAT);
    if (options.speed) this.settings.override({ speed: options.speed });
    this.controls = new Controls(this.store, options.device);
    this.controls.wiring = this.cabinet && this.cabinet.operator.current.wiring;
    this.maps = new Maps(this.store, this.platform);
    this.saves = new Saves(this.cabinet?.till ?? this.store, this.platform);
    this.scores = new Scores(this.store, this.platform, this.cabinet ? () => this.scheduler.date() : undefined);
    this.tickets = new Tickets(this.store, this.platform);
    this.replays = new Replays(this.store, this.platform);
    this.captains = new Captains(this.store, this.platform);
    this.held = new HeldButtons(this.scheduler, dispatch);
    this.keyboard = new Keyboard(this.controls, this.held, () => this.screen, dispatch);
    this.pads = new Pads(this.controls, this.held, () => this.screen, dispatch);
    this.presses = new PressGuard(this.scheduler, () => this.feedback.changed());
    this.navigator.moved.listen(() => this.settle());
    this.store.settled.listen(() => this.feedback.changed());
    reportStorageHealth(this.store, this.feedback, () => this.refresh());
    const slowness = new Timer(this.scheduler);
    this.navigator.waited.listen(() => {
      if (this.navigator.isWaiting) slowness.set(SLOW_MS, () => this.feedback.setBadges('wait', WAITING));
      else slowness.cancel();
      this.feedback.setBadges('wait', []);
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

  /** Reads what the player has stored. Only a cabinet waits for storage that fails; at home it is taken up later. */
  async load(): Promise<void> {
    await this.store.adoptSpare();
    const cabinet = await this.loadCabinet();
    const [settings, controls] = await Promise.all([this.settings.load(), this.controls.load(), this.refreshCareer()]);
    const [scores, maps, captains] = [this.scores.unreadable, this.maps.unreadable, this.captains.unreadable];
    const faults = [
      !cabinet.ok && text.operator.unreadable(cabinet.message),
      !settings.ok && !isStorageFault(settings) && text.settings.unreadable(settings.message),
      !controls.ok && !isStorageFault(controls) && text.settings.unreadableControls(controls.message),
      scores[0] && text.scores.unreadable(scores.length, scores[0].message),
      captains[0] && text.service.unreadable(captains.length, captains[0].message),
      maps[0] && text.rules.unreadable(maps.length, maps[0].message),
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
    this.begin();
    if (this.options.recovering !== undefined) this.feedback.notify(text.faults.reloaded);
  }

  dispatch(action: Action): void {
    if (action.kind !== 'button' || action.phase === 'down') this.cabinet?.touched.emit();
    // A coin is never dropped, whatever the game is busy with.
    if (action.kind === 'keyswitch') return this.cabinet?.switched.emit(action.keyswitch);
    if (this.navigator.isWaiting || (action.kind === 'button' && action.phase === 'up')) return;
    this.controls.lastDevice = action.device;
    const ignored = this.presses.check(action, this.screen);
    if (ignored === 'run' && this.feedback.notice !== text.handOver.letGo) this.feedback.notify(text.handOver.letGo);
    if (!ignored) {
      if (!isGlance(action) && !this.screen.isBusy) this.feedback.clearStatus();
      if (!this.handleEverywhere(action) && this.screen.admits(action)) this.screen.handle(action);
    }
    this.feedback.changed();
  }

  private async refreshCareer(): Promise<void> {
    await Promise.all([this.saves, this.scores, this.maps, this.tickets, this.captains].map((kept) => kept.refresh()));
  }

  private async loadCabinet(): Promise<Result> {
    const { cabinet } = this;
    const { kiosk, seed } = this.options;
    if (!cabinet || !kiosk) return done;
    const { KioskFlow } = await import('./flow/kiosk-flow');
    this.begin = () => new KioskFlow(this, cabinet, { ...kiosk, seed }).begin();
    return cabinet.load();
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
