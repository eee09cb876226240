// Where the parts of the result go. Each captain has a column, with their face over their own sea.
import { clamp } from '../../core/lists';
import { TOUCH_SIZE } from '../theme';
import type { Shape } from './display';
import { bottom, centred, cutBottom, cutLeft, cutRight, cutTop, inset, tiles, type Rect } from './rect';

export interface ResultNeeds {
  readonly shape: Shape;
  readonly hasHonours: boolean;
  readonly hasGrade: boolean;
  readonly hasVerdicts: boolean;
  readonly hasShortcuts: boolean;
  /** The height that the remarks take at a width. */
  readonly remarkHeight: (width: number) => number;
}

export interface Column {
  readonly face: Rect;
  /** The name, over two lines of figures. */
  readonly words: Rect;
  readonly sea: Rect;
  readonly caption: Rect;
}

export interface ResultLayout {
  readonly horizon: number;
  readonly title: Rect;
  readonly series: Rect;
  readonly honours: Rect;
  /** Left, then right. */
  readonly columns: readonly Column[];
  readonly grade: Rect;
  /** The best shot, then the worst. */
  readonly verdicts: readonly Rect[];
  readonly remark: Rect;
  readonly buttons: Rect;
}

const MEASURES = {
  wide: { margin: 24, gap: 8, buttons: 52, awards: 88, caption: 52, honours: 40 },
  tall: { margin: 6, gap: 4, buttons: TOUCH_SIZE, awards: 42, caption: 56, honours: 30 },
  short: { margin: 8, gap: 2, buttons: TOUCH_SIZE, awards: 38, caption: 20, honours: 24 },
};
const WIDEST = 1240;
const TALL_WORDS = 56;

type Head = Pick<ResultLayout, 'title' | 'series' | 'honours'> & {
  readonly captains: readonly Pick<Column, 'face' | 'words'>[];
  readonly rest: Rect;
};

/** The faces stand in the corners, with the title between them. */
function headAcross(room: Rect, { shape, hasHonours }: ResultNeeds): Head {
  const isWide = shape === 'wide';
  const height = Math.round(isWide ? clamp(room.height * 0.37, 110, 190) : clamp(room.height * 0.3, 56, 76));
  const [head, below] = cutTop(room, height);
  const [left, others] = cutLeft(head, head.width * (isWide ? 0.31 : 0.34));
  const [middle, right] = cutRight(others, left.width);
  const size = Math.round(Math.min(height - (isWide ? 18 : 2), left.width * (isWide ? 0.43 : 0.36)));
  const [leftFace, leftWords] = cutLeft(left, size, isWide ? 12 : 4);
  const [rightWords, rightFace] = cutRight(right, size, isWide ? 12 : 4);
  const words = (box: Rect) => centred(box, box.width, isWide ? 98 : TALL_WORDS);
  const [title, series] = cutTop(inset(middle, isWide ? 16 : 4, 0), height * 0.6);
  const [honours, rest] = cutTop(below, hasHonours ? MEASURES[shape].honours : 0);
  const captains = [
    { face: centred(leftFace, size, size), words: words(leftWords) },
    { face: centred(rightFace, size, size), words: words(rightWords) },
  ];
  return { title, series, honours, captains, rest };
}

/** The title is on top, and the series stands between the faces. */
function headUpright(room: Rect, { hasHonours }: ResultNeeds): Head {
  const [title, afterTitle] = cutTop(room, Math.round(clamp(room.height * 0.14, 32, 76)));
  const [honours, afterHonours] = cutTop(afterTitle, hasHonours ? MEASURES.tall.honours : 0, 4);
  const size = Math.round(clamp((afterHonours.height - 150) * 0.44, 30, room.width * 0.33));
  const [faces, afterFaces] = cutTop(afterHonours, size);
  const [words, rest] = cutTop(afterFaces, TALL_WORDS);
  const captains = [cutLeft(faces, faces.width * 0.4)[0], cutRight(faces, faces.width * 0.4)[1]].map((box) => ({
    face: centred(box, size, size),
    words: { ...words, x: box.x, width: box.width },
  }));
  return { title, series: centred(faces, faces.width * 0.26, 56), honours, captains, rest };
}

/** In a row, with the grade in the middle; upright, the grade lies over the two shots. */
function cutAwards(room: Rect, { shape, hasGrade, hasVerdicts }: ResultNeeds) {
  const { awards, gap } = MEASURES[shape];
  if (shape === 'tall') {
    const [above, shots] = cutBottom(room, hasVerdicts ? awards - 4 : 0);
    const [rest, grade] = cutBottom(above, hasGrade ? awards + (room.height > 480 ? 20 : 0) : 0, gap);
    return { rest, grade, verdicts: tiles(shots, 2, 1, gap) };
  }
  const [rest, row] = cutBottom(room, hasGrade || hasVerdicts ? awards : 0, gap);
  const [best, others] = cutLeft(row, row.width * 0.3);
  const [grade, worst] = cutRight(others, best.width);
  return { rest, grade, verdicts: [best, worst] };
}

export function layOutResult(room: Rect, needs: ResultNeeds): ResultLayout {
  const { shape, hasShortcuts, remarkHeight } = needs;
  const { margin, gap, caption, ...heights } = MEASURES[shape];
  const isTall = shape === 'tall';
  const page = centred(inset(room, margin, gap + 2), WIDEST, 900);
  const rows = isTall && hasShortcuts ? 2 : 1;
  const [aboveButtons, buttons] = cutBottom(page, rows * (heights.buttons + gap) - gap, gap);
  const [aboveRemark, remark] = cutBottom(aboveButtons, Math.min(remarkHeight(page.width), page.height * 0.15));
  const { rest: stage, grade, verdicts } = cutAwards(aboveRemark, needs);
  const { captains, rest, ...head } = (isTall ? headUpright : headAcross)(stage, needs);
  const columns = tiles(rest, 2, 1, isTall ? 8 : margin).map((box, place) => {
    const words = isTall && box.height < 130 ? 38 : caption;
    const [sea, under] = cutBottom(
      centred(inset(box, 0, isTall ? gap : gap / 2), box.width, box.width * 0.9 + words),
      words,
      2,
    );
    return { face: box, words: box, ...captains[place], sea, caption: under };
  });
  const horizon = Math.round(isTall ? bottom(head.series) : bottom(head.series) - gap);
  return { ...head, horizon, columns, grade, verdicts, remark, buttons };
}
