// What a player is told, and how play goes on, when the network, the server or the rival is not there.
import { describe, expect, it } from 'vitest';
import { hostServer, inBattle, invited, OnlinePage } from '../../support/online-page';

async function battle() {
  const server = await hostServer();
  const { ann, bo, code } = await invited(server);
  const [first, second] = await inBattle(ann, bo);
  return { server, code, first, second };
}

async function ended() {
  const game = await battle();
  await game.first.press('Escape');
  await game.first.choose('Resign', 'Resign');
  await game.second.shows('Victory');
  return game;
}

const isWebSocket = (request) => /upgrade: websocket/i.test(request);

describe('a transport', () => {
  it('whose handshake hangs is closed, and play goes on by polling', async () => {
    const { first, second } = await battle();
    await first.goOffline();
    let hangs = 0;
    first.cable.hangs = (request) => isWebSocket(request) && ++hangs;
    first.comeOnline();
    await first.fireAt('C3');
    await second.shows('C3');
    await first.until(() => hangs > 0 && first.cable.hung.size === 0);
  });

  it('that stalls is found out by the pulse, and the other one is tried', async () => {
    const { first, second } = await battle();
    first.cable.stall();
    first.cable.hangs = isWebSocket;
    await first.fireAt('C3');
    await first.time.pass(4000);
    await second.shows('C3');
    await first.shows('Enemy turn');
  });
});

describe('while the server is down', () => {
  it('a reload waits, and returns to its seat by itself', async () => {
    const { first } = await battle();
    first.cable.cut();
    const page = await OnlinePage.start({ server: first.cable.url, storage: first.storage, memory: first.site.memory });
    await page.shows('Waiting for the server');
    first.cable.mend();
    await expect.poll(() => page.time.pass(3000).then(() => page.screen), { timeout: 30_000 }).toBe('Battle');
    expect(page.status).not.toContain('does not answer');
  });

  it('a quick match says so and offers the computer, and then searches on', async () => {
    const server = await hostServer();
    const [ann, bo] = [await OnlinePage.open(server), await OnlinePage.open(server, { name: 'Bo' })];
    await ann.lobby('Quick match');
    ann.cable.cut();
    await ann.shows('The server does not answer');
    expect(ann.entries).toEqual(['Play the computer', 'Cancel']);
    ann.comeOnline();
    await ann.shows('Looking for a rival');
    await bo.lobby('Quick match');
    await ann.shows('Bo is here');
  });

  it('the offer carries a warning, which goes when the server is back', async () => {
    const page = await OnlinePage.open(await hostServer());
    page.cable.cut();
    await page.choose('New game');
    const offer = () => page.entry('Two players (online)');
    await page.until(() => offer().endsWith('No server'));
    page.cable.mend();
    await expect.poll(() => page.time.pass(3000).then(offer), { timeout: 30_000 }).toBe('Two players (online)');
  });
});

it('a sign-in that runs out in mid-game is offered, and the seat is kept', async () => {
  const { first } = await battle();
  const { memory } = first.site;
  let signIns = 0;
  Object.assign(first.site, { needsSignIn: async () => true, signIn: () => signIns++ });
  first.cable.cut();
  await first.shows('wants you to sign in again');
  await first.choose('Sign in');
  await first.until(() => signIns === 1);
  expect([first.site.memory, await first.storedTicket()]).toMatchObject([memory, memory]);
});

it('a rematch that is asked of an absent rival says so', async () => {
  const { first, second } = await ended();
  first.cable.cut();
  await second.shows('is away');
  await second.choose('Rematch');
  await second.shows('The rematch begins if they come back');
  await second.shows('Rematch asked, but');
});

it('an absent rival is not said to be placing', async () => {
  const { ann, bo } = await invited(await hostServer());
  await bo.place();
  await bo.shows('Ann is still placing ships');
  ann.cable.cut();
  await bo.shows('Ann is away, and has not placed');
  expect(bo.outline.notes.join()).not.toContain('still placing');
  ann.comeOnline();
  await bo.until(() => bo.outline.notes.includes('Ann is still placing ships.'));
});

describe('a link', () => {
  it('to a finished game says who won', async () => {
    const { server, code, second } = await ended();
    const page = await OnlinePage.open(server, { link: { purpose: 'join', code } });
    expect(page.outline.heading).toMatch(new RegExp(`^${second.engine.settings.current.names[0]} beat `));
    expect([page.outline.notes, page.entries]).toEqual([['This game is over.'], ['See the result']]);
  });

  it.each(['join', 'watch'])('to %s a match that the server has forgotten is not called mistyped', async (purpose) => {
    const page = await OnlinePage.open(await hostServer(), { link: { purpose, code: 'K7M2QX' } });
    expect(page.status).toBe('The server no longer has that match. Ask your friend for a new link.');
  });

  async function opened() {
    const server = await hostServer();
    const ann = await OnlinePage.open(server, { name: 'Ann' });
    await ann.lobby('Invite a friend');
    return { server, ann, bo: await OnlinePage.open(server, { link: ann.link }) };
  }

  it('that is withdrawn while it is open is taken off offer', async () => {
    const { ann, bo } = await opened();
    await ann.press('Backspace');
    await ann.choose('Withdraw');
    await ann.shows('Invitation withdrawn');
    await bo.choose('Join the battle');
    await bo.shows('That invitation has been withdrawn');
    expect([bo.screen, bo.entries[0]]).toEqual(['Welcome', 'New game']);
  });

  it('whose seat is taken while it is open then offers only to watch', async () => {
    const { server, ann, bo } = await opened();
    const cy = await OnlinePage.open(server, { name: 'Cy', link: ann.link });
    await cy.choose('Join the battle');
    await ann.shows('Cy is here');
    await bo.choose('Join the battle');
    await bo.shows('Ann against Cy');
    expect(bo.entries).toEqual(['Watch']);
  });
});
