import { expect, it } from 'vitest';
import { Headless } from '../support/headless';

async function reading(game, key) {
  await game.press(key);
  return game.status;
}

it('keys read out the fleets, the last shots, and the row and column of the cursor', async () => {
  const game = await Headless.start({ speed: 'instant' });
  expect(await reading(game, 'Digit1')).toBe('There are no fleets on this screen.');
  await game.pickRules('Skirmish');
  await game.choose('New game', 'One player', 'Easy');
  await game.press('KeyC', 'KeyT');
  for (const berth of ['A1-C1', 'D3-D4']) await game.type(berth);
  await game.press('Escape');
  expect(await reading(game, 'Digit1')).toBe('Your fleet: Carrier A1-C1; Submarine D3-D4.');
  expect(await reading(game, 'Digit3')).toBe(
    'D3. Row 3: D3 ship Submarine selected. Column D: D3 ship Submarine selected; D4 ship Submarine selected.',
  );

  await game.press('Enter');
  await game.fireAt('B2');
  await game.press('ArrowDown');
  expect(await reading(game, 'Digit3')).toMatch(/^B3\. Row 3: nothing yet\. Column B: B2 (miss|hit)\.$/);
  expect(await reading(game, 'Digit2')).toMatch(/^Easy AI: \w\d .*\. You: B2 /);
  expect(await reading(game, 'Digit1')).toMatch(
    /^Enemy fleet · 2 afloat: Carrier: afloat, 3 long; Submarine: afloat, 2 long\. Your fleet · .* Your fleet: Carrier A1-C1; Submarine D3-D4\.$/,
  );
});

it('reads only the squares that exist of a ship that hangs over the edge', async () => {
  const game = await Headless.start({ speed: 'instant' });
  await game.pickRules('Skirmish');
  await game.choose('New game', 'One player', 'Easy');
  await game.press('KeyC', 'KeyT');
  for (const berth of ['A1-C1', 'D3-D4']) await game.type(berth);
  await game.press('Escape');
  await game.press('Tab', 'ArrowLeft');
  expect(await reading(game, 'Digit1')).toBe('Your fleet: Submarine D3-D4; Carrier A1-B1, partly off the board.');
});

it('reads nothing of a fleet at a hand-over', async () => {
  const game = await Headless.start({ speed: 'instant' });
  await game.startHotseat();
  expect(await reading(game, 'Digit1')).toBe('There are no fleets on this screen.');
});
