// How long a person waits at a party while three bots take their turns, at normal speed.
import { expect, it } from 'vitest';
import { aimed, partyOf } from '../support/party';

/** One shot, or a whole salvo. */
async function fire(game) {
  for (const square of game.squares(aimed(game), 'unknown')) {
    await game.point(aimed(game), square, 'tap');
    if (game.engine.screen.prompts().some(({ label }) => label === 'Fire salvo')) await game.hit('Enter');
    if (game.engine.isBusy) return;
  }
}

/** The length and the sinkings of each lap of a round, from the first bot's pause until the person may fire again. */
async function lapsOn(map) {
  const settings = { bots: 3, lives: 2, minutes: 0, rounds: 1, skill: 'hard' };
  const game = await partyOf({ keys: 1, speed: 'normal', pool: [map], settings });
  await game.press('Enter');
  await game.ready();
  const { playback } = game.engine.screen;
  const laps = [];
  let beats = [];
  playback.began.listen((beat) => beats.push(beat));
  while (game.screen === 'Battle') {
    beats = [];
    await fire(game);
    if ((await game.ready()) !== 'Battle') break;
    const ownLast = beats.findLast(({ reports }) => reports[0]?.seat === 0);
    const bots = beats.filter(({ reports }) => reports[0]?.seat > 0);
    const sinkings = bots.filter(({ kind }) => kind === 'sinking').length;
    if (new Set(bots.map(({ reports }) => reports[0].seat)).size === 3)
      laps.push({ ms: game.time.now() - ownLast.startedAt - ownLast.ms, sinkings });
  }
  return laps;
}

it.each(['hot-pursuit', 'sonar-bay', 'broadside'])(
  'on %s, a lap of three bots takes at most 3 s, sinkings included',
  async (map) => {
    const laps = await lapsOn(map);
    const lengths = laps.map(({ ms }) => ms);
    expect(laps.filter(({ sinkings }) => sinkings > 0).length).toBeGreaterThan(2);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(3000);
    // No shot is dropped to get there.
    expect(Math.min(...lengths)).toBeGreaterThan(1500);
  },
);
