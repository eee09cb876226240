// A cabinet's `Continue?`: ten seconds in which to pay for a full reserve. Each coin starts them again.
import { Countdown } from '../../../core/countdown';
import type { Stop } from '../../../core/signal';
import { text } from '../../../core/text';
import { fullReserve, type Voyage } from '../../../core/voyage/voyage';
import type { Needs } from '../../career/services';
import type { Entry } from '../../shell/menu';
import type { Outline, Sky } from '../../shell/screen';
import { CourseScreen } from './course';

const COUNT_MS = 10_000;

export class ContinueScreen extends CourseScreen {
  readonly name = 'Continue';
  private readonly clock: Countdown;
  private stops: Stop[] = [];

  constructor(
    voyage: Voyage,
    private readonly ways: Record<'pay' | 'giveUp', () => void>,
    private readonly services: Needs<'scheduler' | 'feedback' | 'venue'>,
  ) {
    super(voyage, () => ({ label: text.voyage.continuing.no, act: ways.giveUp }), services.feedback);
    this.clock = new Countdown(services.scheduler, COUNT_MS);
  }

  get heading(): string {
    return text.voyage.continuing.heading;
  }

  get seconds(): number {
    return Math.ceil(this.clock.leftMs / 1000);
  }

  get cards(): Entry[] {
    const { venue } = this.services;
    const price = venue.priceFor(1);
    const detail = !venue.affords(1).ok
      ? text.cabinet.insertCoin
      : price
        ? text.cabinet.credits({ count: price })
        : text.cabinet.freePlay;
    return [
      { id: 'continue', label: text.voyage.continuing.yes, detail, isMain: true, choose: this.ways.pay },
      { id: 'give-up', label: text.voyage.continuing.no, choose: this.ways.giveUp },
    ];
  }

  override get note(): string {
    return text.voyage.continuing.note({ count: fullReserve(this.voyage.log) });
  }

  override get sky(): Sky {
    return 'rain';
  }

  override outline(): Outline {
    return { ...super.outline(), notes: [String(this.seconds), this.note] };
  }

  override show(): void {
    const { clock, feedback } = this;
    const tick = () => {
      feedback.cue('tick');
      feedback.changed();
    };
    const restart = () => {
      clock.reset();
      clock.run();
      feedback.changed();
    };
    this.stops = [
      clock.ticked.listen(tick),
      clock.expired.listen(this.ways.giveUp),
      this.services.venue.credited.listen(restart),
    ];
    restart();
    super.show();
  }

  override hide(): void {
    this.clock.hold();
    for (const stop of this.stops.splice(0)) stop();
  }
}
