// A game keeps its sky, though its seed is drawn afresh at a reload.
import { expect, it } from 'vitest';
import { Headless } from '../support/headless';
import { hostServer, invited } from '../support/online-page';
import { fireAnywhere, partyOf } from '../support/party';

const UNSEEDED = { speed: 'instant', seed: undefined };
const RELOADS = 6;

async function skiesAfterReloads({ storage }, ...keys) {
  const skies = new Set();
  for (let reloads = 0; reloads < RELOADS; reloads++) {
    const later = await Headless.start({ ...UNSEEDED, storage });
    await later.choose('Continue');
    await later.press(...keys);
    expect(await later.ready()).toBe('Battle');
    skies.add(later.engine.screen.sky);
  }
  return [...skies];
}

it('a duel has the same sky after every reload', async () => {
  const game = await Headless.start(UNSEEDED);
  await game.choose('New game', 'One player', 'Easy');
  await game.press('Enter');
  await fireAnywhere(game);
  await game.ready();
  expect(await skiesAfterReloads(game)).toEqual([game.engine.screen.sky]);
});

it('a party round has the same sky after every reload', async () => {
  const game = await partyOf({ ...UNSEEDED, keys: 2 });
  await game.press('Enter');
  await fireAnywhere(game);
  await game.ready();
  expect(await skiesAfterReloads(game, 'Enter', 'Enter')).toEqual([game.engine.screen.sky]);
});

it('two captains online are under one sky, also after a reload', async () => {
  const { ann: host, bo } = await invited(await hostServer());
  let ann = host;
  for (let reloads = 0; reloads < RELOADS; reloads++) {
    ann = await ann.reload();
    await ann.shows('Place your fleet');
    expect(ann.engine.screen.sky).toBe(bo.engine.screen.sky);
  }
});
