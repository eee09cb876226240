// Thins the effects out when frames take too much of their time, before any is missed, and brings them back later.

/** The shares of the effects that are shown, from all to the fewest. */
const DETAILS = [1, 0.6, 0.3];
const FRAME_MS = 1000 / 60;
const TOO_BUSY = 0.75 * FRAME_MS;
const AT_EASE = 0.4 * FRAME_MS;
/** It goes by the middle one of so many frames, so that one slow frame, as on a new screen, changes nothing. */
const FRAMES_JUDGED = 15;
const EASY_SPELLS_TO_RECOVER = 20;

export class EffectsBudget {
  private step = 0;
  private easySpells = 0;
  private readonly costs: number[] = [];

  get detail(): number {
    return DETAILS[this.step] ?? 1;
  }

  /** Takes how long the page worked on a frame. */
  note(ms: number): void {
    if (this.costs.push(ms) < FRAMES_JUDGED) return;
    const usual = this.costs.splice(0).toSorted((a, b) => a - b)[FRAMES_JUDGED >> 1] ?? 0;
    this.easySpells = usual < AT_EASE ? this.easySpells + 1 : 0;
    if (usual > TOO_BUSY) this.step = Math.min(DETAILS.length - 1, this.step + 1);
    else if (this.step > 0 && this.easySpells >= EASY_SPELLS_TO_RECOVER)
      [this.step, this.easySpells] = [this.step - 1, 0];
  }
}

/** Gives a function to call as each frame begins. A message is heard only once the browser has painted that frame. */
export function frameTimer(budget: EffectsBudget): () => void {
  const { port1, port2 } = new MessageChannel();
  port2.addEventListener('message', ({ data: began }) => budget.note(performance.now() - Number(began)));
  port2.start();
  return () => port1.postMessage(performance.now());
}
