// The daily sea and the profile in a real browser.
import { expect, it } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { followHints, onMonday } from '../../scripts/tours/daily';
import { downloadingProfile, openGame, useBrowser } from './support/browser';

useBrowser();

const pencilled = async (player) =>
  (await player.cells(ENEMY)).flatMap((cell) => (cell.includes('pencilled') ? cell.split(' ')[0] : []));

it.each([
  ['touch', 'phone'],
  ['mouse', 'desktop'],
])('by %s, a drag pencils a row and fires nothing, and a reload keeps it', async (hand, size) => {
  const player = await openGame({ hand, size, prepare: [onMonday] });
  await player.choose('Daily');
  await player.at('Battle');
  const open = await player.squares(ENEMY, 'unknown');
  await player.drag(await player.cellBox(ENEMY, 'A3'), await player.cellBox(ENEMY, 'F3'));
  const row = open.filter((square) => square.endsWith('3'));
  await expect.poll(() => pencilled(player)).toEqual(row);
  await player.ready();
  await player.page.goto(`${player.page.url()}&daily`);
  await player.at('Battle');
  expect([await pencilled(player), await player.squares(ENEMY, 'unknown')]).toEqual([row, open]);
});

/** Runs in the page. */
function withNoWayToShare() {
  for (const way of ['share', 'clipboard']) delete Navigator.prototype[way];
  document.execCommand = () => false;
}

it('won by pad, it is shared as text to select, and its streak goes to another browser in a profile', async () => {
  const { profile, downloaded } = await downloadingProfile();
  const player = await openGame({ profile, hand: 'pad', prepare: [onMonday, withNoWayToShare] });
  await player.choose('Daily');
  await followHints(player);
  await player.choose('Share');
  await player.hears('Select this text');
  const selected = await player.page.$eval('textarea', (box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(selected).toMatch(/^Nightfleet Daily 2027-01-11\n[^]*\?daily$/);
  player.hand = 'reader';
  await player.reload();
  await player.choose('Settings', 'Export profile');

  const elsewhere = await openGame({ hand: 'reader', prepare: [onMonday] });
  await elsewhere.choose('Settings');
  await elsewhere.upload('Import profile', await downloaded('nightfleet-profile.json'));
  await elsewhere.hears('is merged');
  await elsewhere.press('Escape');
  await elsewhere.choose('Daily');
  await elsewhere.at('Splash');
  expect(await elsewhere.texts('p')).toContain('Streak 1 · best 1');
});
