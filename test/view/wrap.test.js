import { beforeAll, describe, expect, it } from 'vitest';
import { loadLineBreaking, wrap } from '../../src/view/layout/wrap';

const ENGLISH = [
  ['Short', 20, ['Short']],
  ['With two lives each. 3 minutes.', 23, ['With two lives', 'each. 3 minutes.']],
  ['Carrier 5, Battleship 4, Cruiser 3.', 22, ['Carrier 5,', 'Battleship 4,', 'Cruiser 3.']],
  ['48 missiles, 35% accuracy', 17, ['48 missiles,', '35% accuracy']],
  ['Others can still join in', 21, ['Others can still', 'join in']],
  ['100 submarines', 10, ['100', 'submarines']],
  ['Type A1-A5 now', 9, ['Type', 'A1-A5 now']],
];

const wrapsAsListed = (paragraph, width, lines) =>
  expect(wrap(paragraph, (line) => line.length <= width)).toEqual(lines);

it.each(ENGLISH)('"%s" in %i letters, before the rules have loaded', wrapsAsListed);

describe('with Unicode’s rules', () => {
  beforeAll(loadLineBreaking);

  it.each([
    ...ENGLISH,
    ['敵の船を沈めた。次は「空母」だ。', 7, ['敵の船を沈め', 'た。次は「空', '母」だ。']],
    ['命中！ 次は君だ。 Pip の番。', 20, ['命中！次は君だ。Pip の番。']],
    ['Open https://fleet.test/play/now', 20, ['Open https://', 'fleet.test/play/now']],
    ['', 5, []],
  ])('"%s" in %i letters', wrapsAsListed);
});
