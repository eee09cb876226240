// Random input to the screen models, with no browser. MONKEY_STEPS sets how much.
import { expect, it, vi } from 'vitest';
import { DESKTOP } from '../../src/core/controls/bindings';
import { below, createRandom, pick } from '../../src/core/random';
import { Headless } from '../support/headless';

const KEYS = [...Object.values(DESKTOP.keys), ...Array(6).fill('Enter'), ...Array(3).fill('ArrowDown')];
const TYPED = ['', '3', '2,3', 'b2', 'A1-A3', 'scan c3', 'Zoë'];

/** One thing that a player might do, whether or not it makes sense now. */
function actAtRandom(game, random) {
  const { engine, outline } = game;
  const device = pick(['mouse', 'touch'], random);
  const chance = random();
  if (chance < 0.55) return game.hit(pick(KEYS, random));
  if (chance < 0.7) return game.time.pass(below(900, random));
  if (chance < 0.73)
    return game.plug(
      below(2, random),
      random() < 0.3 ? null : { buttons: Array.from({ length: 17 }, () => ({ pressed: random() < 0.1 })) },
    );
  if (engine.screen.isTyping) return engine.dispatch({ kind: 'text', value: pick(TYPED, random), device });
  if (outline.boards && chance < 0.93) {
    const { id, sea } = pick(outline.boards, random);
    const cell = { x: below(sea.width, random), y: below(sea.height, random) };
    return engine.dispatch({
      kind: 'cell',
      board: id,
      cell,
      gesture: pick(['grab', 'drag', 'tap', 'tap', 'jump'], random),
      device,
    });
  }
  const gesture = pick(['tap', 'tap', 'less', 'more'], random);
  return outline.menu && engine.dispatch({ kind: 'entry', id: pick(outline.menu.entries, random).id, gesture, device });
}

it.each([1, 2, 3])('random input with seed %i never throws, and leaves only saves that load', async (seed) => {
  const random = createRandom(seed, 'monkey');
  const screens = new Set();
  let game = await Headless.start({ seed: undefined, speed: 'instant' });
  for (let step = 1; step <= Number(process.env.MONKEY_STEPS ?? 6000); step++) {
    await actAtRandom(game, random);
    // Code that loads on first use comes in real time, which would make the path a matter of luck.
    if (game.engine.navigator.isWaiting) await vi.dynamicImportSettled();
    await game.time.pass(0);
    screens.add(game.screen);
    expect(game.glyphs.join()).not.toContain('undefined');
    if (step % 500 > 0) continue;
    game.storage.data.delete('controls');
    game = await Headless.start({ storage: game.storage, seed: undefined, speed: pick(['instant', 'fast'], random) });
    for (const { id } of await game.engine.saves.list()) expect((await game.engine.saves.open(id)).ok).toBe(true);
  }
  expect([...screens]).toEqual(expect.arrayContaining(['Placement', 'Battle', 'Splash', 'Settings', 'LoadGame']));
  expect(screens.size).toBeGreaterThanOrEqual(15);
});
