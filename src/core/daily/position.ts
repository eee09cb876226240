// One position of a sonar puzzle, with what the solver's steps ask of it. Making a sea looks at thousands of these.
import { at } from '../lists';
import { sonarLines, type SonarLine } from '../rules/sonar';
import type { Counts, Mark } from '../rules/view';
import { geometryOf, type Geometry, type Hull } from './hulls';

export interface Knowledge {
  readonly counts: Counts;
  /** Any square that is known to be water is a `miss` or `clear`. */
  readonly marks: readonly Mark[];
  /** The lengths of the ships afloat, longest first. */
  readonly afloat: readonly number[];
  /** A ship that is hit on every square is seen to sink. It is not on a puzzle that is printed. */
  readonly seesSinkings: boolean;
  /** By length: the berths that were left when a step last looked. They only get fewer, so a solver keeps them. */
  readonly berthsLeft?: (readonly Hull[] | undefined)[];
}

export class Position {
  readonly side: number;
  readonly geometry: Geometry;
  readonly lines: readonly SonarLine[];
  readonly hits: number[] = [];
  readonly open: number[] = [];
  private readonly berths: (readonly Hull[] | undefined)[] = [];
  /** By line, the open squares that it can do without. */
  private spare: readonly number[] | undefined;

  constructor(readonly known: Knowledge) {
    const { counts, marks } = known;
    this.side = counts.rows.length;
    this.geometry = geometryOf(this.side);
    this.lines = sonarLines(counts, marks);
    for (let square = 0; square < marks.length; square++)
      if (marks[square] === 'hit') this.hits.push(square);
      else if (marks[square] === 'unknown') this.open.push(square);
  }

  /** Those of the ships afloat, longest first. */
  get lengths(): number[] {
    return this.known.afloat.filter((length, ship, all) => length !== all[ship - 1]);
  }

  shipsOf(length: number): number {
    return this.known.afloat.filter((other) => other === length).length;
  }

  openAmong(squares: readonly number[]): number[] {
    return squares.filter((square) => this.known.marks[square] === 'unknown');
  }

  /** A hit, and those that join on to it. */
  runThrough(hit: number): number[] {
    const run = [hit];
    for (const square of run)
      for (const next of at(this.geometry.sides, square))
        if (this.known.marks[next] === 'hit' && !run.includes(next)) run.push(next);
    return run;
  }

  /** Where a ship of this length could lie: off the water, clear of other ships, and within its line's count. */
  berthsOf(length: number): readonly Hull[] {
    const { marks, seesSinkings, berthsLeft = [] } = this.known;
    const before = berthsLeft[length] ?? at(this.geometry.hulls, length);
    return (this.berths[length] ??= berthsLeft[length] =
      before.filter(({ squares, ring, line }) => {
        let open = 0;
        for (const square of squares)
          if (marks[square] === 'unknown') open++;
          else if (marks[square] !== 'hit') return false;
        if (open > at(this.lines, line).missing || (!open && seesSinkings)) return false;
        return !ring.some((square) => marks[square] === 'hit');
      }));
  }

  /** Whether some line would have too little room if these squares were water. */
  isStarvedBy(water: readonly number[]): boolean {
    const { side, lines, known } = this;
    const spare = (this.spare ??= lines.map(({ open, missing }) => open.length - missing)).slice();
    const lose = (line: number) => (spare[line] = (spare[line] ?? 0) - 1) < 0;
    return water.some(
      (square) =>
        known.marks[square] === 'unknown' && (lose(Math.floor(square / side)) || lose(side + (square % side))),
    );
  }

  /** By square, how many of these berths lie on it. */
  coverOf(berths: readonly Hull[]): number[] {
    const cover = Array<number>(this.known.marks.length).fill(0);
    for (const { squares } of berths) for (const square of squares) cover[square] = (cover[square] ?? 0) + 1;
    return cover;
  }

  /** The open squares without which these berths could not hold every ship of their length. */
  forcedBy(berths: readonly Hull[], length: number): number[] {
    const [cover, spare] = [this.coverOf(berths), berths.length - this.shipsOf(length)];
    return this.open.filter((square) => at(cover, square) > spare);
  }
}
