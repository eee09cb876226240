import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, inject, it } from 'vitest';
import { ENEMY, OWN, Player } from '../../scripts/player';
import { layCable } from '../support/cable';
import { listenToSpeakers, newProfile, openGame, useBrowser } from './support/browser';

useBrowser(['--host-resolver-rules=MAP lan.test 127.0.0.1']);

/** Every frame that a page's sockets carry, each way. */
async function wiretap({ page }) {
  const frames = { heard: [], sent: [] };
  const cdp = await page.createCDPSession();
  cdp.on('Network.webSocketFrameReceived', ({ response }) => frames.heard.push(response.payloadData));
  cdp.on('Network.webSocketFrameSent', ({ response }) => frames.sent.push(response.payloadData));
  await cdp.send('Network.enable');
  return frames;
}

/** The berths of ships afloat that are not the viewer's own, in all that was heard before the game was over. */
function secretsIn(frames) {
  const found = [];
  const end = frames.findIndex((frame) => frame.includes('"phase":"over"'));
  for (const frame of frames.slice(0, end).filter((text) => /^\d+\[/.test(text))) {
    JSON.parse(frame.slice(frame.indexOf('[')), (key, value) => {
      if (key === 'view')
        found.push(
          ...value.captains.flatMap(({ sea }, seat) =>
            seat === value.viewer ? [] : sea.ships.filter((ship) => ship.berth && !ship.sunk),
          ),
        );
      if (['record', 'seed', 'layout', 'token'].includes(key) && value) found.push(key);
      return value;
    });
  }
  expect(end).toBeGreaterThan(10);
  return found;
}

async function invite(host) {
  await host.choose('New game', 'Two players (online)', 'Invite a friend');
  await host.until(() => document.querySelector('a[href]'));
  return host.page.$eval('a', (link) => link.href);
}

async function follow(player, link) {
  await player.page.goto(`${link}&speed=instant&renderer=canvas`);
}

async function place(player) {
  await player.at('Placement');
  const squares = await player.squares(OWN, 'ship');
  await player.prompt('Done', 'Enter');
  return squares;
}

async function inFiringOrder(one, other) {
  await one.until(() => document.querySelector('h1').textContent.endsWith(' turn'));
  return (await one.heading()) === 'Your turn' ? [one, other] : [other, one];
}

it('a desktop and a phone play a whole game from a QR code, with a watcher and reloads, and no message gives a secret away', async () => {
  const url = inject('url').replace('127.0.0.1', 'lan.test');
  const [host, guest, watcher] = [
    await openGame({ url }),
    await openGame({ url, size: 'phone', hand: 'touch' }),
    await openGame({ url, size: { width: 640, height: 360 } }),
  ];
  const taps = await Promise.all([host, guest, watcher].map(wiretap));
  await host.pickRules('Ladder');
  const link = await invite(host);
  await host.frames();
  const { data, width, height } = PNG.sync.read(Buffer.from(await host.page.screenshot()));
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);

  await follow(guest, link);
  await guest.at('Lobby');
  await guest.choose('Join the battle');
  await follow(watcher, link.replace('join', 'watch'));
  await host.at('Placement');
  guest.targets = await place(host);
  await guest.at('Placement');
  const dealt = await guest.cells(OWN);
  await guest.page.reload();
  await guest.at('Placement');
  expect(await guest.cells(OWN)).toEqual(dealt);
  host.targets = await place(guest);

  const [first, second] = await inFiringOrder(host, guest);
  for (const [turn, square] of first.targets.entries()) {
    await first.at('Battle');
    expect(await first.page.title()).toContain('Your turn');
    expect(await watcher.texts('[role=gridcell]')).not.toContainEqual(expect.stringMatching(/\d ship/));
    await first.fireAt(square);
    if (square === first.targets.at(-1)) break;
    if (turn === 2) await Promise.all([second.page.reload(), watcher.page.reload()]);
    await second.at('Battle');
    await second.fireAt((await second.squares(ENEMY, 'unknown')).find((open) => !second.targets.includes(open)));
  }
  await Promise.all([host, guest, watcher].map((player) => player.at('Splash')));
  expect([await first.heading(), await second.heading()]).toEqual(['Victory', 'Defeat']);
  expect(await first.status()).toContain('New high score!');
  expect((await watcher.texts('[role=gridcell]')).filter((cell) => / (ship|sunk)/.test(cell))).toHaveLength(12);
  await second.page.reload();
  await second.at('Splash');

  const tokens = taps.slice(0, 2).map(({ sent }) => /"token":"(\w+)"/.exec(sent.join())[1]);
  for (const { heard } of taps) {
    expect(secretsIn(heard)).toEqual([]);
    expect(
      tokens.filter((token) => [...heard, link, host.page.url(), guest.page.url()].join().includes(token)),
    ).toEqual([]);
  }

  await Promise.all([first.choose('Rematch'), second.choose('Rematch')]);
  await first.at('NameEntry');
  await first.type('Ace');
  await first.at('Leaderboard');
  await first.prompt('Rematch', 'Enter');
  await Promise.all([first.at('Placement'), second.at('Placement')]);
  await watcher.until(() => document.querySelector('h1').textContent === 'Placing ships');
});

it('a shot fired with the network down lands once, chimes in a hidden tab, and a rival who leaves is reported', async () => {
  const cable = await layCable(Number(new URL(inject('url')).port));
  const profile = await newProfile();
  const small = { size: { width: 800, height: 600 }, prepare: [listenToSpeakers] };
  const steady = await openGame({ profile, ...small });
  // The browser itself logs each failed call, so this page's console is not checked.
  const shaky = await Player.open(await newProfile(), `${cable.url}?speed=instant&renderer=canvas`, small);
  // One who has gone to another page is not paired, though the browser keeps that page alive.
  const gone = await openGame(small);
  await gone.choose('New game', 'Two players (online)', 'Quick match');
  await gone.at('Lobby');
  await gone.page.goto('about:blank');
  for (const player of [steady, shaky]) await player.choose('New game', 'Two players (online)', 'Quick match');
  await Promise.all([place(steady), place(shaky)]);
  if ((await inFiringOrder(steady, shaky))[0] === steady) await steady.fireAt('A1');
  await shaky.at('Battle');

  cable.cut();
  await shaky.hears('The connection is lost');
  await steady.until(() => /is away: forfeit in 1:\d\d/.test(document.body.textContent));
  await (await profile.newPage()).bringToFront();
  const polled = (condition) => steady.page.waitForFunction(condition, { polling: 50 });
  await polled(() => window.speakers.state === 'suspended');
  await shaky.fireAt('C3');
  cable.mend();
  await polled(() => document.title.includes('Your turn') && window.speakers.state === 'running');
  await steady.page.bringToFront();
  await steady.at('Battle');
  expect((await steady.cells(OWN)).filter((cell) => / (miss|hit)/.test(cell))).toEqual([expect.stringMatching(/^C3/)]);

  await shaky.hears('You: C3');
  await shaky.press('Escape');
  await shaky.choose('Resign', 'Resign');
  await shaky.at('Splash');
  await shaky.hears('You resigned.');
  await shaky.choose('Continue');
  await steady.hears('has left');
  await steady.at('Splash');
  await steady.choose('Rematch');
  await steady.hears('no rematch');
  expect(shaky.problems.filter((problem) => !/WebSocket|ERR_/.test(problem))).toEqual([]);
});

it('with no network a fleet and a shot are pending, outlive the page, and are sent from the title screen', async () => {
  const { port } = new URL(inject('url'));
  const cable = await layCable(Number(port));
  const steady = await openGame({ size: { width: 640, height: 360 } });
  const [profile, url] = [await newProfile(), `${cable.url}?speed=instant&renderer=canvas`];
  const shaky = await Player.open(profile, url, { size: 'phone', hand: 'touch' });
  const goOffline = async () => {
    cable.cut();
    await shaky.hears('The connection is lost');
  };
  await follow(steady, (await invite(shaky)).replace(/:\d+/, `:${port}`));
  await steady.at('Lobby');
  await steady.choose('Join the battle');
  await shaky.at('Placement');

  await goOffline();
  await place(shaky);
  await shaky.hears('Your fleet will be sent');
  expect((await shaky.cells(OWN)).filter((cell) => cell.endsWith(' pending'))).toHaveLength(17);
  cable.mend();
  await place(steady);
  if ((await inFiringOrder(steady, shaky))[0] === steady) await steady.fireAt('A1');
  await shaky.at('Battle');

  await goOffline();
  await shaky.fireAt('C3');
  await shaky.hears('Your shot will be sent');
  expect([await shaky.heading(), await shaky.cursor()]).toEqual(['Shot pending', 'C3 unknown pending']);
  await shaky.page.close();
  cable.mend();
  const later = await Player.open(profile, url);
  await later.hears('your shot has been sent');
  await steady.hears('C3');
});

it('a host who clicks their own link gets their own lobby, though the link names another address', async () => {
  const profile = await newProfile();
  const host = await openGame({ profile, url: inject('url').replace('127.0.0.1', 'lan.test') });
  await invite(host);
  await host.page.$eval('a', (link) => link.addEventListener('mousedown', () => (link.hostname = '127.0.0.1')));
  const [opened] = await Promise.all([
    profile.waitForTarget((target) => target.type() === 'page' && target !== host.page.target()),
    host.page.click('a'),
  ]);
  const tab = new Player(await opened.page());
  await tab.at('Lobby');
  expect(await tab.heading()).toBe('Invite a friend');
});
