// A seat stays its captain's: across tabs, closed tabs and time, until they give it up or its match is gone.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CLOCKS } from '../../../src/core/protocol/terms';
import { Connection } from '../../../src/game/modes/online/connection';
import { faultyStorage } from '../../support/faulty-storage';
import { ENEMY, OWN } from '../../support/headless';
import { fightOut, hostServer, inBattle, invited, OnlinePage } from '../../support/online-page';

const timed = (page) => page.engine.settings.update({ timesInvitations: true });

describe("a host's own invitation", () => {
  it('opened in a second tab is their own lobby, and the friend still gets the other seat', async () => {
    const server = await hostServer();
    const host = await OnlinePage.open(server, { name: 'Ann' });
    await host.lobby('Invite a friend');
    const { link, storage } = host;
    const tab = await OnlinePage.open(server, { storage, link });
    expect([tab.outline.heading, tab.link]).toEqual(['Invite a friend', link]);
    expect(tab.status).toContain('This is your own invitation.');
    const friend = await OnlinePage.open(server, { name: 'Bo', link });
    await friend.choose('Join the battle');
    await Promise.all([host, tab].map((page) => page.shows('Bo is here')));
  });

  it('opened while storage fails is their own lobby once they press Join', async () => {
    const server = await hostServer();
    const storage = faultyStorage();
    const host = await OnlinePage.open(server, { storage });
    await host.lobby('Invite a friend');
    storage.fail('UnknownError');
    const tab = await OnlinePage.open(server, { storage, link: host.link });
    storage.mend();
    await tab.choose('Join the battle');
    await tab.ready();
    expect([tab.outline.heading, tab.link]).toEqual(['Invite a friend', host.link]);
  });

  it('typed into a tab that was open before it was made is their own lobby too', async () => {
    const server = await hostServer();
    const host = await OnlinePage.open(server);
    const tab = await OnlinePage.open(server, { storage: host.storage });
    await host.lobby('Invite a friend');
    await tab.lobby('Enter a code');
    await tab.type(host.link.code);
    await tab.ready();
    expect([tab.outline.heading, tab.link]).toEqual(['Invite a friend', host.link]);
  });
});

it("a guest's link leads back to the guest's seat", async () => {
  const server = await hostServer();
  const { ann, bo, code } = await invited(server);
  const fleet = await bo.place();
  bo.cable.cut();
  await ann.shows('Bo is away');
  const back = await OnlinePage.open(server, { storage: bo.storage, link: { purpose: 'join', code }, isBusy: true });
  await back.shows('Stand by');
  expect(back.squares(OWN, 'ship')).toEqual(fleet);
});

it.each([
  ['an untimed', undefined],
  ['a timed', timed],
])('a fleet placed in a second tab of %s game is not put down to the clock', async (_, before) => {
  const server = await hostServer();
  const { ann } = await invited(server, before);
  const tab = await OnlinePage.open(server, { storage: ann.storage, memory: ann.site.memory });
  await tab.press('KeyR');
  const fleet = await tab.place();
  await ann.shows('Stand by');
  expect(ann.status).toContain('Your fleet was placed in another tab.');
  expect(ann.status).not.toContain('Time is up');
  expect(ann.squares(OWN, 'ship')).toEqual(fleet);
});

describe('a tab that is closed on the result screen', () => {
  async function ended() {
    const { ann, bo } = await invited(await hostServer());
    await inBattle(ann, bo);
    await bo.hit('Escape');
    await bo.choose('Resign', 'Resign');
    await Promise.all([ann.shows('Victory'), bo.shows('Defeat')]);
    await ann.ready();
    return { ann, bo };
  }

  it("keeps its seat, and finds the rival's wish for a rematch", async () => {
    const { ann, bo } = await ended();
    await bo.choose('Rematch');
    const later = await ann.reload({ memory: null });
    await later.choose('Continue');
    await later.shows('Bo wants a rematch');
    await later.choose('Rematch');
    await inBattle(later, bo);
  });

  it('can play the rematch that it had asked for, which the rival starts meanwhile', async () => {
    const { ann, bo } = await ended();
    await ann.choose('Rematch');
    await bo.shows('Ann wants a rematch');
    const later = await ann.reload({ memory: null });
    await bo.shows('Ann is away');
    await bo.choose('Rematch');
    await bo.shows('Place your fleet');
    await later.choose('Continue');
    await inBattle(later, bo);
  });
});

describe('a saved seat', () => {
  it("is listed whatever this device's clock says", async () => {
    const { ann } = await invited(await hostServer());
    const later = await ann.reload({ memory: null });
    later.time.skew += 10 * 365 * 24 * 3_600_000;
    await later.engine.refresh();
    await later.choose('Continue');
    await later.shows('Place your fleet');
  });

  it('is set aside by a server that does not know its match, and works again when the match is back', async () => {
    const server = await hostServer();
    const { ann } = await invited(server);
    ann.cable.cut();
    const offline = await OnlinePage.start({ server: ann.cable.url, storage: ann.storage });
    await offline.choose('Continue');
    await offline.shows('does not answer');
    const page = await OnlinePage.open(await hostServer(), { storage: ann.storage });
    await page.choose('Continue');
    await page.shows('The server no longer has that match');
    expect(page.entries[0]).toBe('New game');
    await page.choose('Load game');
    await page.ready();
    expect(page.entries).toEqual([expect.stringContaining('Not on the server')]);

    const later = await OnlinePage.open(server, { storage: ann.storage });
    await later.choose('Load game', 'Online');
    await later.press('Enter');
    await later.shows('Place your fleet');
    expect(await later.storedTicket()).toMatchObject({ isMissing: false });
  });

  it('keeps its pending move when the server comes back on the wrong data in mid-game', async () => {
    const server = await hostServer();
    const { ann, bo } = await invited(server);
    const [first, second] = await inBattle(ann, bo);
    await first.goOffline();
    await first.fireAt('C3');
    first.cable.farPort = (await hostServer()).port;
    first.comeOnline();
    await first.shows('The server no longer has that match');
    await first.stored();
    const later = await OnlinePage.open(server, { storage: first.storage });
    await later.choose('Load game', 'Online');
    await later.press('Enter');
    await second.shows('C3');
  });
});

it('a duplicated tab, and a link with punctuation or tracking after it, lead to the same seat and state', async () => {
  const server = await hostServer();
  const { ann, bo, code } = await invited(server);
  const [first] = await inBattle(ann, bo);
  await first.fireAt('C3');
  await first.shows('Enemy turn');
  const links = [').', '?utm_source=chat'].map((tail) => ({ link: { purpose: 'join', code: code + tail } }));
  for (const way of [{ memory: first.site.memory }, ...links]) {
    const tab = await OnlinePage.open(server, { storage: first.storage, isBusy: true, ...way });
    await tab.shows('Enemy turn');
    expect([tab.cells(OWN), tab.shots]).toEqual([first.cells(OWN), ['C3']]);
  }
});

it('a guest who reloads before the answer to joining has come keeps the seat', async () => {
  const server = await hostServer({ log: ({ event }) => event === 'game-began' && (bo.cable.isDeaf = true) });
  const ann = await OnlinePage.open(server, { name: 'Ann' });
  await ann.lobby('Invite a friend');
  const { link } = ann;
  const bo = await OnlinePage.open(server, { name: 'Bo', link });
  await bo.choose('Join the battle');
  await ann.shows('Bo is here');
  expect(bo.outline.heading).toBe('Ann invites you');
  const back = await bo.reload({ link });
  expect(back.outline.heading).toBe('Place your fleet');
});

it('storage that is full is told of: for the seat, the score, the replay and the service record', async () => {
  const { ann, bo } = await invited(await hostServer(), (page) => page.pickRules('Skirmish'));
  const [first, second] = await inBattle(ann, bo);
  const told = [];
  first.engine.feedback.changes.listen(() => told.push(first.engine.feedback.notice));
  first.storage.setItem = () => Promise.reject(new DOMException('', 'QuotaExceededError'));
  await fightOut(first, second);
  expect(told.join()).toMatch(/full/);
  expect(told.join()).toMatch(/replay.*service record/i);
  expect(first.outline.notes.join()).toMatch(/this score lasts only while the page is open/);
});

describe.each([
  ['a reload', (page) => page.stored().then(() => page.reload())],
  [
    'Save and quit',
    async (page) => {
      await page.press('Escape');
      await page.choose('Save and quit', 'Load game', 'Online');
      await page.press('Enter');
      await page.ready();
      return page;
    },
  ],
])('%s keeps', (_, interrupt) => {
  it('a half-placed fleet', async () => {
    const { ann } = await invited(await hostServer());
    ann.engine.dispatch({ kind: 'button', button: 'clear', phase: 'down', device: 'mouse' });
    await ann.press('KeyT');
    await ann.type('B2-F2');
    await ann.press('Escape');
    expect((await interrupt(ann)).squares(OWN, 'ship')).toEqual(['B2', 'C2', 'D2', 'E2', 'F2']);
  });

  it("a salvo's marks", async () => {
    const { ann, bo } = await invited(await hostServer(), (page) => page.pickRules('Salvo'));
    const [first] = await inBattle(ann, bo);
    for (const square of ['A1', 'C3']) await first.fireAt(square);
    const marked = (await interrupt(first)).cells(ENEMY).filter((cell) => cell.includes('marked'));
    expect(marked).toEqual(['A1 unknown marked', 'C3 unknown marked']);
  });
});

describe('a timed invitation whose host has saved and left', () => {
  async function joinedLater() {
    const server = await hostServer();
    const ann = await OnlinePage.open(server, { name: 'Ann' });
    await timed(ann);
    await ann.lobby('Invite a friend');
    const { link } = ann;
    await ann.press('Escape');
    await ann.shows('No clock starts before you are both here.');
    const bo = await OnlinePage.open(server, { name: 'Bo', link });
    await bo.choose('Join the battle');
    await bo.until(() => bo.badges === 'Ann is away | Clock not started');
    return { server, ann, bo };
  }

  it('says that its clock waits, lets the guest save, and starts in full when both are there', async () => {
    const { server, ann, bo } = await joinedLater();
    await server.time.pass(2 * CLOCKS.absenceMs);
    await bo.press('Escape');
    expect([bo.entries[0], bo.outline.notes]).toEqual(['Save and quit', ['No clock starts before you are both here.']]);
    await bo.press('Backspace');
    await ann.choose('Load game', 'Online');
    await ann.press('Enter');
    await Promise.all([ann, bo].map((page) => page.until(() => /is here \| 1:(30|29)/.test(page.badges))));
  });

  it("does not have its clock started by a fleet that is sent behind the guest's back", async () => {
    const { ann, bo } = await joinedLater();
    await bo.goOffline();
    await bo.press('Enter', 'Escape');
    await bo.choose('Save and quit');
    await bo.shows('Game saved');
    await ann.choose('Load game', 'Online');
    await ann.press('Enter');
    await ann.shows('Bo is away | Clock not started');
    const ask = vi.spyOn(Connection.prototype, 'ask');
    onTestFinished(() => ask.mockRestore());
    const asked = () => ask.mock.calls.map(([name]) => name).filter((name) => ['look', 'attend'].includes(name));
    bo.comeOnline();
    bo.comeOnline();
    await bo.until(() => asked().length > 1);
    expect([asked().slice(0, 2), bo.badges]).toEqual([['look', 'look'], 'Fleet pending']);
    await bo.choose('Load game', 'Online');
    await bo.press('Enter');
    await bo.shows('Stand by');
  });
});
