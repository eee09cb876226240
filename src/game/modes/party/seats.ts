// Seats screen: what joining a party and taking a seat again have in common: a card for each seat.
// Takes the cards; gives them to the scene, and as a menu to the mirror.

import type { Character } from '../../../core/rules/characters';
import { text } from '../../../core/text';
import type { Device } from '../../input/actions';
import type { Feedback } from '../../shell/feedback';
import { Menu } from '../../shell/menu';
import { Screen, type Outline } from '../../shell/screen';

export interface SeatCard {
  /** `null` for an open seat. */
  readonly character: Character | null;
  /** Who holds it. */
  readonly holder: string;
  readonly state: 'open' | 'choosing' | 'ready' | 'unclaimed';
  /** It is being chosen or waited for. */
  readonly isActive: boolean;
  /** Its character can be changed. */
  readonly hasArrows: boolean;
}

export function deviceName(device: Device): string {
  const named: Partial<Record<Device, string>> = text.playerSetup.devices;
  return named[device] ?? text.playerSetup.pad({ number: Number(device.slice('pad-'.length)) + 1 });
}

export abstract class SeatsScreen extends Screen {
  readonly name = 'PlayerSetup';
  private readonly menu: Menu;

  constructor(protected readonly feedback: Feedback) {
    super();
    const entries = () =>
      this.cards.map(({ character, holder, state }, seat) => ({
        id: String(seat),
        label: text.playerSetup.seat({ number: seat + 1 }),
        value: [character && text.characters[character], holder, text.playerSetup[state]]
          .filter(Boolean)
          .join(text.common.comma),
      }));
    this.menu = new Menu(entries, feedback);
  }

  abstract get cards(): readonly SeatCard[];
  abstract get heading(): string;
  /** What to do now. */
  abstract get advice(): string;

  outline(): Outline {
    this.menu.select(
      String(
        Math.max(
          0,
          this.cards.findIndex((card) => card.isActive),
        ),
      ),
    );
    return { heading: this.heading, notes: [this.advice], menu: this.menu };
  }

  override show(): void {
    this.feedback.say(this.advice);
  }

  protected override scroll(): void {}
}
