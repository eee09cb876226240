import { describe, expect, it } from 'vitest';
import { ENEMY, SIZES } from '../../scripts/player';
import { lookAt, openGame, useBrowser } from './support/browser';

useBrowser();

const INKS = {
  blue: (r, g, b) => b > 220 && r < 110 && g > 120 && g < 190,
  red: (r, g, b) => r > 220 && g < 100 && b < 90,
  white: (r, g, b) => Math.min(r, g, b) > 248,
  grey: (r, g, b) => r > 140 && r < 170 && Math.abs(r - g) < 10 && Math.abs(r - b) < 14,
};

/** The marker colours that cover a good part of a square. */
async function inksOn(player, square) {
  const shareOf = await lookAt(player, await player.cellBox(ENEMY, square));
  return Object.keys(INKS).filter((ink) => shareOf(INKS[ink]) > 0.06);
}

/** The first shots are fired on Canvas, because emulated WebGL is slow. */
async function gameWithHitAndMiss(renderer) {
  const player = await openGame({ query: 'seed=7&speed=instant', size: { width: 900, height: 600 } });
  await player.startSolo();
  const found = async (state) => (await player.squares(ENEMY, state))[0];
  while (!(await found('hit')) || !(await found('miss'))) await player.play(1);
  await player.page.goto(player.page.url().replace('canvas', renderer));
  await player.choose('Continue');
  await player.at('Battle');
  return { player, hit: await found('hit'), miss: await found('miss') };
}

describe.each(['canvas', 'webgl'])('on %s', (renderer) => {
  it('the cursor is blue, a hit red, a miss white, and the cursor grey over a spent square', async () => {
    const { player, hit, miss } = await gameWithHitAndMiss(renderer);
    await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    expect(await player.page.$eval('canvas', (canvas) => (canvas.getContext('2d') ? 'canvas' : 'webgl'))).toBe(
      renderer,
    );
    await player.aimAt('H8');
    expect(await inksOn(player, 'H8')).toEqual(['blue']);
    expect(await inksOn(player, 'J10')).toEqual([]);
    expect(await inksOn(player, hit)).toContain('red');
    expect(await inksOn(player, miss)).toEqual(['white']);
    await player.aimAt(miss);
    expect(await inksOn(player, miss)).toEqual(['white', 'grey']);
  });
});

it('draws the same game again after the WebGL context is lost and regained', async () => {
  const { player, hit } = await gameWithHitAndMiss('webgl');
  await player.page.$eval('canvas', async (canvas) => {
    const loser = (canvas.getContext('webgl') ?? canvas.getContext('webgl2')).getExtension('WEBGL_lose_context');
    const event = (name) =>
      new Promise((heard) => canvas.addEventListener(name, () => setTimeout(heard), { once: true }));
    await Promise.all([event('webglcontextlost'), loser.loseContext()]);
    await Promise.all([event('webglcontextrestored'), loser.restoreContext()]);
  });
  player.hand = 'touch';
  await player.point(await player.cellBox(ENEMY, 'H8'));
  expect(await player.cursor()).toContain('H8 unknown');
  expect(await inksOn(player, hit)).toContain('red');
  expect(await inksOn(player, 'H8')).toEqual(['blue']);
});

it('keeps the game and lands taps rightly when the phone is turned mid-shot', async () => {
  const player = await openGame({ query: 'seed=1', size: 'phone', hand: 'touch' });
  await player.startSolo();
  await player.fireAt('B3');
  await player.page.setViewport(SIZES['phone-sideways']);
  await player.until(() => document.querySelector('canvas').width === 1280);
  await player.at('Battle');
  await player.point(await player.cellBox(ENEMY, 'I9'));
  expect(await player.cursor()).toBe('I9 unknown');
  expect(await inksOn(player, 'I9')).toEqual(['blue']);
  expect(await player.squares(ENEMY, 'unknown')).not.toContain('B3');
});

it('moves its water, unless the system asks for reduced motion', async () => {
  const player = await openGame();
  await player.startSolo();
  const picture = async () => {
    await player.frames(20);
    return player.page.$eval('canvas', (canvas) =>
      canvas.getContext('2d').getImageData(460, 300, 120, 100).data.join(),
    );
  };
  expect(await picture()).not.toBe(await picture());
  await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  expect(await picture()).toBe(await picture());
});

it.each(['phone', 'phone-sideways', 'cabinet-4x3', 'cabinet-upright'])(
  'fills a %s sharply, with large enough targets',
  async (size) => {
    const { width, height, deviceScaleFactor = 1 } = SIZES[size];
    const player = await openGame({ size });
    await player.startSolo();
    expect(await player.page.$eval('canvas', (canvas) => [canvas.width, canvas.height])).toEqual([
      width * deviceScaleFactor,
      height * deviceScaleFactor,
    ]);
    expect((await player.cellBox(ENEMY, 'J10')).width).toBeGreaterThanOrEqual(24);
    for (const label of ['Fire', 'Pause']) {
      const box = await player.boxOf('button', label);
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      expect(box.y + box.height / 2).toBeLessThanOrEqual(height);
    }
  },
);
