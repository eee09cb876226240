// Operator menu: a cabinet's prices, sound, time-outs, offers and books.
// Takes the cabinet; gives menus whose changes apply and are stored at once.

import { withItem } from '../../../core/lists';
import { refuse } from '../../../core/result';
import { rulesName } from '../../../core/rules/naming';
import { PRESET_IDS, PRESETS } from '../../../core/rules/presets';
import { minutes, text } from '../../../core/text';
import type { Services } from '../../career/services';
import { languageEntry } from '../../menus/language';
import { scoreEntries } from '../../menus/score-settings';
import type { Offer } from '../../modes/mode';
import { choices, toggle, type Entry } from '../../shell/menu';
import { MenuScreen } from '../../shell/menu-screen';
import { ask } from '../../shell/question';
import type { PreferenceChange } from '../../storage/preference';
import type { Cabinet } from './cabinet';
import { DialsScreen } from './dials';
import { InputTestScreen, wiringEntries } from './inputs';
import { OPERATOR_CHOICES, type OperatorSettings } from './operator-settings';
import { hashPin } from './pin';

export const PIN_DIALS = { symbols: Array.from('0123456789'), length: 4 };

export class OperatorMenus {
  constructor(
    private readonly cabinet: Cabinet,
    private readonly modeOffers: readonly Offer[],
    /** Puts the settings in force. */
    private readonly apply: () => void,
    private readonly services: Services,
  ) {}

  /** Opens the menu above the lowest `depth` screens. A price that has no PIN yet asks for one first. */
  open(depth: number): void {
    this.services.navigator.openAbove(
      depth,
      this.menu(
        () => text.operator.heading,
        () => this.entries(),
      ),
    );
    if (this.now.price && this.lacksPin) this.choosePin('forPrice', {});
  }

  private get lacksPin(): boolean {
    return !this.now.pinHash && !this.now.declinesPin;
  }

  private get now(): OperatorSettings {
    return this.cabinet.operator.current;
  }

  private menu(heading: () => string, entries: () => Entry[]): MenuScreen {
    const { navigator, feedback } = this.services;
    const exits = { back: () => navigator.pop() };
    return new MenuScreen(() => ({ name: 'Operator', heading: heading(), entries, exits, isCareful: true }), feedback);
  }

  private set(change: PreferenceChange<OperatorSettings>): void {
    void this.cabinet.operator.update(change);
    this.apply();
  }

  private option(id: keyof typeof OPERATOR_CHOICES, word: (value: number) => string) {
    return { id, ...choices(OPERATOR_CHOICES[id], this.now[id], word, (value) => this.set({ [id]: value })) };
  }

  private submenu(id: 'offers' | 'wiring' | 'books', entries: () => Entry[]): Entry {
    const { label, about } = text.operator[id];
    return {
      id,
      label,
      about,
      choose: () => this.services.navigator.push(this.menu(() => text.operator[id].label, entries)),
    };
  }

  private entries(): Entry[] {
    const { cabinet, services, now } = this;
    const addCredit = () => void cabinet.till.change(({ credits }) => ({ credits: credits + 1 }));
    return [
      {
        id: 'price',
        ...text.operator.price,
        ...choices(
          OPERATOR_CHOICES.price,
          now.price,
          (price) => (price ? text.cabinet.credits({ count: price }) : text.cabinet.freePlay),
          (price) => this.setPrice(price),
        ),
      },
      { id: 'credit', ...text.operator.serviceCredit, choose: addCredit },
      { ...text.settings.effects, ...this.option('effectsVolume', (figure) => text.common.percent({ figure })) },
      { ...text.settings.music, ...this.option('musicVolume', (figure) => text.common.percent({ figure })) },
      {
        id: 'attract',
        ...text.operator.attractSound,
        ...toggle(now.hasAttractSound, (hasAttractSound) => this.set({ hasAttractSound })),
      },
      ...(['menuSeconds', 'gameSeconds', 'turnSeconds'] as const).map((id) => ({
        ...text.operator[id],
        ...this.option(id, (count) => text.operator.seconds({ count })),
      })),
      languageEntry(services, (language) => this.set({ language })),
      this.submenu('offers', () => this.offerEntries()),
      {
        id: 'test',
        ...text.operator.inputTest,
        choose: () => services.navigator.push(new InputTestScreen(now.wiring, services)),
      },
      this.submenu('wiring', () =>
        wiringEntries(this.now.wiring, (change) => this.set(({ wiring }) => ({ wiring: change(wiring) })), services),
      ),
      this.submenu('books', () => this.bookEntries()),
      {
        id: 'pin',
        label: text.operator.pin.label,
        about: text.operator.pin.about,
        value: now.pinHash ? text.common.on : text.common.off,
        choose: () => this.changePin(),
      },
      ...scoreEntries(services),
    ];
  }

  private offerEntries(): Entry[] {
    const { cabinet, services } = this;
    const offer = (id: string, label: string, group: readonly string[]): Entry => ({
      id,
      label,
      isChecked: cabinet.offers(id),
      adjust: () => {
        const withholds = cabinet.offers(id);
        if (withholds && group.filter((other) => cabinet.offers(other)).length < 2)
          services.feedback.refuse(text.operator.lastOffer);
        else this.set(({ withheld }) => ({ withheld: withItem(withheld, id, withholds) }));
      },
    });
    return [
      ...this.modeOffers.map(({ id, entry }, _, all) =>
        offer(
          id,
          entry().label,
          all.map((other) => other.id),
        ),
      ),
      { ...text.operator.partyRounds, ...this.option('partyRounds', String) },
      {
        ...text.operator.partyMinutes,
        ...this.option('partyMinutes', (minutes) => text.gameSetup.time.value({ minutes })),
      },
      ...PRESET_IDS.map((id) => offer(id, rulesName(PRESETS[id]), PRESET_IDS)),
    ];
  }

  private bookEntries(): Entry[] {
    const { till } = this.cabinet;
    const { coins, plays, playedMs, credits } = till.state;
    const { books } = text.operator;
    const reset = () => ({
      heading: books.resetQuestion,
      consequence: books.resetConsequence,
      yes: books.reset,
      act: () => void till.change(() => ({ coins: 0, plays: 0, playedMs: 0 })),
    });
    const clear = () => ({
      heading: books.clearQuestion,
      consequence: books.clearConsequence,
      yes: books.clearCredits,
      act: () => void till.change(() => ({ credits: 0 })),
    });
    return [
      { id: 'coins', label: books.coins, value: String(coins) },
      { id: 'plays', label: books.plays, value: String(plays) },
      { id: 'mean', label: books.mean, value: minutes(plays ? playedMs / plays : 0) },
      { id: 'credits', label: books.credits, value: String(credits) },
      { id: 'clear', label: books.clearCredits, choose: () => ask(this.services, clear) },
      { id: 'reset', label: books.reset, choose: () => ask(this.services, reset) },
    ];
  }

  /** Without a PIN, whoever finds the service key plays for nothing. So a price comes with one. */
  private setPrice(price: number): void {
    if (price && this.lacksPin) this.choosePin('forPrice', { price });
    else this.set({ price });
  }

  private changePin(): void {
    const { pin } = text.operator;
    if (this.now.pinHash)
      ask(this.services, () => ({
        heading: pin.removeQuestion,
        consequence: pin.removeConsequence,
        yes: pin.remove,
        act: () => this.set({ pinHash: '', declinesPin: true }),
      }));
    else this.choosePin('note', {});
  }

  private choosePin(note: 'note' | 'forPrice', alongside: Partial<OperatorSettings>): void {
    const { navigator, feedback } = this.services;
    const back = () => navigator.pop();
    const accept = (pin: string) => {
      // The dials start there, so it is also what a stray press would choose.
      if (!Number(pin)) return refuse('weak-pin');
      this.set({ ...alongside, pinHash: hashPin(pin) });
      back();
      return feedback.notify(text.operator.pin.isSet({ pin }));
    };
    navigator.push(
      new DialsScreen(
        { ...PIN_DIALS, heading: () => text.operator.pin.choose, note: () => text.operator.pin[note], accept, back },
        this.services,
      ),
    );
  }
}
