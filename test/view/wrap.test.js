import { expect, it } from 'vitest';
import { wrap } from '../../src/view/layout/wrap';

it.each([
  ['Short', 20, ['Short']],
  ['With two lives each. 3 minutes.', 23, ['With two lives', 'each. 3 minutes.']],
  ['Carrier 5, Battleship 4, Cruiser 3.', 22, ['Carrier 5,', 'Battleship 4,', 'Cruiser 3.']],
  ['48 missiles, 35% accuracy', 17, ['48 missiles,', '35% accuracy']],
  ['Others can still join in', 21, ['Others can still', 'join in']],
  ['100 submarines', 10, ['100', 'submarines']],
])('"%s" in %i letters', (paragraph, width, lines) => {
  expect(wrap(paragraph, (line) => line.length <= width)).toEqual(lines);
});
