// Decides who says which line after a turn: seldom, and never the same one twice in a game.
// It reads only what every view has in common, so a line gives nothing away.
import { at, range, sum } from '../../core/lists';
import { pick, shuffled, type Random } from '../../core/random';
import { castOf } from '../../core/rules/cast';
import type { Character, Lines, Occasion } from '../../core/rules/characters';
import { hasHit, outcomeOf, type Report, type Seat } from '../../core/rules/commands';
import type { Coord } from '../../core/rules/coordinates';
import { winnersOf, type View } from '../../core/rules/view';
import { isOnLastShip, runOf } from './timeline';

export interface Line {
  readonly seat: Seat;
  readonly character: Character;
  readonly occasion: Occasion;
  /** Among that character's lines for the occasion. */
  readonly index: number;
}

export interface BanterPlan {
  /** The one person at this screen, into whose mouth no words are put. */
  readonly you: Seat | null;
  /** The games that each seat has won against the other before this one, where they are counted. */
  readonly wins?: readonly number[] | null | undefined;
  /** Whether the Admiral's memory led it to the square that it has just fired at. */
  readonly isHunch?: ((cell: Coord) => boolean) | undefined;
}

type Opening = readonly [Seat, Occasion];

/** The least turns from one line to the next. The greeting and the last word do not count. */
export const LINE_GAP = { news: 4, smallTalk: 10 };
const STREAK = 3;
const DROUGHT = 7;

export class Banter {
  /** By how many missiles had been fired. A turn that is shown again, to a second viewer or in a replay, keeps its line. */
  private readonly said = new Map<number, Line>();

  constructor(
    private readonly plan: BanterPlan,
    private readonly random: (stream: string) => Random,
  ) {}

  /** `view` is the one after `reports`, which are one turn's. Before the first turn there are none. */
  lineFor(view: View, reports: readonly Report[], lines: Lines): Line | null {
    const moment = sum(view.captains.map(({ missiles }) => missiles));
    // A puzzle's fleet has no captain.
    if (view.captains.some(({ forces }) => !forces.moves.length)) return null;
    const known = this.said.get(moment);
    if (known) return known;
    const random = this.random(`banter ${moment}`);
    const cast = castOf(view.captains);
    for (const [seat, occasion] of this.openings(view, reports, moment, random)) {
      const character = at(cast, seat);
      const used = [...this.said.values()].filter((line) => line.character === character && line.occasion === occasion);
      const fresh = range(lines[character][occasion]?.length ?? 0).filter((index) =>
        used.every((line) => line.index !== index),
      );
      if (seat === this.plan.you || !fresh.length) continue;
      const line = { seat, character, occasion, index: pick(fresh, random) };
      this.said.set(moment, line);
      return line;
    }
    return null;
  }

  /** Who has something to remark on, most pressing first. */
  private *openings(view: View, reports: readonly Report[], moment: number, random: Random): Generator<Opening> {
    const either = (...openings: Opening[]) => shuffled(openings, random);
    const forAll = (occasionOf: (seat: Seat) => Occasion) =>
      either(...view.captains.map((_, seat) => [seat, occasionOf(seat)] as const));
    if (view.phase === 'over') return yield* forAll((seat) => (winnersOf(view).includes(seat) ? 'won' : 'lost'));
    if (!moment) return yield* forAll(() => (this.plan.wins?.some(Boolean) ? 'rematch' : 'greeting'));

    const shots = reports.filter(outcomeOf);
    const hits = shots.filter(hasHit);
    const others = [...this.said.keys()].filter(Boolean);
    const turnsQuiet = Math.min(...others.map((other) => Math.abs(moment - other))) / shots.length;
    if (!shots.length || turnsQuiet < LINE_GAP.news) return;
    const { seat, target } = at(shots, 0);
    if (target === this.plan.you && hits.some(({ kind, cell }) => kind === 'shot' && this.plan.isHunch?.(cell)))
      yield [seat, 'hunch'];
    if (hits.some((hit) => outcomeOf(hit) === 'sunk')) {
      if (isOnLastShip(view, target)) yield* either([seat, 'closing'], [target, 'lastShip']);
      yield* either([seat, 'sank'], [target, 'lostShip']);
    }
    if (hits[0] === shots[0] && at(view.captains, seat).shots === shots.length) yield [seat, 'firstHit'];

    if (turnsQuiet < LINE_GAP.smallTalk) return;
    if (runOf(view, seat, false) >= STREAK) yield* either([seat, 'streak'], [target, 'battered']);
    const misses = runOf(view, seat, true);
    // Once for each so many misses, so that a long drought does not use up every line.
    if (misses >= DROUGHT && misses % DROUGHT < shots.length) yield* either([seat, 'drought'], [target, 'spared']);
  }
}
