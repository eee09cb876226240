// Online play through a proxy that serves the game under a sub-path and asks for a sign-in.
import { createServer, request as forward } from 'node:http';
import { expect, inject, it, onTestFinished } from 'vitest';
import { OWN, Player } from '../../scripts/player';
import { newProfile, openGame, useBrowser } from './support/browser';

useBrowser();

/** It passes no WebSocket on, so pages poll. */
async function signInProxy() {
  const proxy = { isSignedIn: true, seen: [] };
  const server = createServer((request, response) => {
    const { url, method, headers } = request;
    proxy.seen.push(url, headers.referer);
    if (url === '/login') return response.setHeader('Content-Type', 'text/html').end('<h1>Who goes there?</h1>');
    if (!proxy.isSignedIn) return response.writeHead(302, { Location: '/login' }).end();
    const onward = forward(new URL(url.replace('/fleet', ''), inject('url')), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    response.on('close', () => onward.destroy());
    request.pipe(onward.on('error', () => response.destroy()));
  }).on('upgrade', (_, socket) => socket.destroy());
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  const signOut = () => {
    proxy.isSignedIn = false;
    server.closeAllConnections();
  };
  return Object.assign(proxy, { signOut, url: `http://127.0.0.1:${server.address().port}/fleet/` });
}

const linkOn = ({ page }) => page.waitForSelector('a[href]').then((link) => link.evaluate(({ href }) => href));

it('under a sub-path a seat outlives going away, a sign-in that runs out, and a move by private link', async () => {
  const proxy = await signInProxy();
  const address = `${proxy.url}?speed=instant&renderer=canvas`;
  // The browser itself logs each failed call, so this page's console is not checked.
  const host = await Player.open(await newProfile(), address, { size: { width: 640, height: 360 }, hand: 'reader' });
  await host.page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 100 });
  await host.choose('New game', 'Two players (online)', 'Invite a friend');
  const invitation = await linkOn(host);
  expect(invitation).toContain(`${proxy.url}?join=`);
  const guest = await openGame({ hand: 'reader' });
  await guest.page.goto(`${inject('url')}${new URL(invitation).search}).&utm_source=chat&renderer=canvas`);
  await guest.at('Lobby');
  await guest.choose('Join the battle');
  await host.at('Placement');
  const fleet = await host.cells(OWN);
  await host.page.goto('about:blank');
  await host.page.goBack();
  await host.at('Placement');

  // By key, since a script's click would have its page go from under it.
  const signIn = async () => {
    await host.ready();
    await host.moveTo('Sign in');
    await Promise.all([host.page.waitForNavigation(), host.page.keyboard.press('Enter')]);
  };
  proxy.signOut();
  await host.hears('wants you to sign in again');
  await signIn();
  await host.page.waitForFunction(() => document.body?.textContent === 'Who goes there?', { polling: 100 });
  await host.page.goto(address);
  await host.choose('New game', 'Two players (online)');
  await host.hears('wants you to sign in again');
  proxy.isSignedIn = true;
  await signIn();
  await host.choose('Continue');
  await host.at('Placement');
  expect([await host.cells(OWN), host.page.url()]).toEqual([fleet, address]);

  await host.press('Escape');
  await host.choose('Move to another device');
  const { hash } = new URL(await linkOn(host));
  const secret = hash.slice(-32);
  const phone = await Player.open(await newProfile(), address, { size: 'phone', hand: 'touch' });
  await phone.page.goto(address + hash);
  await phone.at('Splash');
  await phone.choose('Play here');
  await phone.at('Placement');
  await host.hears('Your seat has moved');
  const { entries } = await (await phone.page.createCDPSession()).send('Page.getNavigationHistory');
  expect(await phone.cells(OWN)).toEqual(fleet);
  expect([phone.page.url(), ...entries.map(({ url }) => url), ...proxy.seen].join()).not.toContain(secret);
  expect([...host.problems, ...phone.problems].filter((problem) => !/WebSocket|Failed to load/.test(problem))).toEqual(
    [],
  );
});
