import { expect, it } from 'vitest';
import { rect } from '../../src/view/layout/rect';
import { Viewports } from '../../src/view/layout/viewport';
import { openSides } from '../../src/view/widgets/open-edges';

const ROOM = rect(0, 0, 24 + 384, 20 + 384);
const picture = (side, x, y, zoom = 0) => ({ id: 'sea', sea: { width: side, height: side }, cursor: { x, y }, zoom });

it.each([
  ['a sea that fits is shown whole', picture(12, 0, 0), { cell: 32, columns: 12 }],
  ['a larger one keeps its squares at 24', picture(100, 50, 99), { cell: 24, columns: 16, first: { x: 42, y: 84 } }],
  ['zooming in shows fewer', picture(100, 0, 0, 2), { cell: 47, columns: 8 }],
  ['zooming out shows all', picture(100, 50, 50, -1), { columns: 100, first: { x: 0, y: 0 } }],
])('%s', (_, sea, frame) => {
  expect(new Viewports().frame(sea, ROOM, 24, 2)).toMatchObject(frame);
});

it('a sea that is one column too wide shows on which side it goes on', () => {
  const sidesAt = (x) => {
    const shown = { id: 'sea', sea: { width: 15, height: 12 }, cursor: { x, y: 0 } };
    return openSides(new Viewports().frame(shown, rect(0, 0, 360, 320), 24, 2), shown.sea);
  };
  expect([sidesAt(0), sidesAt(14)]).toEqual([['right'], ['left']]);
});

it('scrolls only as the cursor nears the edge, and never under a pointer', () => {
  const firstColumns = (margin) => {
    const viewports = new Viewports();
    return [50, 55, 56, 57, 50].map((x) => viewports.frame(picture(100, x, 50), ROOM, 24, margin).first.x);
  };
  expect(firstColumns(2)).toEqual([42, 42, 43, 44, 44]);
  expect(firstColumns(0)).toEqual([42, 42, 42, 42, 42]);
});
