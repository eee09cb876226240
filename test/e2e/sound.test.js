// What the mixer really puts out, rendered offline in a browser, and that the game's sound leaves nothing playing.
import { expect, it } from 'vitest';
import { countSounds } from '../../scripts/soak/memory';
import { alone, background, openStudio } from '../../scripts/sounds/pieces';
import { listenToSpeakers, newProfile, openGame, useBrowser } from './support/browser';

useBrowser();

const studio = async () => openStudio(await (await newProfile()).newPage());
/** The levels between two times, in seconds. */
const between = ({ levels }, from, to) => levels.slice(Math.round(from * 20), Math.round(to * 20));

it('nothing clips, and no effect or voice is buried by the fullest music', async () => {
  const { render, effects, voices, scenes } = await studio();
  const music = await render(background('climax', 5));
  for (const [name, piece] of Object.entries({ ...effects, ...voices })) {
    const { peak, loudest } = await render({ ...piece, seconds: 1.3 });
    expect.soft(peak, name).toBeLessThan(-1);
    expect.soft(loudest - music.mean, name).toBeGreaterThan(5);
  }
  expect((await render({ ...scenes['pile-up'], seconds: 2.5 })).peak).toBeLessThan(-0.5);
});

it('effects are placed, vary, tell whose ship it was, and keep to their beats', async () => {
  const { render } = await studio();
  const play = (cue, sounding = {}, ...more) => render(alone(2, [0, 'play', cue, sounding], ...more));
  expect((await play('miss', { pan: -0.7 })).rightOverLeft).toBeLessThan(-8);
  expect((await play('hit', { pan: 0.7 })).rightOverLeft).toBeGreaterThan(8);
  expect((await play('hit')).brightness).toBeGreaterThan((await play('struck')).brightness * 2);
  expect((await play('sunk')).brightness).toBeGreaterThan((await play('shipLost')).brightness * 2);

  const twice = await play('miss', {}, [1, 'play', 'miss']);
  const differences = between(twice, 0, 0.5).map((level, step) => Math.abs(level - twice.levels[step + 20]));
  expect(Math.max(...differences)).toBeGreaterThan(0.5);

  const [whole, skipped] = [await play('sunk', { ms: 1700 }), await play('sunk', { ms: 1700 }, [0.3, 'endBeat'])];
  expect(Math.max(...between(skipped, 0.8, 2))).toBeLessThan(Math.max(...between(whole, 0.8, 2)) - 20);
  expect((await play('sunk', { ms: 1700 }, [1.7, 'endBeat'])).mean).toBeCloseTo(whole.mean);
});

it('the sea is always there, but for the silence before the last shot lands', async () => {
  const { render } = await studio();
  const sea = background('sea', 14);
  const volumes = sea.script[0].at(-1);
  sea.script.push([12, 'follow', 'silence', volumes], [12, 'play', 'lastShot', { ms: 1700 }]);
  const heard = await render(sea);
  expect(Math.min(...between(heard, 2, 12))).toBeGreaterThan(-55);
  expect(Math.max(...between(heard, 13.4, 13.7))).toBeLessThan(-80);
});

it('every sound that a game starts comes to an end, also those that are cut short', async () => {
  const player = await openGame({ query: 'seed=1&speed=fast', prepare: [listenToSpeakers, countSounds] });
  await player.press('q');
  await player.page.waitForFunction(() => window.loudest > 0.01);
  await player.startSolo();
  await player.play(2);
  await player.press('m');
  await player.page.waitForFunction(() => window.sounds.started === window.sounds.ended, { polling: 100 });
  expect(await player.page.evaluate(() => window.sounds.ended)).toBeGreaterThan(20);
});
