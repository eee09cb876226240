// The game on a player's own device: everything is on offer, for nothing and for as long as they like.
import { done, type Result } from '../../core/result';
import { Signal } from '../../core/signal';
import { shownName, text } from '../../core/text';
import { openWelcome } from '../home/welcome';
import { NameEntryScreen } from '../shell/name-entry';
import type { Screen } from '../shell/screen';
import type { HighScoreQuestion } from '../shell/venue';
import type { KeyStore, Store } from '../storage/store';
import type { HostingVenue, VenueStart } from './hosting-venue';

export class HomeVenue implements HostingVenue {
  readonly countsGames = false;
  readonly aimMs = null;
  readonly matchLimits = null;
  readonly unsignedName = '';
  readonly hasDailyScores = false;
  readonly sellsContinues = false;
  readonly credited = new Signal();
  readonly deserted = new Signal();
  readonly saveStore: KeyStore;
  readonly settingsStore: KeyStore;
  private start!: VenueStart;

  constructor(store: Store) {
    this.saveStore = this.settingsStore = store;
  }

  has(): boolean {
    return true;
  }

  priceFor(): number {
    return 0;
  }

  affords(): Result {
    return done;
  }

  charge(): Result {
    return done;
  }

  hear(): void {}

  async load(start: VenueStart): Promise<null> {
    this.start = start;
    return null;
  }

  /** Above the title screen opens whatever the address leads to, or else the game that a fault interrupted. */
  begin(): void {
    const { services, modes, address, recovering } = this.start;
    openWelcome(services, modes);
    if (modes.begin(address, recovering) || !recovering) return;
    services.navigator.wait(services.saves.entry(recovering), (save) => save && modes.savedGame(save).resume());
  }

  goHome(): void {
    const { services, modes } = this.start;
    services.navigator.wait(Promise.all([services.saves.refresh(), modes.refresh()]), () =>
      openWelcome(services, modes),
    );
  }

  highScoreScreen({ rank, feat, name, accept }: HighScoreQuestion): Screen {
    const words = text.scores;
    const asked = () => ({
      heading: words.newHighScore,
      note: words.askName({ rank, feat: feat() }),
      initial: '',
      placeholder: shownName(name),
    });
    return new NameEntryScreen(() => ({ ...asked(), accept, back: () => accept('') }), this.start.services);
  }
}
