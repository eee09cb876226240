// A scratch grid on which ships are put down and removed during the search for a layout.
// It answers quickly whether a berth is free, and counts the work spent.
import { indexOf } from './coordinates';
import { along, type Berth } from './layout';
import type { PlacingRules, Sea } from './rule-set';

export class Mooring {
  /** Squares looked at or written so far. Searches are bounded by this, never by the clock. */
  work = 0;
  /** For each square, how many islands and ships keep a new ship off it. */
  private readonly blockers: Uint8Array;
  private readonly sea: Sea;
  private readonly margin: number;

  constructor(rules: PlacingRules) {
    this.sea = rules.sea;
    this.margin = rules.shipsMayTouch ? 0 : 1;
    this.blockers = new Uint8Array(this.sea.width * this.sea.height);
    for (const island of this.sea.islands) this.blockers[indexOf(island, this.sea)] = 1;
  }

  /** How many berths lie wholly on the sea, free or not. */
  berthCount(length: number): number {
    const { width, height } = this.sea;
    const upright = length > 1 ? width * Math.max(0, height - length + 1) : 0;
    return Math.max(0, width - length + 1) * height + upright;
  }

  /** The berths are numbered: first all that lie across, then all that stand upright. */
  berth(number: number, length: number): Berth {
    const { width, height } = this.sea;
    const perRow = Math.max(0, width - length + 1);
    const upright = number - perRow * height;
    return upright < 0
      ? { x: number % perRow, y: Math.floor(number / perRow), vertical: false }
      : { x: upright % width, y: Math.floor(upright / width), vertical: true };
  }

  isFree(berth: Berth, length: number): boolean {
    const first = indexOf(berth, this.sea);
    const stride = berth.vertical ? this.sea.width : 1;
    for (let step = 0; step < length; step++) {
      this.work++;
      if (this.blockers[first + step * stride]) return false;
    }
    return true;
  }

  put(berth: Berth, length: number): void {
    this.block(berth, length, 1);
  }

  take(berth: Berth, length: number): void {
    this.block(berth, length, -1);
  }

  private block(berth: Berth, length: number, change: number): void {
    const { sea, margin, blockers } = this;
    const end = along(berth, length - 1);
    for (let y = Math.max(0, berth.y - margin); y <= Math.min(sea.height - 1, end.y + margin); y++) {
      for (let x = Math.max(0, berth.x - margin); x <= Math.min(sea.width - 1, end.x + margin); x++) {
        const index = y * sea.width + x;
        blockers[index] = (blockers[index] ?? 0) + change;
        this.work++;
      }
    }
  }
}
