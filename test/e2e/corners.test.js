// A tap lands on the square that lies under it, right into its corners.
import { expect, it } from 'vitest';
import { ENEMY, SIZES } from '../../scripts/player';
import { openGame, useBrowser } from './support/browser';

useBrowser();

/** Runs in the page. The browser itself says where the corners of the mirror's squares are, with no help from the game. */
function findCorners(board) {
  const cells = [...document.querySelectorAll(`[aria-label="${board}"] [role=gridcell]`)];
  const corners = ['left:8%;top:8%', 'left:92%;top:8%', 'left:92%;top:92%', 'left:8%;top:92%'];
  // Corner by corner, since a second tap on one square would fire.
  return corners.flatMap((corner) =>
    cells.map((cell) => {
      const probe = cell.appendChild(
        Object.assign(document.createElement('i'), { style: `position:absolute;${corner}` }),
      );
      const { x, y } = probe.getBoundingClientRect();
      probe.remove();
      return { square: cell.textContent.split(' ')[0], x, y };
    }),
  );
}

/** Runs in the page. */
function noteCursorAfterEachTap() {
  window.tapped = [];
  addEventListener('pointerup', () =>
    window.tapped.push(document.querySelector('[aria-selected=true]').textContent.split(' ')[0]),
  );
}

it.each([
  ['desktop', 'Stage'],
  ['desktop', 'Flat'],
  ['phone', 'Stage'],
  ['phone', 'Flat'],
])('on a %s, in the %s view', async (size, view) => {
  const player = await openGame({ size: { ...SIZES[size], deviceScaleFactor: 1, hasTouch: true }, hand: 'reader' });
  if (view === 'Flat') {
    await player.choose('Settings', 'View');
    await player.prompt('Back', 'Backspace');
  }
  await player.startSolo();
  // The prompts for a finger take other room than those for keys.
  await player.point(await player.cellBox(ENEMY, 'J10'));
  await player.until(() => document.querySelector('[aria-selected=true]').textContent.startsWith('J10'));
  const [far, near] = await Promise.all(['E1', 'E10'].map((square) => player.cellBox(ENEMY, square)));
  expect(near.width > far.width + 1).toBe(view === 'Stage');

  const corners = await player.page.evaluate(findCorners, ENEMY);
  await player.page.evaluate(noteCursorAfterEachTap);
  const session = await player.page.createCDPSession();
  await Promise.all(
    corners.flatMap(({ x, y }) => [
      session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }),
      session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]),
  );
  await expect.poll(() => player.page.evaluate(() => window.tapped.length), { timeout: 120_000 }).toBe(400);
  expect(await player.page.evaluate(() => window.tapped)).toEqual(corners.map(({ square }) => square));
});
