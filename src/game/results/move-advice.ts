// What the coach says and shows of the move that comes next in a replay. Scans and a clock's shots are not rated.
import { at, sum } from '../../core/lists';
import { memoryBehind } from '../../core/match/memory';
import { rateShots, type Rating } from '../../core/match/review';
import type { Attack, Command } from '../../core/rules/commands';
import { makeCoord } from '../../core/rules/coordinates';
import { aimsOf } from '../../core/rules/moves';
import type { GameRecord } from '../../core/rules/record';
import { seaOf, type View } from '../../core/rules/view';
import { describeAim } from '../../core/rules/weapon-text';
import { inRow, percent, text, weaponName } from '../../core/text';
import { previewOf } from '../match/battle/arsenal';
import { heatOf, weaponRatingOf } from '../match/battle/heat';
import { weaponBehind } from '../match/battle/weapon-news';
import type { BoardPicture } from '../shell/board-picture';

type Rated = Extract<Attack, { kind: 'fire' | 'weapon' }>;

const isRated = (move: Command): move is Rated => move.kind === 'fire' || move.kind === 'weapon';
const ratingsOf = (view: View, { target, cells }: Rated) => rateShots(heatOf(view, target), cells, seaOf(view, target));

function shotAdvice(ratings: readonly Rating[]): string | null {
  const { grades, rating, salvo } = text.coach;
  const [only, another] = ratings;
  if (!only) return null;
  if (another)
    return salvo({
      grades: inRow(ratings.map(({ cell, grade }) => `${makeCoord(cell)} ${grades[grade].toLowerCase()}`)),
      hits: sum(ratings.map(({ chance }) => chance)),
      bestHits: sum(ratings.map(({ bestChance }) => bestChance)),
    });
  const better = only.grade === 'best' ? null : makeCoord(only.best);
  return rating({
    grade: grades[only.grade],
    cell: makeCoord(only.cell),
    chance: percent(only.chance),
    best: better,
    bestChance: percent(only.bestChance),
  });
}

function weaponAdvice(view: View, move: Extract<Rated, { kind: 'weapon' }>): string {
  const { weapon, aim, best, grade } = weaponRatingOf(view, move.target, weaponBehind(view, move), move);
  const words = text.weaponCoach;
  const [aimed, better] = [
    words.aim({ weapon: weaponName(weapon), place: describeAim(weapon, aim) }),
    describeAim(weapon, best),
  ];
  return words.rating({
    grade: text.coach.grades[grade],
    aim: aimed,
    worth: aim.worth,
    best: grade === 'best' ? null : better,
    bestWorth: best.worth,
  });
}

export function adviceOn(view: View, record: GameRecord, move: Command): string | null {
  if (!isRated(move)) return null;
  const memory = memoryBehind(record, move);
  if (memory) return text.coach.fromMemory({ cells: aimsOf(move).map(makeCoord), isKnown: memory !== 'unknown' });
  return move.kind === 'weapon' ? weaponAdvice(view, move) : shotAdvice(ratingsOf(view, move));
}

/** The squares that it will fall on. */
export function pictureOfMove(view: View, move: Attack): Partial<BoardPicture> {
  if (!isRated(move)) return {};
  const marked = ratingsOf(view, move).map(({ cell }) => cell);
  if (move.kind === 'fire') return { marked, lookAt: marked[0] };
  const weaponPreview = previewOf({ ...move, weapon: weaponBehind(view, move) }, at(view.captains, move.target));
  return { marked, weaponPreview, lookAt: move.cell };
}
