// Tally: turns explanations of the clues into the expected number of ships on each berth.
// Takes explanations and the kinds of ship, whose lists of berths it reuses; gives found and unfound ships by berth.
import type { Size } from '../rules/coordinates';
import { add, forBerthsNear } from './berths';
import type { Explanation, Kind } from './explanations';

/** Weighs each explanation by the room that it leaves for the other ships, and adds up where they all lie. */
export function tally(explanations: readonly Explanation[], kinds: readonly Kind[], touch: number, sea: Size) {
  const size = 2 * sea.width * sea.height;
  const tallies = kinds.map((kind) => ({
    kind,
    found: new Float64Array(size),
    /** Every berth gets `everywhere`, less what the explanations that are in its way have `lost` it. */
    everywhere: 0,
    lost: new Float64Array(size),
    /** For the explanation in hand: the ships left over, their room, and where their part of `near` ends. */
    spare: 0,
    room: 0,
    end: 0,
  }));
  const left = new Float64Array(size).fill(1);
  const near: number[] = [];
  const losses: number[] = [];
  let [total, count] = [0, 0];
  const narrow = (berth: number, overlaps: boolean) => {
    if (left[berth] === 1) near[count++] = berth;
    left[berth] = overlaps ? 0 : (left[berth] ?? 0) * touch;
  };

  for (const { ships, weight: ownWeight } of explanations) {
    let weight = ownWeight;
    count = 0;
    for (const entry of tallies) {
      const { suspect, berths } = entry.kind;
      const start = count;
      entry.spare = suspect.count;
      for (const ship of ships) if (ship.kind === entry.kind) entry.spare--;
      if (entry.spare)
        for (const ship of ships) forBerthsNear(ship, touch === 1 ? 0 : 1, suspect.type.length, sea, narrow);
      let room = 1;
      for (let index = start; index < count; index++) {
        const berth = near[index] ?? 0;
        room -= (losses[index] = 1 - (left[berth] ?? 0)) * (berths[berth] ?? 0);
        left[berth] = 1;
      }
      entry.room = room;
      entry.end = count;
      for (let ship = 0; ship < entry.spare; ship++) weight *= room > 1e-12 ? room : 0;
    }
    if (!weight) continue;
    total += weight;
    let index = 0;
    for (const entry of tallies) {
      for (const ship of ships) if (ship.kind === entry.kind) add(entry.found, ship.berth, weight);
      const share = entry.spare && (weight * entry.spare) / entry.room;
      entry.everywhere += share;
      for (; index < entry.end; index++) add(entry.lost, near[index] ?? 0, share * (losses[index] ?? 0));
    }
  }

  const whereabouts = tallies.map(({ kind: { suspect, berths }, found, everywhere, lost }) => {
    for (let berth = 0; berth < size; berth++) {
      if (!berths[berth]) continue;
      const share = everywhere - (lost[berth] ?? 0);
      berths[berth] = share > everywhere * 1e-12 ? ((berths[berth] ?? 0) * share) / total : 0;
      found[berth] = (found[berth] ?? 0) / total;
    }
    return { type: suspect.type, length: suspect.type.length, found, unfound: berths };
  });
  return { total, whereabouts };
}
