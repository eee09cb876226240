// One browser for a test file, and a fresh profile for each test. Any error in a page fails its test.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, inject, onTestFinished, vi } from 'vitest';
import { launchBrowser } from '../../../scripts/find-browser';
import { Player } from '../../../scripts/player';
import { slowFrames } from '../../../scripts/stability/frames';
import { scratchFolder } from '../../support/command';

let browser;

export function useBrowser(flags) {
  beforeAll(async () => {
    browser = await launchBrowser(flags);
  });
  afterAll(() => browser.close());
}

/** A profile with storage of its own. */
export async function newProfile(options) {
  const profile = await browser.createBrowserContext(options);
  onTestFinished(() => profile.close());
  return profile;
}

/** A profile that really downloads, and a way to wait for a file's path. */
export async function downloadingProfile() {
  const downloadPath = scratchFolder();
  const profile = await newProfile({ downloadBehavior: { policy: 'allow', downloadPath } });
  const downloaded = async (name) => {
    await vi.waitUntil(() => existsSync(join(downloadPath, name)), { timeout: 60_000 });
    return join(downloadPath, name);
  };
  return { profile, downloaded };
}

/** Runs in the page. Otherwise every new profile would fetch the whole game, to keep it for offline play. */
function removeServiceWorker() {
  delete Navigator.prototype.serviceWorker;
}

/** Runs in the page. Otherwise it would synthesise music throughout. */
function removeSound() {
  delete window.AudioContext;
}

/**
 * Painting without a graphics card is slow, so the window is small, and at the instant speed it gets few frames
 * unless `isSmooth`. The page has its service worker only if the test gives a `url` of its own, and sound only if
 * `prepare` has `listenToSpeakers`.
 */
export async function openGame({
  query = 'seed=1&speed=instant',
  isSmooth = !query.includes('instant'),
  prepare = [],
  profile,
  url,
  size = { width: 640, height: 360 },
  ...options
} = {}) {
  const renderer = query.includes('renderer') ? '' : '&renderer=canvas';
  const player = await Player.open(profile ?? (await newProfile()), `${url ?? inject('url')}?${query}${renderer}`, {
    ...options,
    size,
    prepare: [
      ...(isSmooth ? [] : [slowFrames]),
      ...(url ? [] : [removeServiceWorker]),
      ...(prepare.includes(listenToSpeakers) ? [] : [removeSound]),
      ...prepare,
    ],
  });
  onTestFinished(() => expect(player.problems).toEqual([]));
  return player;
}

/** Takes a battle over to WebGL. Emulated, it is too slow to set one up on. */
export async function continueOnWebGl(player) {
  await player.page.goto(player.page.url().replace('canvas', 'webgl'));
  await player.choose('Continue');
  await player.at('Battle');
}

/** Takes a screenshot. Gives a function for the share of a box's pixels that pass a test of red, green and blue. */
export async function lookAt(player) {
  await player.frames();
  const picture = PNG.sync.read(
    Buffer.from(await player.page.screenshot({ captureBeyondViewport: false, optimizeForSpeed: true })),
  );
  const scale = picture.width / player.page.viewport().width;
  return ({ x, y, width, height }, isWanted) => {
    const box = [x - width / 2, y - height / 2, width, height].map((length) => Math.round(length * scale));
    const part = new PNG({ width: box[2], height: box[3] });
    PNG.bitblt(picture, part, ...box);
    const { data } = part;
    let wanted = 0;
    for (let at = 0; at < data.length; at += 4) if (isWanted(data[at], data[at + 1], data[at + 2])) wanted++;
    return wanted / (data.length / 4);
  };
}

export const shareOfPixels = async (player, box, isWanted) => (await lookAt(player))(box, isWanted);

/** Runs in the page: taps whatever reaches the speakers, and keeps its peak in `window.loudest`. */
export function listenToSpeakers() {
  const { connect } = AudioNode.prototype;
  window.loudest = 0;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      const analyser = new AnalyserNode(this.context, { fftSize: 32_768 });
      const samples = new Float32Array(analyser.fftSize);
      connect.call(this, analyser);
      window.speakers = this.context;
      window.level = () => {
        analyser.getFloatTimeDomainData(samples);
        return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      };
      setInterval(() => (window.loudest = Math.max(window.loudest, window.level())), 100);
    }
    return connect.call(this, target, ...rest);
  };
}
