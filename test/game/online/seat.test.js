// A seat stays its captain's: across tabs, closed tabs and time, until they give it up or its match is gone.
import { describe, expect, it } from 'vitest';
import { OWN } from '../../support/headless';
import { hostServer, inBattle, invited, OnlinePage } from '../../support/online-page';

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
