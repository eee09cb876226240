// A passing notice has a place of its own.
import { expect, it } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { lookAt, openGame, useBrowser } from './support/browser';

useBrowser();

const size = { width: 360, height: 640 };
const strip = (top, bottom) => ({ x: size.width / 2, y: (top + bottom) / 2, width: size.width, height: bottom - top });
const isLettering = (red, green, blue) => red + green + blue > 400;

/** Whether the lettering in each box is the same under a notice as it was without. */
async function unchangedByNotice(player, boxes) {
  const before = await lookAt(player);
  await player.press('m');
  await player.hears('Sound');
  const after = await lookAt(player);
  return boxes.map((box) => before(box, isLettering) > 0 && before(box, isLettering) === after(box, isLettering));
}

it('on a phone a notice covers no heading and no column letter', async () => {
  const player = await openGame({ size, hand: 'reader' });
  await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await player.choose('New game');
  await player.at('PlayerSelect');
  expect(await unchangedByNotice(player, [strip(0, 56), strip(520, 590)])).toEqual([true, false]);

  await player.choose('One player', 'Easy');
  await player.prompt('Done', 'Enter');
  await player.at('Battle');
  const { y, height } = await player.cellBox(ENEMY, 'A1');
  const sea = Math.floor(y - height / 2);
  const boxes = [strip(0, 40), strip(44, 80), strip(sea - 16, sea - 2)];
  expect(await unchangedByNotice(player, boxes)).toEqual([true, false, true]);
});
