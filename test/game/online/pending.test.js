// What a captain does with no network is shown as pending, stored, and sent later.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { refuse } from '../../../src/core/result';
import { Connection } from '../../../src/game/modes/online/connection';
import { ENEMY, OWN } from '../../support/headless';
import { hostServer, inBattle, invited, OnlinePage } from '../../support/online-page';

/** For each kind of turn: its rules, how it is given, and the squares that it is aimed at. */
const TURNS = {
  Shot: ['Classic', (page) => page.fireAt('C3'), ['C3']],
  Salvo: [
    'Salvo',
    async (page) => {
      await page.press('KeyT');
      await page.type('A1 B2 C3 D4 E5');
      await page.press('Enter');
    },
    ['A1', 'B2', 'C3', 'D4', 'E5'],
  ],
  Scan: [
    'Stealth',
    async (page) => {
      await page.press('KeyT');
      await page.type('scan C3');
    },
    ['C3'],
  ],
};

async function battle(rules = 'Classic') {
  const server = await hostServer();
  const { ann, bo } = await invited(server, (page) => page.pickRules(rules));
  const [first, second] = await inBattle(ann, bo);
  return { server, first, second };
}

async function resign(page) {
  await page.hit('Escape');
  await page.until(() => !page.engine.isBusy);
  await page.choose('Resign', 'Resign');
}

describe('on screen', () => {
  it.each(Object.keys(TURNS))('a %s is pending until it has been sent, once', async (kind) => {
    const [rules, give, squares] = TURNS[kind];
    const { first, second } = await battle(rules);
    await first.goOffline();
    await give(first);
    expect([first.outline.heading, first.pending(ENEMY), first.title]).toEqual([`${kind} pending`, squares, null]);
    expect(first.status).toContain(`Your ${kind.toLowerCase()} will be sent`);
    first.cable.mend();
    await first.shows('Enemy turn');
    await second.until(() => second.isOnTurn);
    expect([first.pending(ENEMY), first.engine.screen.view.recent.length]).toEqual([[], squares.length]);
  });

  it('a shot on a line that only seems to be up is marked at once, and called pending after a second', async () => {
    const { first } = await battle();
    first.cable.isDeaf = true;
    await first.fireAt('C3');
    expect([first.outline.heading, first.pending(ENEMY)]).toEqual(['Your turn', ['C3']]);
    await first.time.pass(1000);
    expect(first.outline.heading).toBe('Shot pending');
  });

  it('a shot that the server cannot store just now stays pending', async () => {
    const { first, second } = await battle();
    const ask = vi.spyOn(Connection.prototype, 'ask').mockResolvedValueOnce(refuse('store-down'));
    onTestFinished(() => ask.mockRestore());
    await first.fireAt('C3');
    expect([ask.mock.calls[0][0], first.pending(ENEMY)]).toEqual(['move', ['C3']]);
    await first.time.pass(4000);
    await second.shows('C3');
  });

  it('a fleet is pending, and takes no more edits', async () => {
    const { ann } = await invited(await hostServer());
    const shown = ann.squares(OWN, 'ship');
    await ann.goOffline();
    await ann.press('Enter', 'KeyR', 'Enter');
    expect([ann.outline.heading, ann.pending(OWN), ann.glyphs.length]).toEqual(['Fleet pending', shown, 1]);
    ann.cable.mend();
    await ann.shows('Stand by');
    expect([ann.squares(OWN, 'ship'), ann.pending(OWN)]).toEqual([shown, []]);
    expect(ann.status).not.toMatch(/fleet (stands|was placed)/);
  });

  it('a resignation is pending, and no shot can follow it', async () => {
    const { first, second } = await battle();
    await first.goOffline();
    await resign(first);
    await first.time.pass(300);
    await first.hit('Enter');
    expect([first.outline.heading, first.pending(ENEMY)]).toEqual(['Resignation pending', []]);
    first.cable.mend();
    await Promise.all([first.shows('You resigned.'), second.shows('Victory')]);
  });
});

/** The same browser, opened again with no network. */
async function reopenedOffline(page) {
  page.cable.cut();
  const later = await OnlinePage.start({ server: page.cable.url, storage: page.storage, speed: 'instant' });
  return Object.assign(later, { cable: page.cable });
}

describe('a stored move', () => {
  it.each(Object.keys(TURNS))('a %s outlives the page, and is sent from the title screen', async (kind) => {
    const [rules, give, squares] = TURNS[kind];
    const { first, second } = await battle(rules);
    await first.goOffline();
    await give(first);
    await first.stored();
    const later = await first.reload({ memory: null });
    await later.shows(`your ${kind.toLowerCase()} has been sent`);
    await second.until(() => second.isOnTurn);
    await later.until(() => later.badges === '');
    expect(second.engine.screen.view.recent).toHaveLength(squares.length);
  });

  it('is listed as pending after Save and quit, and is sent when the network is back', async () => {
    const { first, second } = await battle();
    await first.goOffline();
    await first.fireAt('C3');
    await first.hit('Escape');
    await first.choose('Save and quit');
    await first.shows('Game saved. Your shot will be sent');
    await first.choose('Load game');
    await first.ready();
    expect(first.entries).toEqual([expect.stringMatching(/^Online, against \w+, Shot pending · /)]);
    await first.press('Backspace');
    expect(first.badges).toBe('Shot pending');
    first.comeOnline();
    await second.shows('C3');
    await first.until(() => first.badges === '');
  });

  it('is fired once after a reload, also when only its answer was lost', async () => {
    const { first, second } = await battle();
    first.cable.isDeaf = true;
    await first.fireAt('C3');
    await second.fireAt('D4');
    await second.shows('You: D4');
    const back = await first.reload();
    await back.until(() => back.isOnTurn && !back.engine.screen.connection.session.unanswered.length);
    expect([back.shots, back.cues.includes('refuse')]).toEqual([['C3'], false]);
    expect(await back.storedTicket()).toMatchObject({ unsent: [] });
  });

  it('a fleet comes back as it was sent, and not as the server last saw it', async () => {
    const { ann } = await invited(await hostServer());
    await ann.goOffline();
    await ann.press('KeyR', 'Enter');
    const fleet = ann.squares(OWN, 'ship');
    await ann.stored();
    const back = await ann.reload({ isBusy: true });
    await back.shows('Stand by');
    expect(back.squares(OWN, 'ship')).toEqual(fleet);
  });

  it('a resignation is sent after Save and quit', async () => {
    const { first, second } = await battle();
    await first.goOffline();
    await resign(first);
    await first.hit('Escape');
    expect(first.entries).not.toContain('Resign');
    await first.choose('Save and quit');
    await first.shows('Your resignation will be sent');
    first.comeOnline();
    await second.shows(' resigned.');
  });

  it('that the game has passed by is refused in words, and not tried again', async () => {
    const { first, second } = await battle();
    await first.goOffline();
    await first.fireAt('C3');
    await resign(second);
    await second.shows('You resigned.');
    const later = await first.reload({ memory: null });
    await later.shows('your shot was refused. The game has moved on');
    expect(await later.storedTicket()).toMatchObject({ unsent: [] });
  });

  it("is not wiped out by another tab's writing of the same ticket", async () => {
    const { server, first } = await battle();
    const tab = await OnlinePage.open(server, { storage: first.storage, memory: first.site.memory });
    await first.goOffline();
    await first.fireAt('C3');
    await tab.goOffline();
    await tab.press('Escape');
    await tab.choose('Save and quit');
    await tab.shows('Shot pending');
  });
});

describe('giving a seat up', () => {
  const listed = async (page) => {
    await page.choose('Load game');
    await page.ready();
    return page.entries;
  };
  const isForgotten = (page) =>
    page.until(() => ![...page.storage.data.keys()].some((key) => key.startsWith('online/')));

  it('a withdrawal is pending, and is sent at a later visit with no game opened', async () => {
    const server = await hostServer();
    const ann = await OnlinePage.open(server);
    await ann.lobby('Invite a friend');
    const { link } = ann;
    await ann.goOffline();
    await ann.press('Backspace');
    await ann.choose('Withdraw');
    await ann.shows('The withdrawal is pending');

    const later = await reopenedOffline(ann);
    await later.shows('Withdrawal pending');
    expect(await listed(later)).toEqual([expect.stringMatching(/^Online, invitation, Withdrawal pending · /)]);
    later.comeOnline();
    await later.shows('your withdrawal has been sent');
    await isForgotten(later);
    expect(later.entries).toEqual(['Online, invitation, No longer saved']);
    expect((await OnlinePage.open(server, { link })).status).toContain('has been withdrawn');
  });

  async function deletedOffline() {
    const { first, second } = await battle();
    const page = await reopenedOffline(first);
    await page.choose('Load game');
    await page.press('Space');
    await page.choose('Delete');
    await page.shows('the deletion is pending');
    expect(page.status).not.toContain('Save deleted');
    await page.ready();
    if (page.screen !== 'Welcome') await page.press('Backspace');
    return { page, rival: second };
  }

  it('a deletion is pending, and is tried again until the rival hears of it', async () => {
    const { page, rival } = await deletedOffline();
    expect([page.badges, page.entry('Continue')]).toEqual(['Deletion pending', undefined]);
    page.cable.mend();
    const tried = () => page.time.pass(10_000).then(() => page.badges);
    await expect.poll(tried, { timeout: 30_000 }).toBe('');
    await rival.shows(' resigned.');
    await isForgotten(page);
  });

  it('a second deletion forgets a seat whose server never comes back', async () => {
    const { page } = await deletedOffline();
    await page.choose('Load game');
    await page.press('Space');
    expect(page.outline.notes.join()).toContain('never be told');
    await page.choose('Delete');
    await page.shows('Save deleted');
    await isForgotten(page);
  });

  it('after the result, the rival is not left waiting for a rematch', async () => {
    const { first, second } = await battle();
    await resign(first);
    await first.shows('You resigned.');
    await first.goOffline();
    await first.choose('Continue');
    await first.shows('Departure pending');
    first.comeOnline();
    await second.shows('has left');
    await isForgotten(first);
  });
});
