// A page meets a server that speaks a later protocol. test/full/upgrade.test.js does the same with two real builds.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, it, onTestFinished } from 'vitest';
import { PROTOCOL_VERSION } from '../../../src/core/protocol/terms';
import { refuse } from '../../../src/core/result';
import { ENEMY } from '../../support/headless';
import { hostServer, inBattle, invited, OnlinePage } from '../../support/online-page';

/** Refuses every page as too old. */
async function laterServer() {
  const health = { service: 'nightfleet', ok: true, protocol: PROTOCOL_VERSION + 1, reach: 'computer', address: '' };
  const http = createServer((_, response) => response.end(JSON.stringify(health)));
  const sockets = new Server(http);
  sockets.use((_, next) => next(Object.assign(new Error(), { data: refuse('older-client') })));
  await new Promise((listening) => http.listen(0, '127.0.0.1', listening));
  onTestFinished(() => sockets.close());
  return { port: http.address().port };
}

async function upgradeUnder(page) {
  page.cable.cut();
  page.cable.farPort = (await laterServer()).port;
  page.comeOnline();
}

const updated = (page) => page.until(() => page.site.updates > 0);

async function battle() {
  const server = await hostServer();
  const { ann, bo } = await invited(server);
  return { server, pages: await inBattle(ann, bo) };
}

it('a refused page stores its pending shot, updates once, and is back in its seat with the shot made', async () => {
  const { server, pages } = await battle();
  const [first, second] = pages;
  await first.goOffline();
  await first.fireAt('C3');
  await upgradeUnder(first);
  await updated(first);
  expect([first.status, first.engine.store.isSettled]).toEqual([expect.stringContaining('Updating Nightfleet'), true]);
  await first.time.pass(30_000);
  expect([first.site.updates, (await first.storedTicket()).unsent.length]).toEqual([1, 1]);

  const back = await OnlinePage.open(server, { storage: first.storage, memory: first.site.memory, isBusy: true });
  await back.until(() => back.screen === 'Battle' && back.shots.length > 0);
  await second.shows('Your turn');
  expect([back.shots, back.pending(ENEMY)]).toEqual([['C3'], []]);
});

it('says so and keeps the seat, if reloading has brought no update', async () => {
  const [page] = (await battle()).pages;
  const { memory } = page.site;
  page.site.hasReloadedInVain = true;
  await upgradeUnder(page);
  await page.shows('no update could be loaded');
  expect([page.screen, page.site.updates, page.site.memory]).toEqual(['Welcome', 0, memory]);
  expect(await page.storedTicket()).toMatchObject(memory);
});

it('does not reload by itself over what storage has failed to take, while no clock runs', async () => {
  const [page] = (await battle()).pages;
  page.storage.setItem = () => Promise.reject(new DOMException('', 'QuotaExceededError'));
  void page.engine.settings.update({ names: ['Cy', ''] });
  await page.until(() => page.engine.store.hasUnsaved);
  await upgradeUnder(page);
  await page.shows('Reload the page');
  expect(page.site.updates).toBe(0);
});

it('a saved seat that is opened by an old page is the one that the new page opens', async () => {
  const [page] = (await battle()).pages;
  await page.stored();
  const old = await OnlinePage.open(await laterServer(), { storage: page.storage });
  expect(old.site.updates).toBe(0);
  await old.choose('Continue');
  await updated(old);
  expect(old.site.memory).toEqual(page.site.memory);
});

it('a page that waits for a quick match updates too', async () => {
  const page = await OnlinePage.open(await hostServer());
  await page.lobby('Quick match');
  await upgradeUnder(page);
  await updated(page);
  expect(page.outline.heading).toBe('Play online');
});

it('a turn whose patch is nonsense is made good by a snapshot', async () => {
  const [first, second] = (await battle()).pages;
  let spoiled = 0;
  const spoil = () => (spoiled++, '"path":"/turn","value":7');
  second.cable.reword = (data) =>
    Buffer.from(data.toString('latin1').replace(/"path":"\/turn","value":\d/, spoil), 'latin1');
  await first.fireAt('C3');
  await second.shows('Your turn');
  expect([spoiled, second.site.updates]).toEqual([1, 0]);
});
