// Held buttons: turns "this is down" and "this is up" into presses, repeats and releases.
// Takes the state of physical controls; gives button actions. A control acts once until it is let go.
import { Timer, type Scheduler } from '../../core/scheduler';
import { STEPS, type Action, type Button, type ButtonAction, type Device } from './actions';

const FIRST_REPEAT_MS = 380;
const NEXT_REPEAT_MS = 80;

interface Held {
  readonly button: Button;
  readonly device: Device;
}

export class HeldButtons {
  /** By the name of the physical control. */
  private readonly held = new Map<string, Held>();
  private readonly timer: Timer;
  private repeating: Held | null = null;

  constructor(
    scheduler: Scheduler,
    private readonly dispatch: (action: Action) => void,
  ) {
    this.timer = new Timer(scheduler);
  }

  press(control: string, button: Button, device: Device): void {
    if (this.held.has(control)) return;
    const held = { button, device };
    this.held.set(control, held);
    if (button in STEPS) this.repeatAfter(FIRST_REPEAT_MS, held);
    this.send(held, 'down');
  }

  release(control: string): void {
    const held = this.held.get(control);
    if (!held) return;
    this.held.delete(control);
    if (held === this.repeating) this.stopRepeating();
    this.send(held, 'up');
  }

  /** Lets go of everything on a device that can no longer be heard. */
  releaseAll(device: Device): void {
    for (const [control, held] of this.held) if (held.device === device) this.release(control);
  }

  /** A direction that is still held must be pressed again before it acts on a new screen. */
  stopRepeating(): void {
    this.repeating = null;
    this.timer.cancel();
  }

  private repeatAfter(ms: number, held: Held): void {
    this.repeating = held;
    this.timer.set(ms, () => {
      this.repeatAfter(NEXT_REPEAT_MS, held);
      this.send(held, 'repeat');
    });
  }

  private send({ button, device }: Held, phase: ButtonAction['phase']): void {
    this.dispatch({ kind: 'button', button, device, phase });
  }
}
