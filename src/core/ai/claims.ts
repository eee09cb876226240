// Finds a few well-spaced squares that between them cross every berth where an unfound ship may lie.
// Takes those berths and a score for each square; gives each square the weight of the berths assigned to it.
import type { Size } from '../rules/coordinates';
import { add } from './berths';

export interface Quarry {
  readonly length: number;
  readonly unfound: Float64Array;
  /** How much it matters to find such a ship. */
  readonly worth: number;
}

/** A standing below this is lost for good, and is dropped before its square underflows. */
const LOST = 1e-12;

/**
 * In each round a berth is shared among its squares by the square of their standing, and what a square gets is its new
 * standing. On open water that settles into a lattice, such as the chessboard for a ship of two, which bends round the
 * shots already fired. A shot off the lattice rules out berths that later shots would have ruled out anyway.
 */
export function claims(quarries: readonly Quarry[], standings: Float64Array, rounds: number, sea: Size): Float64Array {
  const squares = standings.length;
  const claimed = standings.slice();
  const shares = new Float64Array(squares);
  for (let round = 0; round < rounds; round++) {
    for (let square = 0; square < squares; square++) claimed[square] = (claimed[square] ?? 0) * (claimed[square] ?? 0);
    for (const { length, unfound, worth } of quarries) {
      for (let berth = 0; berth < unfound.length; berth++) {
        const weight = unfound[berth] ?? 0;
        if (!weight) continue;
        const first = berth < squares ? berth : berth - squares;
        const stride = berth < squares ? 1 : sea.width;
        const end = first + length * stride;
        let bids = 0;
        for (let square = first; square < end; square += stride) bids += claimed[square] ?? 0;
        const share = bids && (weight * worth) / bids;
        for (let square = first; square < end; square += stride) add(shares, square, share);
      }
    }
    for (let square = 0; square < squares; square++) {
      const won = (claimed[square] ?? 0) * (shares[square] ?? 0);
      claimed[square] = won > LOST ? won : 0;
      shares[square] = 0;
    }
  }
  return claimed;
}
