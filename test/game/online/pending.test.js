// What a captain does with no network is shown as pending, stored, and sent later.
import { describe, expect, it } from 'vitest';
import { ENEMY, OWN } from '../../support/headless';
import { hostServer, inBattle, invited } from '../../support/online-page';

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
