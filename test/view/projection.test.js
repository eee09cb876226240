import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allCells } from '../../src/core/rules/coordinates';
import { flatProjection, tiltedProjection } from '../../src/view/layout/projection';
import { rect } from '../../src/view/layout/rect';
import { holds } from '../support/arbitraries';

const between = (min, max) => fc.integer({ min, max });
const anyBoard = fc.record({
  room: fc.record({ x: between(0, 300), y: between(0, 300), width: between(200, 1400), height: between(160, 700) }),
  sea: fc.record({ width: between(2, 14), height: between(2, 14) }),
  vanishX: between(0, 1400),
});

it('a point just inside any corner of a square is on that square, flat or in perspective', () => {
  const views = new Set();
  const check = ({ room, sea, vanishX }) => {
    for (const projection of [flatProjection(room, sea), tiltedProjection(room, sea, { least: 6, vanishX })].filter(
      Boolean,
    )) {
      views.add(projection.isFlat);
      const found = allCells(sea).map((cell) => {
        const middle = projection.middleOf(cell);
        const inside = ({ x, y }) => ({ x: x + (middle.x - x) / 100, y: y + (middle.y - y) / 100 });
        return projection.quadOf(cell).map((corner) => projection.cellAt(inside(corner)));
      });
      expect(JSON.stringify(found)).toBe(JSON.stringify(allCells(sea).map((cell) => Array(4).fill(cell))));
    }
  };
  holds(anyBoard, check, 100);
  expect(views.size).toBe(2);
});

it('no point of the sky is on a board', () => {
  const board = tiltedProjection(rect(100, 900, 600, 200), { width: 10, height: 10 }, { least: 12 });
  for (let y = 0; y < board.water.y; y += 7) expect(board.isInSight(board.cellAt({ x: board.vanishX, y }))).toBe(false);
});

it.each([
  ['a sea of 14×14 on a desktop', rect(0, 0, 960, 480), 14, true],
  ['a sea of 15×15', rect(0, 0, 1900, 1000), 15, false],
  ['a sea of 10×10 on a phone', rect(0, 0, 344, 310), 10, true],
  ['a sea whose far squares would be under 24', rect(0, 0, 344, 310), 12, false],
])('%s lies in perspective or not', (_, room, side, isTilted) => {
  expect(tiltedProjection(room, { width: side, height: side }, { least: 24 }) !== null).toBe(isTilted);
});
