// The operator's PIN: how it is stored, and the lock that follows three wrong tries.
import { done, refuse, type Result } from '../../../core/result';
import { Timer, type Scheduler } from '../../../core/scheduler';
import { sha256 } from '../../storage/seal';

const TRIES = 3;
const LOCK_MS = 60_000;

export const hashPin = (pin: string): string => sha256(`nightfleet pin ${pin}`);

export class PinLock {
  private wrongTries = 0;
  private readonly lock: Timer;

  constructor(scheduler: Scheduler) {
    this.lock = new Timer(scheduler);
  }

  check(tried: string, pinHash: string): Result {
    if (this.lock.isSet) return refuse('pin-locked');
    const isRight = hashPin(tried) === pinHash;
    this.wrongTries = isRight ? 0 : this.wrongTries + 1;
    if (this.wrongTries < TRIES) return isRight ? done : refuse('wrong-pin');
    this.lock.set(LOCK_MS, () => (this.wrongTries = 0));
    return refuse('pin-locked');
  }
}
