// The game on an arcade cabinet: games have a price and a clock, and nothing of one player is kept for the next.
// Its screens are loaded only in kiosk mode.
import type { Result } from '../../../core/result';
import { Signal } from '../../../core/signal';
import { text } from '../../../core/text';
import type { Action } from '../../input/actions';
import type { Screen } from '../../shell/screen';
import type { ShellNeeds } from '../../shell/services';
import type { HighScoreQuestion, Venue } from '../../shell/venue';
import { memoryBackend } from '../../storage/backend';
import { Store, type KeyStore } from '../../storage/store';
import type { HostingVenue, VenueStart } from '../hosting-venue';
import { Cabinet } from './cabinet';
import type { CabinetFlow } from './cabinet-flow';
import { panelWiredAs } from './wiring';

export class CabinetVenue implements HostingVenue {
  readonly countsGames = true;
  readonly hasDailyScores = true;
  readonly sellsContinues = true;
  readonly credited = new Signal();
  readonly cabinet: Cabinet;
  readonly saveStore: KeyStore;
  readonly settingsStore: KeyStore;
  readonly deserted: Signal;
  private flow!: CabinetFlow;

  constructor({ store, scheduler, platform, controls }: ShellNeeds<'store' | 'scheduler' | 'platform' | 'controls'>) {
    store.sparesWhenFull = true;
    this.cabinet = new Cabinet(store);
    this.saveStore = this.cabinet.till;
    this.settingsStore = new Store({ main: memoryBackend() }, scheduler, platform);
    this.deserted = this.cabinet.deserted;
    controls.panel = panelWiredAs(this.cabinet.operator.current.wiring);
  }

  get aimMs(): number {
    return this.cabinet.operator.current.turnSeconds * 1000;
  }

  get matchLimits(): Venue['matchLimits'] {
    const { partyRounds, partyMinutes } = this.cabinet.operator.current;
    return { rounds: partyRounds, minutes: partyMinutes };
  }

  get unsignedName(): string {
    return text.cabinet.initials.none;
  }

  has(): boolean {
    return false;
  }

  priceFor(people: number): number {
    return this.cabinet.priceFor(people);
  }

  affords(people: number): Result {
    return this.cabinet.affords(people);
  }

  charge(people: number): Result {
    return this.cabinet.charge(people);
  }

  hear(action: Action): void {
    if (action.kind !== 'button' || action.phase === 'down') this.cabinet.touched.emit();
    if (action.kind !== 'keyswitch') return;
    this.cabinet.switched.emit(action.keyswitch);
    if (action.keyswitch === 'coin') this.credited.emit();
  }

  async load({ services, modes, address }: VenueStart): Promise<string | null> {
    const part = await import('./cabinet-flow');
    this.flow = new part.CabinetFlow(services, this.cabinet, modes, address.has('no-pin'));
    const loaded = await this.cabinet.load();
    services.settings.override({ language: this.cabinet.operator.current.language });
    return loaded.ok ? null : text.operator.unreadable({ reason: loaded.message });
  }

  begin(): void {
    this.flow.begin();
  }

  goHome(): void {
    this.flow.goHome();
  }

  highScoreScreen(question: HighScoreQuestion): Screen {
    return this.flow.initialsScreen(question);
  }
}
