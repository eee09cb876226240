import { readFileSync } from 'node:fs';
import { expect, inject, it } from 'vitest';
import { ENEMY, OWN } from '../../scripts/player';
import { scratchFile } from '../support/command';
import { downloadingProfile, openGame, useBrowser } from './support/browser';

useBrowser(['--host-resolver-rules=MAP lan.test 127.0.0.1']);

const boards = (player) => Promise.all([player.cells(ENEMY), player.cells(OWN)]);
const UNSEEDED = 'speed=instant';

/** Everything in the game's IndexedDB, by key. */
function stored(player) {
  return player.page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await answer(indexedDB.open('nightfleet')))
      .transaction('keyvaluepairs')
      .objectStore('keyvaluepairs');
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });
}

async function setScore(player, name) {
  await player.winSkirmish();
  await player.press('Enter');
  await player.at('NameEntry');
  await player.page.keyboard.type(name);
  await player.press('Enter');
  await player.at('Leaderboard');
}

it.each(['127.0.0.1', 'lan.test'])(
  'at http://%s a reload continues the game from IndexedDB, where it lies sealed',
  async (host) => {
    const player = await openGame({ url: inject('url').replace('127.0.0.1', host) });
    await player.startSolo('Hard');
    await player.play(2);
    const before = await boards(player);
    await player.reload();
    const data = await stored(player);
    expect(Object.keys(data).filter((key) => key.startsWith('save/'))).toHaveLength(1);
    expect(JSON.stringify(data)).not.toMatch(/vertical|Carrier/);
    await player.choose('Continue');
    await player.at('Battle');
    expect(await boards(player)).toEqual(before);
  },
);

it('two tabs each save a game and set a score; the scores go out as files and come back on another machine', async () => {
  const { profile, downloaded } = await downloadingProfile();
  const openTab = () => openGame({ profile, query: UNSEEDED, hand: 'reader' });
  const tabs = [await openTab(), await openTab()];
  for (const [number, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await setScore(tab, ['=1+1', 'Zoë'][number]);
    await tab.press('Enter');
    await tab.startSolo('Hard');
    await tab.prompt('Pause', 'Escape');
    await tab.choose('Save and quit');
    await tab.at('Welcome');
  }
  const [, player] = tabs;
  await player.reload();
  await player.choose('Load game');
  await player.at('LoadGame');
  expect(await player.entries()).toHaveLength(2);
  await player.press('Escape');
  await player.choose('Settings', 'Export scores as CSV', 'Export sealed');
  const [csv, sealed] = [await downloaded('leaderboard.csv'), await downloaded('leaderboard.bin')];
  expect(readFileSync(csv, 'utf8')).toMatch(/^\ufeffRules(?=[^]*,Zoë,)(?=[^]*,"'=1\+1",)/);

  const elsewhere = await openGame({ hand: 'reader' });
  const bytes = readFileSync(sealed);
  await elsewhere.choose('Settings');
  for (const [path, answer] of [
    [csv, 'A CSV'],
    [scratchFile(bytes.with(99, bytes[99] ^ 1)), 'seal does not hold'],
    [sealed, 'Imported 2 new'],
    [sealed, 'Imported 0 new'],
  ]) {
    await elsewhere.upload('Import scores', path);
    await elsewhere.hears(answer);
  }
  await elsewhere.press('Escape');
  await elsewhere.pickRules('Skirmish');
  await elsewhere.choose('High scores');
  expect((await elsewhere.texts('li')).map((row) => row.split(/\. |,/)[1]).sort()).toEqual(['=1+1', 'Zoë']);
});

it('controls are rebound on AZERTY, saved, edited by hand and loaded, and rest while a name is typed', async () => {
  const { profile, downloaded } = await downloadingProfile();
  const player = await openGame({ profile });
  await player.choose('Controls', 'Up');
  const keyboard = await player.page.createCDPSession();
  for (const type of ['keyDown', 'keyUp'])
    await keyboard.send('Input.dispatchKeyEvent', { type, code: 'KeyW', key: 'z' });
  expect(await player.current()).toBe('Up: Z, ↑');
  await player.choose('Save to');
  const edited = readFileSync(await downloaded('controls.json'), 'utf8')
    .replace('ArrowLeft', 'a')
    .replace('ArrowRight', 'D');
  await player.upload('Load from', scratchFile(`\ufeff${edited.replaceAll('\n', '\r\n')}`));
  await player.hears('Controls loaded');
  await player.ready();
  await player.reload();
  await player.choose('Settings', 'Captain 1');
  await player.at('NameEntry');
  await player.page.keyboard.type('Sea Dawg');
  await player.press('Enter');
  expect(await player.current()).toBe('Captain 1: Sea Dawg');
  await player.press('Escape');
  await player.startSolo();
  await player.press('w', 'a', 'ArrowLeft');
  expect(await player.cursor()).toBe('D4 unknown');
});

it.each([
  [
    'blocks storage',
    () => {
      const denied = {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      };
      Object.defineProperties(window, { indexedDB: denied, localStorage: denied });
    },
  ],
  [
    'is full',
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    },
  ],
  [
    'does not answer',
    () => {
      IDBFactory.prototype.open = () => ({});
    },
  ],
])('plays on and says so when the browser %s', async (reason, sabotage) => {
  const player = await openGame({ hand: 'reader', prepare: [sabotage] });
  await player.startSolo();
  expect(await player.play(2)).toHaveLength(2);
  await player.prompt('Pause', 'Escape');
  await player.choose('Save and quit');
  await player.at('Welcome');
  expect(await player.status()).toContain(reason);
  expect(await player.status()).not.toContain('saved');
});
