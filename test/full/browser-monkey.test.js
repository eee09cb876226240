// A short run of `npm run monkey`.
import { expect, inject, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/find-browser';
import { Monkey } from '../../scripts/monkey/run';
import { KIOSK_START_ROUTES, START_ROUTES } from '../../scripts/monkey/start-routes';

it('random input in a duel, online, on a voyage, in the Daily, at a party and on a cabinet finds no error, dead end or lost save', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const monkey = new Monkey(browser, inject('url'), { seed: '1', burstsPerTrial: 3 });
  await monkey.runSession({ query: 'speed=instant&seed=1', isKiosk: false, trials: 6 });
  await monkey.runSession({ query: 'speed=instant&seed=1', isKiosk: true, trials: 1 });
  expect(monkey.faults).toEqual([]);
  expect([...monkey.screens]).toEqual(
    expect.arrayContaining(['Battle', 'Lobby', 'Chart', 'Calendar', 'RoundIntro', 'Attract']),
  );
  expect(monkey.savesChecked).toBeGreaterThan(0);
});

it('every route on which the monkey starts can be followed to its end', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const monkey = new Monkey(browser, inject('url'), { seed: '1', burstsPerTrial: 0 });
  await monkey.runSession({ query: 'speed=instant', isKiosk: false, trials: START_ROUTES.length });
  await monkey.runSession({ query: 'speed=instant', isKiosk: true, trials: KIOSK_START_ROUTES.length });
  expect([...monkey.faults, ...monkey.blocked]).toEqual([]);
  expect([...monkey.screens]).toContain('Continue');
});
