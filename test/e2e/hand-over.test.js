// Whatever happens to the page at a hotseat hand-over, neither its text nor its pixels depend on where the ships lie.
import { expect, it } from 'vitest';
import { openGame, useBrowser } from './support/browser';

useBrowser();

async function sightsOf(shuffles) {
  const player = await openGame({ size: { width: 480, height: 360 } });
  const { page } = player;
  const [sights, fleets] = [{}, []];
  const look = async (moment) => {
    await player.ready();
    await player.frames();
    sights[moment] = await page.evaluate(() => [
      document.body.textContent,
      document.querySelector('canvas').toDataURL(),
    ]);
  };
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await player.choose('New game', 'Two players (hotseat)');
  while (fleets.length < 2) {
    await player.prompt('I am ready', 'Enter');
    await player.at('Placement');
    await player.press(...Array(shuffles).fill('r'));
    fleets.push(await player.texts('[role=gridcell]'));
    await player.press('Enter');
    await look(`hand-over ${fleets.length}`);
  }
  await (await page.browserContext().newPage()).bringToFront();
  await page.bringToFront();
  await look('back from another tab');
  await page.setViewport({ width: 360, height: 480 });
  await look('resized');
  await player.reload();
  await player.choose('Load game', 'Two player');
  await player.ready();
  const preview = await player.texts('[role=gridcell]');
  await player.frames();
  // The lines above the boards hold the time of the save.
  sights.preview = await page.$eval('canvas', (canvas) => {
    const top = Math.floor(document.querySelector('[role=gridcell]').getBoundingClientRect().top);
    return [
      canvas
        .getContext('2d')
        .getImageData(0, top, canvas.width, canvas.height - top)
        .data.join(),
    ];
  });
  await player.prompt('Load', 'Enter');
  await look('resumed');
  return { sights, fleets, preview };
}

it('looks the same for different fleets: after placing, another tab, a resize, a preview and a resume', async () => {
  const [one, other] = [await sightsOf(0), await sightsOf(1)];
  expect(one.fleets).not.toEqual(other.fleets);
  expect([one.preview.length, one.preview]).toEqual([200, other.preview]);
  const differing = Object.keys(one.sights).filter(
    (moment) => one.sights[moment].join() !== other.sights[moment].join(),
  );
  expect(differing).toEqual([]);
});
