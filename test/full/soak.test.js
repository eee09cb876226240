// A short run of `npm run soak -- --rounds 200`.
import { expect, inject, it } from 'vitest';
import { PLANS } from '../../scripts/soak/plans';
import { soak } from '../../scripts/soak/run';
import { newProfile, useBrowser } from '../e2e/support/browser';

useBrowser();

it('holds as many listeners, textures, sound nodes and DOM nodes after more rounds of all the screens', async () => {
  const { measurements, screens } = await soak(await newProfile(), inject('url'), PLANS.rounds, [2, 3]);
  expect(screens).toHaveLength(28);
  expect(Object.values(measurements[0].counts)).not.toContain(0);
  expect(measurements[1].counts).toEqual(measurements[0].counts);
});
