// Finds the pads that are listed twice, as a mapping tool does, so that one press acts once.
// Two entries are twins while their presses come together. A press that only one of them makes counts against that.
import { clamp } from '../../core/lists';

/** A twin's press comes this soon after the other's, or else in the next poll, however late that is. */
const ECHO_MS = 100;
/** Two entries are twins while their score is above zero. It has bounds, so that a wrong guess does not last. */
const SCORE = { together: 1, alone: -4, least: -20, most: 8 };

export interface ListedPad {
  /** The browser knows its layout. Otherwise its buttons may be numbered in any way. */
  readonly isStandard: boolean;
}

export interface PadPress {
  readonly pad: ListedPad;
  /** The game's button, or else the control's name. */
  readonly meaning: string;
  readonly at: number;
  readonly poll: number;
  /** The other pads that were listed when it began. */
  readonly witnesses: readonly ListedPad[];
  /** The same press, as other entries report it. */
  readonly echoes: PadPress[];
  hasActed: boolean;
}

interface Pair {
  score: number;
  /** The one that is not listened to while they are twins. */
  copy: ListedPad | null;
}

export class PadTwins {
  private readonly pairs = new WeakMap<ListedPad, WeakMap<ListedPad, Pair>>();

  isCopy(pad: ListedPad, listed: readonly ListedPad[]): boolean {
    return listed.some((other) => other !== pad && this.pairOf(pad, other).copy === pad);
  }

  /** Links a new press with those that other pads hold, where they are one press. */
  begin(press: PadPress, held: readonly PadPress[]): void {
    for (const other of held) {
      if (other.pad === press.pad || !this.isEcho(press, other)) continue;
      const pair = this.score(press.pad, other.pad, SCORE.together);
      if (pair.score > 0) pair.copy ??= press.pad.isStandard && !other.pad.isStandard ? other.pad : press.pad;
      press.echoes.push(other);
      other.echoes.push(press);
    }
  }

  /** Whether a twin has already acted on this press. */
  isAnswered({ pad, echoes }: PadPress): boolean {
    return echoes.some((echo) => echo.hasActed && this.pairOf(pad, echo.pad).copy);
  }

  /** A press is over, which any twin would have reported too. */
  end({ pad, witnesses, echoes }: PadPress): void {
    for (const other of witnesses) if (!echoes.some((echo) => echo.pad === other)) this.score(pad, other, SCORE.alone);
  }

  private isEcho(press: PadPress, other: PadPress): boolean {
    const isAlike = press.meaning === other.meaning || press.pad.isStandard !== other.pad.isStandard;
    return isAlike && (press.at - other.at <= ECHO_MS || press.poll - other.poll <= 1);
  }

  private score(pad: ListedPad, other: ListedPad, change: number): Pair {
    const pair = this.pairOf(pad, other);
    pair.score = clamp(pair.score + change, SCORE.least, SCORE.most);
    if (pair.score <= 0) pair.copy = null;
    return pair;
  }

  private pairOf(pad: ListedPad, other: ListedPad): Pair {
    const known = this.pairs.get(pad)?.get(other) ?? this.pairs.get(other)?.get(pad);
    if (known) return known;
    const pair = { score: 0, copy: null };
    this.pairs.set(pad, (this.pairs.get(pad) ?? new WeakMap()).set(other, pair));
    return pair;
  }
}
