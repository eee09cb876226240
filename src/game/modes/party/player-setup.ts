// Player setup: people join a party, each on their own device or several on one, and pick their characters.
// Takes the presses of every device; gives the guests, once all have confirmed and a short countdown has run.

import { Countdown } from '../../../core/countdown';
import { cycle, range } from '../../../core/lists';
import { SEATS } from '../../../core/party/settings';
import { CHARACTERS, type Character } from '../../../core/rules/characters';
import type { Stop } from '../../../core/signal';
import { sentence, text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { isPad, isPointer, STEPS, type Action, type Button, type Device } from '../../input/actions';
import type { KnownDevice } from '../../input/pads';
import type { Prompt } from '../../input/prompt';
import { placeOf } from '../../input/seat-map';
import type { Badge, Cue } from '../../shell/feedback';
import { takeExit, type Exits } from '../../shell/menu-screen';
import { priceBadges } from './price';
import { deviceName, SeatsScreen, type SeatCard } from './seats';

export interface Guest extends KnownDevice {
  character: Character;
  isReady: boolean;
}

const COUNTDOWN_MS = 3000;

export class PlayerSetupScreen extends SeatsScreen {
  private readonly countdown: Countdown;
  private stopWatchingPads: Stop = () => {};

  constructor(
    private guests: Guest[],
    private readonly exits: Exits & { readonly proceed: (guests: readonly Guest[]) => void },
    private readonly services: Needs<'feedback' | 'scheduler' | 'pads' | 'controls' | 'venue'>,
  ) {
    super(services.feedback);
    this.countdown = new Countdown(services.scheduler, COUNTDOWN_MS);
    this.countdown.ticked.listen(() => this.changed('tick'));
    this.countdown.expired.listen(() => exits.proceed(this.guests));
  }

  get heading(): string {
    return text.playerSetup.heading;
  }

  get cards(): SeatCard[] {
    return range(SEATS.most).map((seat) => {
      const guest = this.guests[seat];
      if (!guest) return { character: null, holder: '', state: 'open', isActive: false, hasArrows: false };
      const { character, device, isReady } = guest;
      return {
        character,
        holder: deviceName(device),
        state: isReady ? 'ready' : 'choosing',
        isActive: !isReady,
        hasArrows: !isReady,
      };
    });
  }

  override get badges(): Badge[] {
    return priceBadges(this.services.venue, Math.max(1, this.guests.length));
  }

  get advice(): string {
    if (this.countdown.isRunning)
      return text.playerSetup.starting({ seconds: Math.ceil(this.countdown.leftMs / 1000) });
    return !this.guests.length
      ? text.playerSetup.nobody
      : this.isAlone
        ? text.playerSetup.alone
        : text.playerSetup.choose;
  }

  private get isAlone(): boolean {
    return this.guests.length === 1 && this.guests.every((guest) => guest.isReady);
  }

  prompts(): Prompt[] {
    const own = this.guestsOn(this.services.controls.lastDevice);
    const isChoosing = own.some((guest) => !guest.isReady);
    const confirm = isChoosing
      ? text.playerSetup.confirm
      : own.length && this.isAlone
        ? text.playerSetup.withBots
        : text.playerSetup.join;
    return [
      ...(isChoosing ? [{ button: 'leftRight', label: text.playerSetup.character } as const] : []),
      { button: 'confirm', label: confirm, isDim: own.length > 0 && !isChoosing && !this.isAlone },
      { button: 'next', label: text.playerSetup.add },
      { button: 'back', label: isChoosing ? text.playerSetup.leave : text.common.back },
    ];
  }

  /** Coming back from Game setup, everybody confirms again, or the countdown would lead straight out. */
  override show(): void {
    const { pads } = this.services;
    const dropLost = () => (this.guests = this.guests.filter((guest) => pads.isPresent(guest)));
    for (const guest of dropLost()) guest.isReady = false;
    this.stopWatchingPads = pads.lost.listen(() => dropLost() && this.changed('back'));
    super.show();
  }

  override hide(): void {
    this.countdown.reset();
    this.stopWatchingPads();
  }

  override handle(action: Action): void {
    if (action.kind !== 'entry') return super.handle(action);
    const guest = this.guests[Number(action.id)];
    if (action.gesture === 'hover') return;
    if (!guest) this.join(action.device);
    else if (!this.guestsOn(action.device).includes(guest))
      this.feedback.refuse(text.pause.notYourDevice({ name: text.characters[guest.character] }));
    else if (action.gesture === 'tap') this.setReady(guest, !guest.isReady);
    else this.turn(guest, action.gesture === 'more' ? 1 : -1);
  }

  protected override press(button: Button, device: Device): void {
    const own = this.guestsOn(device);
    const choosing = own.find((guest) => !guest.isReady);
    const step = STEPS[button]?.x;
    if (button === 'next' || (button === 'confirm' && !own.length)) this.join(device);
    else if (button === 'confirm' && choosing) this.setReady(choosing, true);
    else if (button === 'confirm' && this.isAlone) this.exits.proceed(this.guests);
    else if (step && choosing) this.turn(choosing, step);
    else if (button === 'back' && this.guests.length) this.stepBack(own, device);
    else if (button === 'pause' && (isPad(device) || device === 'station-2')) this.press('confirm', device);
    else takeExit(button, this.guests.length ? this.exits : { back: this.exits.back }, this.feedback);
  }

  private guestsOn(device: Device): Guest[] {
    return this.guests.filter((guest) => placeOf(guest.device) === placeOf(device));
  }

  private freeFor(guest: Guest | null): Character[] {
    return CHARACTERS.filter((character) =>
      this.guests.every((other) => other === guest || other.character !== character),
    );
  }

  private join(device: Device): void {
    const [character] = this.freeFor(null);
    if (!character || this.guests.length === SEATS.most) return this.feedback.refuse(text.playerSetup.full);
    const { pads, venue } = this.services;
    this.guests.push({ character, ...pads.identify(device), isReady: false });
    this.changed('coin', text.playerSetup.joined({ name: text.characters[character] }));
    const affordable = venue.affords(this.guests.length);
    if (!affordable.ok) this.feedback.notify(affordable.message);
  }

  private turn(guest: Guest, step: number): void {
    guest.character = cycle(this.freeFor(guest), guest.character, step);
    this.changed('rotate', sentence(text.characters[guest.character]));
  }

  private setReady(guest: Guest, isReady: boolean): void {
    const adviceBefore = this.advice;
    guest.isReady = isReady;
    this.changed(
      isReady ? 'confirm' : 'back',
      isReady ? text.playerSetup.isReady({ name: text.characters[guest.character] }) : undefined,
    );
    if (this.advice !== adviceBefore) this.feedback.say(this.advice);
  }

  /** A pointer with no captain of its own steps the others back, so that one who has walked off holds nobody up. */
  private stepBack(own: readonly Guest[], device: Device): void {
    const movable = !own.length && isPointer(device) ? this.guests : own;
    const [leaving, last] = [movable.findLast((guest) => !guest.isReady), movable.at(-1)];
    if (!last) return this.feedback.refuse(text.playerSetup.othersIn);
    if (!leaving) return this.setReady(last, false);
    this.guests = this.guests.filter((guest) => guest !== leaving);
    this.changed('back', text.playerSetup.left({ name: text.characters[leaving.character] }));
  }

  private changed(cue: Cue, news?: string): void {
    const areAllReady = this.guests.length >= SEATS.least && this.guests.every((guest) => guest.isReady);
    if (areAllReady) this.countdown.run();
    else this.countdown.reset();
    this.feedback.cue(cue);
    if (news) this.feedback.say(news);
    this.feedback.changed();
  }
}
