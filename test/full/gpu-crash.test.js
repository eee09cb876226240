// Chromium's GPU process is really crashed under the game.
import { expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/find-browser';
import { openGame, shareOfPixels } from '../e2e/support/browser';

const PATIENTLY = { timeout: 60_000 };
const isBright = (red, green, blue) => red + green + blue > 450;

// Each has a browser of its own, because Chromium gives WebGL up after a few crashes.
it.each(['canvas', 'webgl'])('on %s, the picture comes back after a crash of the GPU process', async (renderer) => {
  const browser = await launchBrowser([], { hasGpuProcess: true });
  onTestFinished(() => browser.close());
  const query = `speed=instant&renderer=${renderer}`;
  const player = await openGame({ profile: browser, query, size: { width: 400, height: 300 } });
  const lettering = async () => shareOfPixels(player, await player.boxOf('[role=menuitem]', 'How to play'), isBright);
  await expect.poll(lettering, PATIENTLY).toBeGreaterThan(0.01);
  await player.page.evaluate(() => {
    for (const event of ['contextrestored', 'webglcontextrestored'])
      addEventListener(event, () => (window.isBack = true), true);
  });
  await (await browser.target().createCDPSession()).send('Browser.crashGpuProcess');
  await player.page.waitForFunction(() => window.isBack, { polling: 100, ...PATIENTLY });
  await player.frames(5);
  await expect.poll(lettering, PATIENTLY).toBeGreaterThan(0.01);
});
