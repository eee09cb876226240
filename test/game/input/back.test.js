// The browser's Back, on the screens whose own back button means something else.
import { expect, it } from 'vitest';
import { ENEMY, Headless } from '../../support/headless';
import { A } from '../../support/party';

async function back(game) {
  await game.ready();
  game.engine.goBack();
  await game.ready();
  return game.outline.heading;
}

it('closes the typing field, pauses a salvo with its marks kept, and resumes', async () => {
  const game = await Headless.start();
  await game.pickRules('Salvo');
  await game.startSolo();
  await game.press('KeyT');
  await game.type('A1');
  expect([await back(game), await back(game), await back(game)]).toEqual(['Your turn', 'Paused', 'Your turn']);
  expect(game.cells(ENEMY)[0]).toBe('A1 unknown marked');
});

it('pauses a hand-over, and the placement of a captain who has a pad', async () => {
  const game = await Headless.start();
  game.plug(0);
  game.plug(1, { id: 'Other' });
  await game.choose('New game', 'Two players');
  expect([await back(game), await back(game)]).toEqual(['Paused', 'Pass to Player 1']);
  await game.press('Enter', 'Enter');
  await game.pressPad(1, A);
  expect([game.screen, await back(game), game.cues.includes('refuse')]).toEqual(['Placement', 'Paused', false]);
});

it('cancels the wait for a key, and then leaves Controls', async () => {
  const game = await Headless.start();
  await game.choose('Controls', 'Up');
  expect([await back(game), await back(game)]).toEqual(['Controls', 'Nightfleet']);
});
