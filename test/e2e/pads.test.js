import { expect, it } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { listenToSpeakers, openGame, useBrowser } from './support/browser';

useBrowser();

const glyphs = (player) =>
  player.page.$$eval('button', (buttons) => buttons.map((button) => button.getAttribute('aria-description')));

it('a pad in the second port plays a whole game, rumbles, and signs the score', async () => {
  const player = await openGame({ hand: 'pad', query: 'speed=instant' });
  player.port = 1;
  await player.winSkirmish(() => player.plug(1, { id: 'Pro Controller (Vendor: 057e Product: 2009)' }));
  expect(await glyphs(player)).toContain('B');
  expect(await player.page.evaluate(() => window.rumbles.length)).toBeGreaterThanOrEqual(5);
  await player.choose('Continue');
  await player.at('NameEntry');
  await player.press('ArrowRight', 'Enter', 'ArrowRight', 'Enter', 'Escape');
  await player.at('Leaderboard');
  expect(await player.texts('li')).toEqual([expect.stringMatching(/^1\. Ab, /)]);
  await player.press('Enter');
  await player.at('Welcome');
});

it('pedals move nothing, and a pad that is listed twice takes one step', async () => {
  const player = await openGame({ hand: 'pad' });
  await player.plug(2, { id: 'Pedals', mapping: '', axes: [1, 1, -1] });
  await player.plug(0);
  await player.page.evaluate(() => (window.pads[1] = { ...window.pads[0], id: 'Virtual pad', index: 1 }));
  await player.startSolo();
  await player.press('ArrowRight');
  expect(await player.cursor()).toBe('F5 unknown');
  await player.press('Escape');
  await player.at('Splash');
});

it('with a pad alone, sound starts or the screen says what to press', async () => {
  // Puppeteer's own evaluations count as gestures, so the browser's refusal is staged.
  const withholdSound = () => {
    const [Real, { resume }] = [AudioContext, AudioContext.prototype];
    let hasGesture = false;
    addEventListener('keydown', () => (hasGesture = true), { capture: true });
    window.AudioContext = class extends Real {
      get state() {
        return hasGesture ? super.state : 'suspended';
      }
      resume() {
        return hasGesture ? resume.call(this) : new Promise(() => {});
      }
    };
  };
  const player = await openGame({ hand: 'pad', prepare: [withholdSound, listenToSpeakers] });
  await player.plug(0);
  await player.press('ArrowDown');
  await player.hears('Press any key');
  await player.page.keyboard.press('q');
  await player.page.waitForFunction(() => window.loudest > 0.01);
});

it('in hotseat each pad acts only on its own turn, and one that is moved to another port keeps its seat', async () => {
  const player = await openGame({ hand: 'pad' });
  for (const port of [0, 1]) await player.plug(port);
  await player.choose('New game', 'Two players (hotseat)');
  for (const port of [0, 1]) {
    player.port = port;
    await player.prompt('I am ready', 'Enter');
    await player.prompt('Done', 'Enter');
  }
  await player.ready();
  const onTurn = (await player.heading()).endsWith('1') ? 0 : 1;
  await player.pressPad(0, 1 - onTurn);
  await player.hears('device can do that');
  await player.pressPad(0, onTurn);
  await player.at('Battle');

  await player.plug(onTurn, null);
  await player.hears('unplugged');
  await player.plug(3);
  player.port = 3;
  await player.prompt('Resume', 'Enter');
  await player.at('Battle');
  await player.pressPad(0, 1 - onTurn);
  expect(await player.squares(ENEMY, 'unknown')).toHaveLength(100);
  await player.fireAt('E4');
  await player.hears('E4');
});
