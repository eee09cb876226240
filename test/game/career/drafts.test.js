import { describe, expect, it } from 'vitest';
import { makeCoord } from '../../../src/core/rules/coordinates';
import { ENEMY, Headless, OWN } from '../../support/headless';

const start = (options) => Headless.start({ speed: 'instant', ...options });
const marks = (game) => game.outline.boards.flatMap((board) => board.marked ?? []).map(makeCoord);
const fleet = (game) => [game.cells(OWN), game.entries, game.outline.menu.index];
/** Leaves two ships on the sea, one of them over its edge, and the third selected. */
const HALF_PLACE = ['KeyC', 'ArrowUp', ...Array(6).fill('ArrowLeft'), 'Tab', 'ArrowUp', 'Space', 'Tab'];

const WAYS = [
  [
    'Save and quit',
    async (game) => {
      await game.press('Escape');
      await game.choose('Save and quit');
      if (game.screen === 'NameEntry') await game.type('');
      await game.choose('Load game');
      await game.press('Enter', 'Enter');
      return game;
    },
  ],
  [
    'a reload',
    async (game) => {
      await game.ready();
      const later = await start({ storage: game.storage });
      await later.choose('Continue');
      return later;
    },
  ],
];

describe.each(WAYS)('%s keeps', (_, leaveAndReturn) => {
  it("the second captain's half-placed fleet, behind the hand-over", async () => {
    const game = await start();
    await game.choose('New game', 'Two players (hotseat)');
    await game.press('Enter', 'Enter', 'Enter', ...HALF_PLACE);
    const before = fleet(game);
    expect(game.board(OWN).ships).toHaveLength(2);
    const later = await leaveAndReturn(game);
    expect([await later.ready(), later.outline.heading]).toEqual(['Splash', 'Pass to Player 2']);
    await later.press('Enter');
    expect(fleet(later)).toEqual(before);
  });

  it('a half-placed fleet against the computer', async () => {
    const game = await start();
    await game.choose('New game', 'One player', 'Easy');
    await game.press(...HALF_PLACE);
    const before = fleet(game);
    const later = await leaveAndReturn(game);
    expect([await later.ready(), fleet(later)]).toEqual(['Placement', before]);
  });

  it("a salvo's marks, until it is fired", async () => {
    const game = await start();
    await game.pickRules('Salvo');
    await game.startSolo();
    for (const square of ['A1', 'C7', 'J9']) await game.fireAt(square);
    const later = await leaveAndReturn(game);
    expect([await later.ready(), marks(later)]).toEqual(['Battle', ['A1', 'C7', 'J9']]);

    for (const square of ['B2', 'B3']) await later.fireAt(square);
    await later.press('Enter');
    const last = await leaveAndReturn(later);
    await last.ready();
    expect([marks(last), last.squares(ENEMY, 'unknown').length]).toEqual([[], 95]);
  });
});

it("the first captain's work is not dealt to the second", async () => {
  const game = await start();
  await game.choose('New game', 'Two players (hotseat)');
  await game.press('Enter', 'KeyR');
  const first = game.cells(OWN);
  await game.press('Enter');
  await game.ready();
  const later = await start({ storage: game.storage });
  await later.choose('Continue');
  await later.press('Enter');
  expect([await later.ready(), later.outline.heading]).toEqual(['Placement', expect.stringContaining('Player 2')]);
  expect(later.cells(OWN)).not.toEqual(first);
});
