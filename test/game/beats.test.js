// A battle's beats, on the screen models with fake time: their order, their lengths, their sounds, and skipping them.
import { expect, it } from 'vitest';
import { ENEMY, Headless } from '../support/headless';

const POND = { name: 'Pond', sea: ['....', '....', '....', '....'], fleet: [3, 2], shots: 'again-on-hit' };

/** Hotseat, so that the rival's fleet is known: A1-C1 and A3-B3. It stands at the first captain's hand-over. */
async function pond(options) {
  const game = await Headless.start(options);
  await game.importMap(POND);
  await game.choose('New game', 'Two players (hotseat)');
  for (const _ of [0, 1]) {
    await game.press('Enter', 'KeyC', 'KeyT');
    for (const ship of ['A1-C1', 'A3-B3']) await game.type(ship);
    await game.press('Enter');
  }
  await game.press('Enter');
  const beats = [];
  const { playback } = game.engine.screen;
  playback.began.listen((beat) => beats.push(beat));
  return { game, beats, playback };
}

async function sinkAll(game) {
  for (const square of ['A1', 'B1', 'C1', 'A3', 'B3']) await game.fireAt(square);
  await game.until(() => game.screen === 'Splash');
}

it('a game has its shape: versus, shots, streaks, a sinking, the last ship, the last shot and the finale', async () => {
  const { game, beats, playback } = await pond();
  expect([playback.beat.kind, playback.beat.ms, game.engine.isBusy]).toEqual(['versus', 2000, true]);
  const [cues, rumbles] = [[], []];
  game.engine.feedback.cues.listen((cue) => cues.push(cue));
  game.engine.feedback.rumbles.listen((rumble) => rumbles.push(rumble));
  await sinkAll(game);
  expect(beats.map(({ kind }) => kind).join(' ')).toBe(
    'launch hit launch streak launch sinking lastShip launch streak lastShot sinking finale',
  );
  const hits = cues.filter(({ cue }) => cue === 'hit');
  expect(hits.map(({ climb }) => climb)).toEqual([0, 1, 3]);
  expect(hits.map(({ pan }) => pan.toFixed(1))).toEqual(['-0.6', '-0.2', '-0.6']);
  expect(rumbles).toHaveLength(beats.length - 1);
});

it.each(['versus', 'launch', 'sinking', 'lastShip', 'lastShot', 'finale'])(
  'a press skips the %s, and fires nothing',
  async (kind) => {
    const { game, playback } = await pond();
    const squares = ['A1', 'B1', 'C1', 'A3', 'B3'];
    while (playback.beat?.kind !== kind) {
      if (game.engine.isBusy) await game.time.pass(20);
      else await game.fireAt(squares.shift());
    }
    await game.time.pass(350);
    await game.hit('Enter');
    expect([playback.beat, playback.isIdle]).toEqual([null, true]);
    expect(playback.view.captains[playback.view.viewer].missiles).toBe(5 - squares.length);
  },
);

it('at the instant speed only results are heard', async () => {
  const { game } = await pond({ speed: 'instant' });
  game.cues.length = 0;
  await sinkAll(game);
  expect(game.cues.filter((cue) => cue !== 'move').slice(0, 5)).toEqual(['hit', 'hit', 'sunk', 'hit', 'sunk']);
});

it('an exchange of two misses takes a second and a half, and a hit on you does not sound like yours', async () => {
  const game = await Headless.start();
  await game.startSolo('Hard');
  const lengths = [];
  for (const square of game.squares(ENEMY, 'unknown').slice(0, 24)) {
    const start = game.time.now();
    const stop = game.engine.screen.playback.caughtUp.listen(
      () => game.engine.isBusy || lengths.push(game.time.now() - start),
    );
    await game.fireAt(square);
    await game.ready();
    stop();
  }
  expect(Math.min(...lengths)).toBeLessThanOrEqual(1550);
  expect(game.cues).toEqual(expect.arrayContaining(['launch', 'incoming', 'struck']));
});

it('the log is one press away, and goes with the next', async () => {
  const game = await Headless.start({ speed: 'instant' });
  await game.startSolo();
  await game.fireAt('A1');
  await game.press('KeyC');
  expect([game.engine.screen.showsLog, game.status]).toEqual([true, expect.stringContaining('You: A1')]);
  await game.press('Backspace');
  expect([game.screen, game.engine.screen.showsLog]).toEqual(['Battle', false]);
});
