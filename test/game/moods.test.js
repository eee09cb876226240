// Which music a battle asks for as its ships go down, and what it tells the sound about its beats.
import { expect, it } from 'vitest';
import { Headless } from '../support/headless';

const SHIPS = ['A1', 'C1', 'E1', 'A3', 'C3'];

/** Hotseat, where a hit earns another shot, so that one captain sinks five ships of one square in a row. */
async function battle() {
  const game = await Headless.start();
  await game.importMap({ name: 'Pond', sea: Array(5).fill('.....'), fleet: [1, 1, 1, 1, 1], shots: 'again-on-hit' });
  await game.choose('New game', 'Two players (hotseat)');
  for (const _ of [0, 1]) {
    await game.press('Enter', 'KeyC', 'KeyT');
    for (const ship of SHIPS) await game.type(ship);
    await game.press('Enter');
  }
  await game.press('Enter');
  return game;
}

it('the music gains layers as ships go down, has its top one at the last ship, and stops for the last shot', async () => {
  const game = await battle();
  const moods = [game.engine.screen.mood];
  game.engine.feedback.changes.listen(() => moods.push(game.engine.screen.mood));
  for (const square of SHIPS) await game.fireAt(square);
  await game.until(() => game.screen === 'Splash');
  const changes = moods.filter((mood, place) => mood !== moods[place - 1]);
  expect(changes).toEqual(['battle', 'clash', 'fray', 'climax', 'silence', 'sea']);
});

it('a hand-over keeps the layers', async () => {
  const game = await battle();
  for (const square of ['A1', 'E5']) await game.fireAt(square);
  await game.until(() => game.screen === 'Splash');
  expect(game.engine.screen.mood).toBe('clash');
});

it.each(['Enter', 'Escape'])('%s in a sinking ends its sound early', async (key) => {
  const game = await battle();
  const { feedback } = game.engine;
  const heard = [];
  feedback.cues.listen((cue) => heard.push(cue));
  await game.fireAt('A1');
  while (!heard.some(({ cue }) => cue === 'sunk')) await game.time.pass(20);
  await game.time.pass(350);
  let hasEnded = false;
  feedback.beatEnds.listen(() => (hasEnded = true));
  await game.hit(key);
  expect([heard.find(({ cue }) => cue === 'sunk').ms, hasEnded]).toEqual([1700, true]);
});
