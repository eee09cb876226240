// The picture when the browser's graphics fail, and what it costs in canvases.
import { expect, it } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { openGame, shareOfPixels, useBrowser } from './support/browser';

useBrowser();

const PATIENTLY = { timeout: 60_000 };
const isBright = (red, green, blue) => red + green + blue > 450;

it('a WebGL context that never comes back reloads the page into the same game', async () => {
  const player = await openGame({ hand: 'reader' });
  await player.startSolo();
  await player.play(1);
  const before = await player.cells(ENEMY);
  await player.page.$eval('canvas', (canvas) => canvas.dispatchEvent(new Event('webglcontextlost')));
  await player.hears('the page was reloaded');
  await player.at('Battle');
  expect(await player.cells(ENEMY)).toEqual(before);
});

/** Runs in the page. */
function countWebGlRequests() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.webGlRequests = 0;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind.includes('webgl')) window.webGlRequests++;
    return getContext.call(this, kind, options);
  };
}

it('asks for WebGL only once on the way to Canvas, since asking is slow', async () => {
  const { page } = await openGame({ prepare: [countWebGlRequests] });
  expect(await page.evaluate(() => window.webGlRequests)).toBe(1);
});

/** Runs in the page: gathers in `window.stamped` the canvases that are drawn on the game's own. */
function gatherStamped() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  window.stamped = new Set();
  CanvasRenderingContext2D.prototype.drawImage = function (picture, ...where) {
    if (this.canvas.isConnected) window.stamped.add(picture);
    drawImage.call(this, picture, ...where);
  };
}

it('takes the size from canvases that it throws away', async () => {
  const player = await openGame({ prepare: [gatherStamped] });
  await player.frames();
  const old = await player.page.evaluateHandle(() => [...window.stamped]);
  // Some pictures are the same at either size, and stay.
  const unusedPixels = async () => {
    await player.page.evaluate(() => window.stamped.clear());
    await player.frames();
    return old.evaluate((canvases) =>
      canvases.reduce((sum, canvas) => sum + (window.stamped.has(canvas) ? 0 : canvas.width * canvas.height), 0),
    );
  };
  const freed = () => old.evaluate((canvases) => canvases.filter(({ width }) => !width).length);
  await player.page.setViewport({ width: 400, height: 700 });
  await expect.poll(freed, PATIENTLY).toBeGreaterThan(5);
  await expect.poll(unusedPixels, PATIENTLY).toBe(0);
});

it('bakes every texture again when the graphics come back blank', async () => {
  const player = await openGame({ prepare: [gatherStamped] });
  const lettering = async () => shareOfPixels(player, await player.boxOf('[role=menuitem]', 'How to play'), isBright);
  await expect.poll(lettering, PATIENTLY).toBeGreaterThan(0.01);
  await player.page.$eval('canvas', (own) => {
    for (const canvas of [own, ...window.stamped]) canvas.getContext?.('2d').reset();
    own.dispatchEvent(new Event('contextrestored'));
  });
  await expect.poll(lettering, PATIENTLY).toBeGreaterThan(0.01);
});

it('moves by the clock and not by frames, so a faster display shows the same motion', async () => {
  const player = await openGame();
  const changesOverFrames = async () => {
    const picture = () => player.page.$eval('canvas', (canvas) => canvas.toDataURL());
    const before = await picture();
    await player.frames(10);
    return (await picture()) !== before;
  };
  await expect.poll(changesOverFrames, PATIENTLY).toBe(true);
  await player.page.evaluate(() => {
    const [request, now] = [requestAnimationFrame, performance.now()];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => request(() => callback(now));
  });
  await expect.poll(changesOverFrames, PATIENTLY).toBe(false);
});
