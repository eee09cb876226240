// A short run of `npm run soak -- --rounds 200`.
import { expect, inject, it } from 'vitest';
import { PLANS } from '../../scripts/soak/plans';
import { soak } from '../../scripts/soak/run';
import { newProfile, useBrowser } from '../e2e/support/browser';

useBrowser();

it('holds as many listeners, textures, sound nodes and DOM nodes after more rounds of all the screens', async () => {
  const { measurements, screens } = await soak(await newProfile(), inject('url'), PLANS.rounds, [2, 3]);
  // A voyage's battle is won or lost, so the last few vary.
  expect(screens.length).toBeGreaterThanOrEqual(34);
  expect(screens).toEqual(
    expect.arrayContaining(['Chart', 'VoyageOver', 'Harbour', 'Logbook', 'Medals', 'Calendar', 'Language']),
  );
  expect(Object.values(measurements[0].counts)).not.toContain(0);
  expect(measurements[1].counts).toEqual(measurements[0].counts);
});
