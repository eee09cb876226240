import { beforeEach, expect, it } from 'vitest';
import { Headless, OWN } from '../support/headless';

let game;
const times = (count, key) => Array(count).fill(key);
const selected = () =>
  game
    .cells(OWN)
    .filter((cell) => cell.includes('selected'))
    .map((cell) => cell.split(' ')[0]);

/** Drags the selected ship by its first square, lying across. */
async function lay(square) {
  if (selected()[0][0] === selected()[1][0]) await game.hit('Space');
  game.engine.screen.editor.centreOn({ x: 4, y: 4 });
  await game.point(OWN, selected()[0], 'grab');
  await game.point(OWN, square, 'drag');
}

beforeEach(async () => {
  game = await Headless.start();
  await game.choose('New game', 'One player', 'Easy');
  await game.ready();
});

it('starts from a legal layout, and Tab goes round the ships', async () => {
  expect(game.squares(OWN, 'ship')).toHaveLength(17);
  const lengths = [];
  for (let press = 0; press < 5; press++) {
    await game.hit('Tab');
    lengths.push(selected().length);
  }
  expect(lengths).toEqual([4, 3, 3, 2, 5]);
});

it('leaves no ghost after 50 shuffles and a turn at the edge', async () => {
  await game.hit(...times(50, 'KeyR'));
  for (const square of ['A1', 'G4', 'H6', 'H8', 'I10']) {
    await lay(square);
    await game.hit('Tab');
  }
  await game.hit('Space');
  expect(selected()).toEqual(['C1', 'C2', 'C3']);
  await game.hit('ArrowDown', 'ArrowDown');
  await game.press('Enter');
  expect(await game.ready()).toBe('Battle');
  const afloat = ['ship', 'hit'].flatMap((state) => game.squares(OWN, state));
  expect(afloat.sort().join(' ')).toBe('C1 C2 C3 C4 C5 G4 H4 H6 H8 I10 I4 I6 I8 J10 J4 J6 J8');
});

it('lets a ship over the edge but never out of sight, and objects only when asked', async () => {
  await game.hit(...times(20, 'ArrowLeft'), ...times(20, 'ArrowUp'));
  expect(selected()).toEqual(['A1']);
  expect(game.cells(OWN).join()).not.toContain('misplaced');
  await game.hit('Space');
  expect(selected().length).toBeGreaterThan(0);
  await game.hit('Enter');
  expect(game.screen).toBe('Placement');
  expect(game.status).toContain('The Carrier is off the board.');
});

it('marks and names ships that overlap, until they are put right', async () => {
  for (const row of [1, 1, 5, 7, 9]) {
    await lay(`A${row}`);
    await game.hit('Tab');
  }
  await game.hit('Enter');
  expect(game.status).toBe('The Battleship overlaps the Carrier.');
  expect(game.cells(OWN).filter((cell) => cell.includes('misplaced'))).toHaveLength(5);
  await game.hit('ArrowDown');
  expect(game.cells(OWN).join()).not.toContain('misplaced');
  await game.hit('Enter');
  expect(game.screen).toBe('Battle');
});

it('turns a ship about its middle at a tap', async () => {
  await lay('C5');
  await game.point(OWN, 'C5', 'grab');
  await game.point(OWN, 'C5', 'tap');
  expect(selected()).toEqual(['E3', 'E4', 'E5', 'E6', 'E7']);
});
