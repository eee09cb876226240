import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PRESETS } from '../../src/core/rules/presets';
import { Headless, memoryBackend, OWN } from '../support/headless';

const LEFT_BUMPER = 4;
const start = (options) => Headless.start({ speed: 'instant', seed: undefined, ...options });
const fleet = (game) => game.squares(OWN, 'ship');
const isOffered = (game) => game.glyphs.some((prompt) => prompt.endsWith('Last fleet'));

async function placing(game) {
  await game.choose('New game', 'One player', 'Hard');
  expect(await game.ready()).toBe('Placement');
  return game;
}

it('brings back the last fleet by key or pad after a reload, for that captain and those placing rules only', async () => {
  const first = await placing(await start());
  const placed = fleet(first);
  await first.press('KeyH');
  expect([isOffered(first), fleet(first)]).toEqual([false, placed]);
  await first.press('Enter');
  await first.playOut();

  const game = await placing(await start({ storage: first.storage }));
  expect(fleet(game)).not.toEqual(placed);
  expect(game.glyphs).toContain('H Last fleet');
  await game.press('KeyH');
  expect([fleet(game), game.status]).toEqual([placed, 'Fleet placed as in your last game.']);
  await game.press('KeyC');
  game.plug(0);
  await game.pressPad(0, LEFT_BUMPER, LEFT_BUMPER);
  expect(fleet(game)).toEqual(placed);
  await game.press('Enter');
  expect([await game.ready(), fleet(game).every((square) => placed.includes(square))]).toEqual(['Battle', true]);

  const { captains } = game.engine;
  await captains.forget('Player 1');
  expect(captains.lastFleetOf('PLAYER 1', PRESETS.classic)).not.toBeNull();
  expect(captains.lastFleetOf('Bo', PRESETS.classic)).toBeNull();
  for (const other of [PRESETS.skirmish, { ...PRESETS.classic, shipsMayTouch: false }])
    expect(captains.lastFleetOf('Player 1', other)).toBeNull();

  const cabinet = await start({ storage: first.storage, kiosk: {} });
  await cabinet.press('Enter');
  await cabinet.choose('One player', 'Hard');
  expect([await cabinet.ready(), isOffered(cabinet)]).toEqual(['Placement', false]);
});

it('offers each hotseat captain their own, from the latest game', async () => {
  const first = await start();
  await first.winHotseat();
  const older = first.engine.captains.lastFleetOf('Player 1', PRESETS.classic);
  const second = await start({ storage: first.storage });
  const startHotseat = second.startHotseat.bind(second);
  let fleets;
  second.startHotseat = async () => (fleets = await startHotseat());
  await second.winHotseat();
  expect(second.engine.captains.lastFleetOf('Player 1', PRESETS.classic)).not.toEqual(older);

  const game = await start({ storage: first.storage });
  await game.choose('New game', 'Two players (hotseat)');
  for (const own of fleets) {
    await game.press('Enter', 'KeyH');
    expect(fleet(game)).toEqual(own);
    await game.press('Enter');
  }
});

it('finds it in a captain’s file of version 1', async () => {
  const storage = memoryBackend(JSON.parse(readFileSync('test/fixtures/stored-logbook-v1.json')));
  const { captains } = (await start({ storage })).engine;
  expect(captains.lastFleetOf('Ann', PRESETS.classic)).toEqual(captains.fleetsOf('Ann')[0].layout);
});
