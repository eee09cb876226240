import { expect, it } from 'vitest';
import { ENEMY, OWN } from '../../scripts/player';
import { continueOnWebGl, openGame, shareOfPixels, useBrowser } from './support/browser';

useBrowser();

const boards = (player) => Promise.all([player.cells(ENEMY), player.cells(OWN)]);
const forgive = (player) =>
  player.problems.splice(0, Infinity, ...player.problems.filter((problem) => !/planted|TypeError/.test(problem)));

async function inBattle() {
  const player = await openGame({ hand: 'reader' });
  await player.startSolo();
  await player.play(2);
  return player;
}

/** Runs in the page: the next so many draws on the game's canvas throw. */
function breakDrawing(times) {
  const canvas = document.querySelector('canvas');
  const [context, name] = canvas.getContext('2d')
    ? [canvas.getContext('2d'), 'drawImage']
    : [canvas.getContext('webgl') ?? canvas.getContext('webgl2'), 'drawElements'];
  const draw = context[name];
  context[name] = (...details) => {
    if (times-- > 0) throw new Error('planted');
    draw.apply(context, details);
  };
}

it.each(['canvas', 'webgl'])('on %s, one exception in a frame is told, and the picture goes on', async (renderer) => {
  const player = await inBattle();
  if (renderer === 'webgl') await continueOnWebGl(player);
  await player.page.evaluate(breakDrawing, 1);
  await player.hears('Something went wrong in the picture');
  const square = 'E4';
  const box = await player.cellBox(ENEMY, square);
  const isBright = (red, green, blue) => red + green + blue > 450;
  const before = await shareOfPixels(player, box, isBright);
  await player.aimAt(square);
  expect(await shareOfPixels(player, box, isBright)).toBeGreaterThan(before + 0.02);
  forgive(player);
});

it.each([
  ['a drawing that keeps failing', breakDrawing],
  [
    'an error outside a frame',
    () => (navigator.getGamepads = () => [{ id: 'A pad with no buttons', mapping: 'standard' }]),
  ],
])('after %s the page reloads into the same game, and only once', async (_, fault) => {
  const player = await inBattle();
  const [before, address] = [await boards(player), player.page.url()];
  await player.page.evaluate(fault, 1e9);
  await player.hears('the page was reloaded');
  await player.at('Battle');
  expect([await boards(player), player.page.url()]).toEqual([before, address]);
  await player.page.evaluate(fault, 1e9);
  await player.until(() => document.querySelector('[role=alert]')?.textContent.includes('went wrong again'));
  await player.page.close();
  forgive(player);
});

it('saves in IndexedDB and in localStorage are all found, after a visit on which the database would not open', async () => {
  const failWhileAsked = () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...details) {
      if (!sessionStorage.fails) return open.apply(this, details);
      const request = { error: new DOMException('', 'UnknownError') };
      setTimeout(() => request.onerror?.(new Event('error')));
      return request;
    };
  };
  const saveAgainst = async (level) => {
    await player.startSolo(level);
    await player.prompt('Pause', 'Escape');
    await player.choose('Save and quit');
    await player.hears('Game saved.');
  };
  const player = await openGame({ prepare: [failWhileAsked] });
  await saveAgainst('Easy');
  await player.page.evaluate(() => (sessionStorage.fails = 'yes'));
  await player.reload();
  await player.hears('will not open');
  await saveAgainst('Medium');
  await player.reload();
  await player.page.evaluate(() => sessionStorage.clear());
  await player.hears('Storage works again');
  await player.choose('Load game');
  await player.at('LoadGame');
  expect((await player.entries()).map((entry) => entry.split(', ')[1])).toEqual(['Medium', 'Easy']);
  expect(await player.page.evaluate(() => localStorage.length)).toBe(0);
});
