// What a game's record says of the Admiral's memory of its rival.
import { at } from '../lists';
import { isAttack, type Command, type Seat } from '../rules/commands';
import type { GameRecord } from '../rules/record';

/** How many of its rival's earlier fleets the Admiral aimed with. Where a record does not say, it is `unknown`. */
export type Memory = number | 'unknown';

/** The memory behind one entry of a record. It is 0 for all but the Admiral's moves against a person. */
export function memoryBehind({ header: { seats, party } }: GameRecord, move: Command): Memory {
  if (party || !isAttack(move) || move.kind === 'time-out') return 0;
  const canLearn = at(seats, move.seat).level === 'admiral' && at(seats, move.target).level === null;
  return canLearn ? (move.remembered ?? 'unknown') : 0;
}

/** The most that a seat had in any move. It can change within a game that is saved and taken up later. */
export function memoryOf(record: GameRecord, seat: Seat): Memory {
  const memories = record.entries.filter((entry) => entry.seat === seat).map((move) => memoryBehind(record, move));
  const most = memories.reduce((top: number, memory) => (memory === 'unknown' ? top : Math.max(top, memory)), 0);
  return most || (memories.includes('unknown') ? 'unknown' : 0);
}
