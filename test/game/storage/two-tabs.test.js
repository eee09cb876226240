// What is kept under one key, changed by two tabs that were opened before either change.
import { expect, it } from 'vitest';
import { seal } from '../../../src/game/storage/seal';
import { Headless, memoryBackend } from '../../support/headless';

async function twoTabs(options = {}) {
  const storage = options.storage ?? memoryBackend();
  const open = () => Headless.start({ speed: 'instant', ...options, storage });
  return [await open(), await open(), open];
}

it('keeps the bindings of both', async () => {
  const [first, second, open] = await twoTabs();
  for (const [tab, action, key] of [
    [first, 'Hint', 'KeyJ'],
    [second, 'Mute', 'KeyK'],
  ]) {
    await tab.choose('Controls', action);
    await tab.press(key);
    await tab.ready();
  }
  await first.engine.refresh();
  for (const tab of [first, await open()])
    expect(tab.engine.controls.bindings.keys).toMatchObject({ hint: 'KeyJ', mute: 'KeyK' });
});

it("keeps both captains' names", async () => {
  const [first, second, open] = await twoTabs();
  for (const [tab, entry, name] of [
    [first, 'Captain 1', 'Ann'],
    [second, 'Captain 2', 'Bo'],
  ]) {
    await tab.choose('Settings', entry);
    await tab.type(name);
  }
  expect((await open()).engine.settings.current.names).toEqual(['Ann', 'Bo']);
});

it("keeps a party's settings from both", async () => {
  const [first, second, open] = await twoTabs();
  const usual = first.engine.settings.current.party;
  for (const [tab, entry] of [
    [first, 'Rounds'],
    [second, 'Lives'],
  ]) {
    await tab.choose('New game', 'Party');
    while ((await tab.ready()) !== 'GameSetup') await tab.press('Enter');
    await tab.moveTo(entry);
    await tab.press('ArrowRight');
  }
  expect((await open()).engine.settings.current.party).toMatchObject({
    rounds: usual.rounds + 1,
    lives: usual.lives + 1,
  });
});

it("keeps a cabinet's coins and offers from both", async () => {
  const [first, second, open] = await twoTabs({ kiosk: {} });
  for (const [tab, offer] of [
    [first, 'Party'],
    [second, 'Salvo'],
  ]) {
    await tab.press('Digit5', 'F2');
    await tab.choose('On offer', offer);
  }
  const { till, operator } = (await open()).engine.venue.cabinet;
  expect([till.state.coins, operator.current.withheld]).toEqual([2, expect.arrayContaining(['party', 'salvo'])]);
});

it.each(['ended-games', 'save-times', 'settings', 'captain/player 1'])(
  'leaves %s of a newer version as it is, and says so',
  async (key) => {
    const newer = key.startsWith('captain') ? seal({ version: 99 }, '0'.repeat(32)) : { version: 99, ids: 7 };
    const game = await Headless.start({ storage: memoryBackend({ [key]: newer }), speed: 'instant' });
    const said = new Set();
    game.engine.feedback.changes.listen(() => said.add(game.engine.feedback.notice));
    await game.pickRules('Skirmish');
    await game.startSolo();
    await game.playOut();
    expect(game.storage.data.get(key)).toEqual(newer);
    expect([...said].join()).toMatch(/not stored.*newer version/);
    expect([...game.storage.data.keys()].filter((other) => other.startsWith('save/'))).toEqual([]);
  },
);
