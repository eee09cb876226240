// Sets a party up in the headless game.

import { Headless } from './headless';

export const [A, B, X, Y, START, LEFT, RIGHT] = [0, 1, 2, 3, 9, 14, 15];

export async function atPlayerSetup({ settings = {}, pool = ['duck-pond'], pads = 0, ...options } = {}) {
  const game = await Headless.start({ speed: 'instant', ...options });
  const { current } = game.engine.settings;
  await game.engine.settings.update({ party: { ...current.party, ...settings }, partyPool: pool });
  for (let port = 0; port < pads; port++) game.plug(port);
  await game.choose('New game', 'Party');
  await game.ready();
  return game;
}

/** Up to the first round's intro, with one captain on each pad and so many on the keyboard. */
export async function partyOf({ keys = 0, ...options }) {
  const game = await atPlayerSetup(options);
  for (let port = 0; port < (options.pads ?? 0); port++) await game.pressPad(port, A, A);
  for (let captain = 0; captain < keys; captain++) await game.press('Tab', 'Enter');
  if (keys + (options.pads ?? 0) === 1) await game.press('Enter');
  await game.until(() => game.screen === 'GameSetup');
  await game.press('Enter', 'Enter');
  await game.ready();
  return game;
}

/** The sea that has the cursor. */
export const aimed = (game) => game.outline.boards[0].label;

export async function fireAnywhere(game) {
  await game.ready();
  await game.point(aimed(game), game.squares(aimed(game), 'unknown')[0], 'tap');
}

export async function playRound(game) {
  while ((await game.ready()) === 'Battle') await fireAnywhere(game);
}
