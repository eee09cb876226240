// A second solver for daily seas, which shares nothing with the first: it tries every way to lay the fleet.

/** How many fleets fit a sea as `nightfleet daily --json` prints it, with squares by their index. Stops at `most`. */
export function countFleets({ side, fleet, rows, columns, hits, misses }, most = 2) {
  const [left, up] = [[...rows], [...columns]];
  const [ship, barred] = [new Uint8Array(side * side), new Uint8Array(side * side)];
  for (const square of misses) barred[square]++;

  const berths = (length) =>
    Array.from({ length: side * side * (length > 1 ? 2 : 1) }, (_, berth) => {
      const [x, y, down] = [berth % side, Math.floor(berth / side) % side, berth >= side * side];
      return Array.from({ length }, (__, step) => (down ? [x, y + step] : [x + step, y]));
    }).filter((cells) => cells.every(([x, y]) => x < side && y < side));
  const byLength = [0, 1, 2, 3, 4].map(berths);

  function lay(cells, change) {
    for (const [x, y] of cells) {
      left[y] -= change;
      up[x] -= change;
      ship[y * side + x] += change;
      for (let v = Math.max(0, y - 1); v <= Math.min(side - 1, y + 1); v++)
        for (let u = Math.max(0, x - 1); u <= Math.min(side - 1, x + 1); u++) barred[v * side + u] += change;
    }
  }

  /** Whether every hit can still be covered, and every line filled. */
  function isHopeful() {
    if (hits.some((square) => barred[square] && !ship[square])) return false;
    for (let line = 0; line < side; line++) {
      let [across, down] = [0, 0];
      for (let step = 0; step < side; step++) {
        if (!barred[line * side + step] && up[step] > 0) across++;
        if (!barred[step * side + line] && left[step] > 0) down++;
      }
      if (left[line] < 0 || up[line] < 0 || across < left[line] || down < up[line]) return false;
    }
    return true;
  }

  let found = 0;
  function search(placed, first) {
    if (placed === fleet.length) return void (found += Number(hits.every((square) => ship[square])));
    const choices = byLength[fleet[placed]];
    for (let berth = first; berth < choices.length && found < most; berth++) {
      const cells = choices[berth];
      if (cells.some(([x, y]) => barred[y * side + x] || !left[y] || !up[x])) continue;
      lay(cells, 1);
      if (isHopeful()) search(placed + 1, fleet[placed + 1] === fleet[placed] ? berth + 1 : 0);
      lay(cells, -1);
    }
  }
  search(0, 0);
  return found;
}

export const shipSquaresOf = ({ side, fleet, layout }) =>
  layout.flatMap(({ x, y, vertical }, ship) =>
    Array.from({ length: fleet[ship] }, (_, step) => y * side + x + step * (vertical ? side : 1)),
  );

/** What a player is shown of a sea. */
export function shownOf(sea) {
  const ships = shipSquaresOf(sea);
  return {
    side: sea.side,
    fleet: sea.fleet,
    ...sea.counts,
    hits: sea.opening.filter((square) => ships.includes(square)),
    misses: sea.opening.filter((square) => !ships.includes(square)),
  };
}
