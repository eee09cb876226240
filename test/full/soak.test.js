// A short run of `npm run soak -- --rounds 200`.
import { expect, inject, it } from 'vitest';
import { PLANS } from '../../scripts/soak/plans';
import { soak } from '../../scripts/soak/run';
import { newProfile, useBrowser } from '../e2e/support/browser';

useBrowser();

it('holds as many listeners, textures, sound nodes and DOM nodes after more rounds of all the screens', async () => {
  const { censuses, screens } = await soak(await newProfile(), inject('url'), PLANS.rounds, [2, 3]);
  expect(screens).toHaveLength(28);
  expect(Object.values(censuses[0].counts)).not.toContain(0);
  expect(censuses[1].counts).toEqual(censuses[0].counts);
});
