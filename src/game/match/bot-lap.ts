// Paces the bots' turns at a party, so that the people wait at most three seconds between two turns of their own.
import { BRISK, PACES, type Pace } from '../shell/settings';
import { TIMELINE, type Beat } from './timeline';

const LAP_MS = 3000;
/** A pause comes before each of three bots' turns, and before the person's. */
const BEATS_MS = LAP_MS - 4 * PACES.normal.thinking;
/** With less than this left, each beat is cut in proportion. It is longer than any beat, so the time never runs out. */
const HURRY_MS = 1200;

export class BotLap {
  private leftMs = BEATS_MS;

  /** A person has moved. */
  restart(): void {
    this.leftMs = BEATS_MS;
  }

  /** Takes the time for a bot's beat. Only a lap of several sinkings, or of shots fired again, is hurried. */
  spend({ kind }: Beat): Pace {
    const { length } = TIMELINE[kind];
    const ms = Math.floor(BRISK[length] * Math.min(1, this.leftMs / HURRY_MS));
    this.leftMs -= ms;
    return { ...BRISK, [length]: ms };
  }
}
