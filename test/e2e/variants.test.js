// What other rules and large seas need of a browser. test/game/variants.test.js plays each preset to its end.
import { readFileSync } from 'node:fs';
import { expect, inject, it } from 'vitest';
import { coordOf, ENEMY, OWN } from '../../scripts/player';
import { saveUpFor } from '../../scripts/tours/weapons';
import { scratchFile } from '../support/command';
import { downloadingProfile, newProfile, openGame, shareOfPixels, useBrowser } from './support/browser';

useBrowser(['--host-resolver-rules=MAP lan.test 127.0.0.1']);

it('a pad scans a Stealth sea', async () => {
  const player = await openGame({ hand: 'pad' });
  await player.pickRules('Stealth');
  await player.startSolo('Hard');
  await player.prompt('Scan', 'Space');
  await player.hears('You: E5 scan');
  expect(await player.play(2)).toHaveLength(2);
});

it.each([
  ['pad', undefined],
  ['touch', 'phone'],
])('by %s, a weapon is armed, turned and fired, and its flash outlives a reload', async (hand, size) => {
  const player = await openGame({ hand, ...(size && { size }) });
  await player.pickRules('Arsenal');
  await player.startSolo('Easy');
  await saveUpFor(player, 'Torpedo');
  await (hand === 'pad' ? player.choose('Torpedo') : player.point(await player.boxOf('[role=menuitem]', 'Torpedo')));
  await player.prompt('Turn', 'Space');
  await player.fireAt('H5');
  await player.hears('You: H5 torpedo');
  await player.ready();
  await player.reload();
  await player.choose('Continue');
  await player.at('Battle');
  expect(await player.squares(ENEMY, 'unknown')).not.toContain('H1');
  expect((await player.cells(OWN)).filter((square) => square.includes('flash of Submarine')).length).toBeGreaterThan(
    35,
  );
});

it('a finger opens the log on a phone', async () => {
  const player = await openGame({ hand: 'touch', size: 'phone' });
  await player.startSolo();
  await player.play(2);
  await player.point({ x: 180, y: 68 });
  await expect.poll(async () => (await player.status()).match(/You: /g)?.length).toBe(2);
});

it('a mouse marks a salvo, and fires it', async () => {
  const player = await openGame({ hand: 'mouse' });
  await player.pickRules('Salvo');
  await player.startSolo('Medium');
  const fired = await player.play(5);
  const open = await player.squares(ENEMY, 'unknown');
  expect([open.length, open.filter((square) => fired.includes(square))]).toEqual([95, []]);
});

it('a sea of 100×100 is made in the editor, exported, imported, scrolled, zoomed and fired on', async () => {
  const { profile, downloaded } = await downloadingProfile();
  const maker = await openGame({ profile, hand: 'reader' });
  await maker.choose('New game', 'Rules', 'Custom');
  for (const side of ['Width', 'Height']) {
    await maker.choose(side);
    await maker.type('100');
  }
  await maker.choose('Export');
  const file = readFileSync(await downloaded('custom.json'), 'utf8').replace('".', '"#');

  const player = await openGame({ hand: 'mouse', size: 'desktop' });
  await player.choose('New game', 'Rules');
  await player.upload('Import', scratchFile(file));
  await player.hears('Imported Custom');
  await player.press('Escape');
  await player.startSolo('Hard');
  const inSight = async () => (await player.cells(ENEMY)).map((cell) => cell.split(' ')[0]);
  const usual = await inSight();
  expect(usual.length).toBeLessThanOrEqual(400);
  expect((await player.cellBox(ENEMY, 'AX50')).width).toBeGreaterThanOrEqual(24);

  await player.press('t');
  await player.type('a1');
  await player.hears('A1 is an island');
  await player.type('cv100');
  await player.hears('You: CV100');
  await player.at('Battle');
  await player.press('Escape', 'Equal');
  expect((await inSight()).length).toBeLessThan(usual.length);
  await player.fireAt('CT98');
  await player.hears('You: CT98');
  expect(
    await shareOfPixels(player, await player.cellBox(ENEMY, 'CV100'), (...inks) => Math.min(...inks) > 248),
  ).toBeGreaterThan(0.06);

  // The overview stands under the rival's face, and its middle is the middle of the sea.
  await player.point({ x: 1190, y: 246 });
  const { x, y } = coordOf(await player.cursor());
  expect(Math.max(Math.abs(x - 50), Math.abs(y - 50))).toBeLessThan(8);
});

it.each(['127.0.0.1', 'lan.test'])('at http://%s the boards are copied as text', async (host) => {
  const profile = await newProfile();
  await profile.overridePermissions(inject('url'), ['clipboard-read', 'clipboard-sanitized-write']);
  const player = await openGame({ profile, url: inject('url').replace('127.0.0.1', host) });
  await player.pickRules(host === 'lan.test' ? 'Skirmish' : 'Classic');
  await player.startSolo();
  const ships = (await player.squares(OWN, 'ship')).length;
  await player.prompt('Pause', 'Escape');
  await player.choose('Copy boards');
  await player.hears('Boards copied');
  const copied = await (await openGame({ profile })).page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^Enemy waters\n +A B C D[^S]+Your fleet\n/);
  expect(copied.match(/S/g)).toHaveLength(ships);
});

it('a finger drags a large sea along, and fires at the square that it then taps', async () => {
  const player = await openGame({ hand: 'touch', size: 'phone' });
  const map = { name: 'Wide', sea: Array(100).fill('.'.repeat(100)), fleet: [5, 4, 3] };
  await player.choose('New game', 'Rules');
  await player.upload('Import', scratchFile(JSON.stringify(map)));
  await player.hears('Imported Wide');
  await player.prompt('Back');
  await player.prompt('Back');
  await player.startSolo();
  const [from, to] = [await player.cellBox(ENEMY, 'BB54'), await player.cellBox(ENEMY, 'AS45')];
  await player.drag(from, to);
  expect(await player.cellBox(ENEMY, 'BB54')).toEqual(to);
  await player.fireAt('BK63');
  await player.hears('You: BK63');
});
