// Weapons in an online game: both captains and a watcher are told the same, also after a reload.
import { expect, it } from 'vitest';
import { ENEMY, OWN } from '../../support/headless';
import { hostServer, inBattle, invited, OnlinePage } from '../../support/online-page';

const toldOf = (page, label) => {
  const { lights, flashes } = page.board(label);
  return { lights, flashes };
};

it('a flare and its flash reach the rival and a watcher, and outlive a reload and a restart', async () => {
  const server = await hostServer();
  const { ann, bo, code } = await invited(server, (page) => page.engine.settings.update({ rules: 'arsenal' }));
  const [first, second] = await inBattle(ann, bo);
  const watcher = await OnlinePage.open(server, { link: { purpose: 'watch', code }, isBusy: true });
  for (const page of [first, second, first, second]) {
    await page.ready();
    await page.fireAt(page.squares(ENEMY, 'unknown').findLast((square) => !page.targets.includes(square)));
  }
  await first.press('Space', 'Enter');
  await first.fireAt(first.targets[0]);
  await Promise.all([first, second, watcher].map((page) => page.shows(' flare: ')));
  expect(first.status).toContain('The flash shows your Cruiser');
  for (const page of [second, watcher]) expect(page.status).toContain('The flash shows the Cruiser');
  const lit = first.cells(ENEMY).flatMap((square) => (square.includes('lit hull') ? [square.split(' ')[0]] : []));
  expect([lit.includes(first.targets[0]), lit.filter((square) => !first.targets.includes(square))]).toEqual([true, []]);
  expect(second.board(ENEMY).ships).toEqual([]);

  await server.restart();
  const later = await second.reload();
  await later.until(() => later.screen === 'Battle');
  expect([toldOf(later, ENEMY), toldOf(later, OWN)]).toEqual([toldOf(first, OWN), toldOf(first, ENEMY)]);
  await later.press('Space');
  await later.choose('Torpedo');
  await later.fireAt('A5');
  await later.shows(' torpedo: ');
});
