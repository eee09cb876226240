import { expect, it } from 'vitest';
import { Headless } from '../../support/headless';

const RIGHT = 15;

it.each([30, 60, 144, 240])('a held direction moves as far in 0.6 s on a display at %i Hz', async (hertz) => {
  const game = await Headless.start({ speed: 'instant' });
  game.plug(0);
  await game.pressPad(0, 0, 0, 0, 0);
  await game.ready();
  const buttons = game.pads[0].buttons.with(RIGHT, { pressed: true });
  for (let frame = 0; frame < Math.round(0.6 * hertz); frame++) {
    game.plug(0, { buttons });
    await game.time.pass(1000 / hertz);
  }
  expect(game.cursor).toBe('I5');
});
