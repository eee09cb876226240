import { describe, expect, it } from 'vitest';
import { PROTOCOL_VERSION } from '../../../src/core/protocol/terms';
import { findServer } from '../../../src/game/modes/online/find-server';
import { Headless, OWN } from '../../support/headless';
import { hostServer, invited, OnlinePage } from '../../support/online-page';

describe('finding the server', () => {
  const health = {
    service: 'nightfleet',
    ok: true,
    protocol: PROTOCOL_VERSION,
    reach: 'computer',
    address: 'http://127.0.0.1:4517/',
  };
  const site = (pageAddress, answer, changes) => ({
    pageAddress,
    serverAddress: pageAddress,
    isOffline: () => false,
    needsSignIn: async () => false,
    fetchJson: async () => answer,
    ...changes,
  });
  const lan = { ...health, reach: 'network', address: 'http://192.168.1.5:4517/' };
  const open = { ...health, reach: 'anyone', address: 'https://fleet.example/' };

  it.each([
    ['http://localhost:4517/', health, 'computer', 'http://localhost:4517/'],
    ['http://127.0.0.1:4517/', lan, 'network', lan.address],
    ['http://den.local:4517/', lan, 'network', 'http://den.local:4517/'],
    ['http://127.0.0.1:4517/', open, 'anyone', open.address],
    ['https://tunnel.example/', health, 'anyone', 'https://tunnel.example/'],
  ])('a page at %s links as widely as it can', async (page, answer, reach, address) => {
    expect((await findServer(site(page, answer))).value).toEqual({ reach, address });
  });

  it('a page on another host than its server links to itself', async () => {
    const found = await findServer(site('https://pages.example/fleet/', open, { serverAddress: open.address }));
    expect(found.value.address).toBe('https://pages.example/fleet/');
  });

  const silent = { fetchJson: () => Promise.reject(new Error()) };
  it.each([
    [null, {}, 'no-server'],
    [{ status: 'up' }, {}, 'no-server'],
    [{ ...health, protocol: 0 }, {}, 'newer-client'],
    [{ ...health, protocol: 99 }, {}, 'older-client'],
    [null, { needsSignIn: async () => true }, 'sign-in'],
    [null, silent, 'server-silent'],
    [null, { ...silent, isOffline: () => true }, 'offline'],
  ])('says why there is none (%#)', async (answer, changes, code) => {
    expect((await findServer(site('http://host.test/', answer, changes))).code).toBe(code);
  });

  it('on static hosting the entry says so, and why', async () => {
    const game = await Headless.start();
    await game.choose('New game');
    await game.moveTo('Two players (online), No server');
    expect(game.outline.notes.join()).toContain('no match server');
  });
});

it('the lobby says who can open a link, and how to widen that', async () => {
  const page = await OnlinePage.open(await hostServer());
  await page.lobby();
  expect(page.entries.slice(0, 3)).toEqual(['Quick match', 'Invite a friend', 'Enter a code']);
  expect(page.badges).toBe('Links open on this computer only');
  await page.choose('Invite a friend');
  await page.ready();
  expect(page.outline.notes.join()).toMatch(/A phone cannot open this link.*--host/);
  expect(page.engine.screen.qr).toBeNull();
  await page.choose('Show the QR code anyway');
  expect([page.engine.screen.qr.length > 20, page.entries]).toEqual([true, ['Copy the link']]);
});

it('a guest types the code carelessly, and sees custom rules before placing', async () => {
  const server = await hostServer();
  const [ann, bo] = [await OnlinePage.open(server, { name: 'Ann' }), await OnlinePage.open(server)];
  await ann.importMap({
    name: 'Narrows',
    sea: ['....', '.#..', '....'],
    fleet: [{ name: 'Punt', length: 2 }],
    shots: 'salvo',
  });
  await ann.lobby('Quick match');
  expect(ann.status).toContain('Quick matches use the presets');
  await ann.choose('Invite a friend');
  await ann.ready();

  await bo.lobby('Enter a code');
  await bo.type('hello there');
  expect(bo.status).toContain('"hello there" is not a code');
  await bo.type('000 000');
  await bo.shows('No match has that code');
  expect(bo.outline.notes.join()).not.toContain('is not a code');
  await bo.type(` ${[...ann.link.code.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l')].join('-')} `);
  await bo.shows('Ann invites you');
  expect(bo.outline.notes).toEqual([
    'Narrows: 4×3 sea. A shot for each ship afloat. Punt 2. No clock.',
    expect.stringMatching(/^If you are Ann, .* takes your friend's seat/),
  ]);
  await bo.choose('Join the battle');
  await bo.shows('Place your fleet');
  expect(bo.squares(OWN, 'island')).toEqual(['B2']);
  await ann.shows('Player 2 is here');
});

it('a pad types a code on a grid of its symbols alone', async () => {
  const server = await hostServer();
  const [ann, bo] = [await OnlinePage.open(server, { name: 'Ann' }), await OnlinePage.open(server)];
  const [A, START, RIGHT] = [0, 9, 15];
  await ann.lobby('Invite a friend');
  await bo.lobby();
  await bo.moveTo('Enter a code');
  bo.plug(0);
  await bo.pressPad(0, A);
  expect(bo.entries.join('')).toBe('0123456789CDFGHJKMNPQRTVWXYSpDelOK');
  for (const symbol of ann.link.code) {
    while (bo.outline.menu.current.label !== symbol) await bo.pressPad(0, RIGHT);
    await bo.pressPad(0, A);
  }
  await bo.pressPad(0, START);
  await bo.shows('Ann invites you');
});

it('an invitation outlives a reload, and is dead once withdrawn', async () => {
  const server = await hostServer();
  let ann = await OnlinePage.open(server);
  await ann.lobby('Invite a friend');
  const { link } = ann;
  ann = await ann.reload();
  expect(ann.link).toEqual(link);
  const watcher = await OnlinePage.open(server, { link: { ...link, purpose: 'watch' } });
  await ann.press('Escape');
  await ann.choose('Load game', 'Online, invitation');
  await ann.shows('Invite a friend');
  await ann.press('Backspace');
  await ann.choose('Withdraw');
  await ann.shows('Nightfleet');
  expect(ann.entries).not.toContain('Load game');
  const pulsed = () => watcher.time.step().then(() => watcher.status);
  await expect.poll(pulsed, { timeout: 30_000 }).toContain('has been withdrawn');
  expect((await OnlinePage.open(server, { link })).status).toBe('That invitation has been withdrawn.');
});

it('a link to a full match says why it offers only to watch', async () => {
  const server = await hostServer();
  const { code } = await invited(server);
  const late = await OnlinePage.open(server, { link: { purpose: 'join', code } });
  expect([late.outline.heading, late.entries]).toEqual(['Ann against Bo', ['Watch']]);
  expect(late.outline.notes.join()).toMatch(/Both seats are taken.*Move to another device/);
});

it('quick match pairs those who want the same preset, and offers the computer to one left over', async () => {
  const server = await hostServer();
  const [ann, bo, cy] = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => OnlinePage.open(server, { name })));
  await cy.pickRules('Salvo');
  for (const page of [ann, cy, bo]) await page.lobby('Quick match');
  await ann.shows('Bo is here');
  await bo.shows('Ann is here');
  expect(cy.entries).toEqual(['Cancel']);
  await cy.time.pass(15_000);
  await cy.choose('Play the computer', 'Easy');
  expect(await cy.ready()).toBe('Placement');
});
