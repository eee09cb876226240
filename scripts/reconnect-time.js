// Measures, in Chromium, how long a page in an online game takes to play again once a transport works.
// Usage: node scripts/reconnect-time.js [RUNS [SERVER]], after a build. A server must be on this computer.
import { connect, createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { launchBrowser } from './find-browser.js';
import { Player } from './player.js';
import { serveBuild } from './serve-build.js';

const PATIENCE_MS = 120_000;
const isWebSocket = (request) => /upgrade: websocket/i.test(request);

/** Passes connections on, but for those that it has stalled, and new ones for which `hangs` holds. */
async function startRelay(port) {
  const [open, stalled] = [new Set(), new WeakSet()];
  const relay = {
    hangs: () => false,
    cut: () => open.forEach((socket) => socket.destroy()),
    stall: () => open.forEach((socket) => socket.isWebSocket && stalled.add(socket)),
  };
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    open.add(near);
    near.on('data', (data) => {
      near.isWebSocket ||= isWebSocket(String(data));
      if (relay.hangs(near)) stalled.add(near);
      if (!stalled.has(near)) far.write(data);
    });
    far.on('data', (data) => stalled.has(near) || near.write(data));
    near.on('error', () => {}).on('close', () => open.delete(near) && far.destroy());
    far.on('error', () => {}).on('close', () => stalled.has(near) || near.destroy());
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return Object.assign(relay, { url: `http://127.0.0.1:${server.unref().address().port}/` });
}

/** Each ends at the moment from which a transport works. */
const FAULTS = {
  async 'hung handshakes'(relay) {
    relay.hangs = () => true;
    relay.cut();
    await pause(1000 + Math.random() * 7000);
    relay.hangs = () => false;
  },
  async 'stalled WebSockets'(relay) {
    await pause(Math.random() * 4000);
    relay.hangs = (socket) => socket.isWebSocket;
    relay.stall();
  },
};

/** Seconds until a fleet that is placed at the end of the fault has been accepted. */
async function measure(browser, serverUrl, fault) {
  const relay = await startRelay(Number(new URL(serverUrl).port));
  const contexts = [await browser.createBrowserContext(), await browser.createBrowserContext()];
  const options = { size: { width: 640, height: 360 }, hand: 'reader' };
  const query = '?speed=instant&renderer=canvas';
  const host = await Player.open(contexts[0], relay.url + query, options);
  const guest = await Player.open(contexts[1], serverUrl + query, options);
  await host.choose('New game', 'Two players (online)', 'Invite a friend');
  const link = await (await host.page.waitForSelector('a[href]')).evaluate(({ href }) => href);
  await guest.choose('New game', 'Two players (online)', 'Enter a code');
  await guest.type(link.slice(-6));
  await guest.choose('Join the battle');
  await host.at('Placement');
  await fault(relay);
  const start = performance.now();
  await host.press('Enter');
  const seconds = await host.page
    .waitForSelector('body[data-screen=Battle]', { timeout: PATIENCE_MS })
    .then(() => ((performance.now() - start) / 1000).toFixed(1))
    .catch(() => `over ${PATIENCE_MS / 1000}`);
  await Promise.all(contexts.map((context) => context.close()));
  relay.cut();
  return seconds;
}

const [runs = 5, url] = process.argv.slice(2);
const [server, browser] = await Promise.all([url ? { url, stop() {} } : serveBuild(), launchBrowser()]);
try {
  for (const [name, fault] of Object.entries(FAULTS)) {
    const times = [];
    while (times.length < runs) times.push(await measure(browser, server.url, fault));
    console.log(`${name}: ${times.join(', ')} s`);
  }
} finally {
  await browser.close();
  server.stop();
}
