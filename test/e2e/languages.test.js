// Languages in a real browser. `npm run test:full` walks every screen in each.
import { expect, inject, it, onTestFinished } from 'vitest';
import { faultsOnScreen, switchLanguage, watchLettering } from '../../scripts/languages/inspect';
import { serveBuild } from '../../scripts/serve-build';
import { fileOf } from '../support/languages';
import { openGame, useBrowser } from './support/browser';

useBrowser();

const PHONE = { width: 360, height: 640 };

it.each(['de', 'ru', 'ja'])('a first battle in %s has its tips whole, and no English', async (code) => {
  const player = await openGame({ query: `seed=1&speed=instant&lang=${code}`, size: PHONE, prepare: [watchLettering] });
  const faults = [];
  for (const key of ['Enter', 'Enter', 'Enter', 'Enter', 'Enter', 'Enter', 'Escape']) {
    await player.ready();
    faults.push(...(await faultsOnScreen(player, code)));
    await player.press(key);
  }
  expect([faults, await player.heading()]).toEqual([[], fileOf(code).pause.heading]);
});

it('the check sees English, and a letter that no font has', async () => {
  const player = await openGame({ hand: 'reader', prepare: [watchLettering] });
  await player.choose('Settings', 'Captain 1');
  await player.type('ฉลาม');
  await player.ready();
  expect(await faultsOnScreen(player, 'ru')).toEqual(expect.arrayContaining(['English: Settings', 'no glyph: ม']));
});

it('only the chosen language is fetched, and it is there again with no network', async () => {
  const server = await serveBuild();
  onTestFinished(server.stop);
  const player = await openGame({ url: server.url, query: 'speed=instant&lang=ja' });
  const kept = async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests
      .flat()
      .flatMap(({ url }) => /languages\/(.*)/.exec(url)?.[1] ?? [])
      .sort();
  };
  await expect.poll(() => player.page.evaluate(kept), { timeout: 60_000 }).toEqual(['ja.json', 'ja.woff2']);
  await server.stop();
  await player.reload();
  expect(await player.current()).toBe(fileOf('ja').welcome.newGame);
});

it('two people online each read their own language, a refusal too', async () => {
  const host = await openGame({ hand: 'reader' });
  await host.choose('New game', 'Two players (online)', 'Invite a friend');
  const link = await (await host.until(() => document.querySelector('a[href*="join="]')?.search)).jsonValue();
  const guest = await openGame({ hand: 'reader' });
  const [german, french] = [fileOf('de'), fileOf('fr')];
  await guest.page.goto(`${inject('url')}?join=K7M2QX&lang=de&renderer=canvas`);
  await guest.hears(german.refusals['dead-link']);
  await guest.page.goto(`${inject('url')}${link}&lang=de&speed=instant&renderer=canvas`);
  await guest.at('Lobby');
  await guest.choose(german.lobby.accept);
  await switchLanguage(host, 'fr');
  for (const [player, { shipNames }] of [
    [guest, german],
    [host, french],
  ]) {
    await player.at('Placement');
    expect((await player.texts('[role=gridcell]')).join()).toContain(shipNames.battleship);
  }
});
