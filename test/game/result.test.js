// The result screen, the series, and what a high score leads to.
import { describe, expect, it, vi } from 'vitest';
import { exportScores, importScores } from '../../src/game/career/score-file';
import { sinkFleet } from '../../src/core/match/arena';
import { gradeGame, USUAL_MISSILES } from '../../src/core/match/grade';
import { replayView } from '../../src/core/match/replay';
import { findHighlights } from '../../src/core/match/review';
import { createRandom } from '../../src/core/random';
import { PRESET_IDS, PRESETS } from '../../src/core/rules/presets';
import { randomLayout } from '../../src/core/rules/random-layout';
import { resultSide } from '../../src/game/match/splash/result-sides';
import { ENEMY, Headless, OWN } from '../support/headless';
import { wonIn } from '../support/records';

const viewOf = (record) => replayView(record, 'public').value;
const against = (level) => ({
  seats: [
    { name: 'Ann', level: null },
    { name: '', level },
  ],
});

async function skirmish(wishes) {
  const game = await Headless.start({ speed: 'instant', ...wishes });
  await game.pickRules('Skirmish');
  await game.choose('New game', 'Two players (hotseat)');
  return game;
}

/** From the first hand-over to the last shot of a hotseat game, which the captain in this seat wins without a miss. */
async function win(game, seat) {
  const fleets = [];
  while (fleets.length < 2) {
    await game.press('Enter');
    fleets.push(game.squares(OWN, 'ship'));
    await game.press('Enter');
  }
  for (let hits = 0; hits < fleets[0].length;) {
    await game.press('Enter');
    await game.ready();
    const shooter = game.engine.screen.view.turn;
    game.rivalry = game.engine.screen.rivalry;
    await game.fireAt(
      game.squares(ENEMY, 'unknown').find((open) => fleets[1 - shooter].includes(open) === (shooter === seat)),
    );
    hits += Number(shooter === seat);
    await game.until(() => game.screen === 'Splash');
  }
}

describe('the grade', () => {
  it.each([
    [31, 'hard', 's'],
    [32, 'hard', 'a'],
    [45, 'hard', 'b'],
    [46, 'hard', 'c'],
    [55, 'hard', 'd'],
    [55, 'easy', 's'],
    [55, null, 'b'],
  ])('for %i missiles against %s is %s', (missiles, level, letter) => {
    expect(gradeGame(viewOf(wonIn(missiles, 'a', against(level))), 0).letter).toBe(letter);
  });

  it('is B at best for a loser, and none for a forfeit or custom rules', () => {
    const won = wonIn(20);
    const view = viewOf(won);
    const [winner] = view.captains;
    const hitting = (hits) => {
      const ships = winner.sea.ships.map((ship, place) => ({ ...ship, hits: Array(place ? 0 : hits) }));
      return { ...view, captains: view.captains.with(0, { ...winner, sea: { ...winner.sea, ships } }) };
    };
    expect([0, 5, 16].map((hits) => gradeGame(hitting(hits), 1).letter)).toEqual(['d', 'c', 'b']);
    const resigned = { ...won, entries: [...won.entries.slice(0, 4), { kind: 'resign', seat: 1 }] };
    const custom = wonIn(20, 'a', { rules: { ...PRESETS.classic, hitsNameShip: true } });
    expect([resigned, custom].map((record) => gradeGame(viewOf(record), 0))).toEqual([null, null]);
  });

  it.each(PRESET_IDS)('is measured against what Medium really needs in %s', (preset) => {
    const [rules, random] = [PRESETS[preset], createRandom('usual', preset)];
    const games = Array.from({ length: 60 }, () =>
      sinkFleet('medium', rules, randomLayout(rules, random).value, random),
    );
    const mean = games.flatMap(({ missiles }) => missiles).length / games.length;
    expect(Math.abs(mean / USUAL_MISSILES[preset].medium - 1)).toBeLessThan(0.15);
  });
});

it('each sea says whose it is, and marks the last ship or the survivors', () => {
  const sides = [0, 1].map((seat) => resultSide(viewOf(wonIn(20)), seat, 0));
  expect(sides.map(({ owner, fate, expression, featured }) => [owner, fate, expression, featured.length])).toEqual([
    ['Your fleet', '5 ships survived', 'gloating', 5],
    ["Finn's fleet", 'Last sunk: Destroyer, J9–J10', 'beaten', 1],
  ]);
});

it('the best shot is a hit and the worst a miss, and a game without misses has no worst', () => {
  expect(findHighlights(wonIn(20), 0)).toMatchObject({ best: { wasHit: true }, worst: { wasHit: false } });
  expect(findHighlights(wonIn(17), 0).worst).toBeNull();
});

describe('the result', () => {
  it('does not wait for the coach, whose verdict joins it later', async () => {
    const game = await skirmish();
    const { platform } = game.engine;
    const { think } = platform;
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    vi.spyOn(platform, 'think').mockImplementation((...job) => answered.then(() => think(...job)));
    await win(game, 0);
    await game.time.pass(1000);
    expect([game.engine.isBusy, game.outline.notes.at(-2)]).toEqual([false, 'Best shot. Asking the coach…']);
    answer();
    await game.until(() => /^[A-D]\d: Player 1's best\. Hit, \d+% chance$/.test(game.outline.notes.at(-2)));
  });

  it('comes in by a sequence, which Enter finishes before it goes on', async () => {
    const game = await skirmish({ speed: 'normal' });
    await win(game, 1);
    await game.time.pass(400);
    expect(game.engine.isBusy).toBe(true);
    await game.hit('Enter');
    expect([game.outline.heading, game.engine.isBusy]).toEqual(['Player 2 wins', false]);
    await game.hit('Enter');
    expect(await game.ready()).toBe('Welcome');
  });

  it('leads to the coach, the replay and a rematch by one press each', async () => {
    const game = await skirmish();
    await win(game, 0);
    await game.press('KeyH');
    expect([await game.ready(), game.outline.heading]).toEqual(['Coach', 'Coach: Player 1']);
    await game.press('Backspace', 'Space');
    expect(await game.ready()).toBe('Replay');
    await game.press('Escape');
    await game.choose('Leave');
    await game.press('KeyR');
    expect(game.outline.heading).toBe('Pass to Player 1');
  });
});

it('a hotseat series runs across rematches and a reload', async () => {
  const game = await skirmish();
  await win(game, 1);
  expect([game.rivalry, game.status]).toEqual(['A new series', expect.stringContaining('Series: Player 2 leads 1–0.')]);
  await game.press('KeyR', 'Enter', 'Enter', 'Enter', 'Enter');
  await game.ready();
  const later = await Headless.start({ storage: game.storage, speed: 'instant' });
  await later.choose('Continue');
  await later.press('Enter');
  await later.ready();
  expect(later.engine.screen.rivalry).toBe('Player 2 leads 1–0');
  while (later.outline.heading.match(/ wins$/) === null)
    if ((await later.ready()) === 'Battle') await later.fireAt(later.squares(ENEMY, 'unknown')[0]);
    else if (later.outline.heading.startsWith('Pass')) await later.press('Enter');
  expect(later.status).toContain(later.outline.heading === 'Player 1 wins' ? ' 1–1.' : 'Player 2 leads 2–0.');
});

describe('a high score', () => {
  it('is signed and shown before a rematch, in which the signer plays on under that name', async () => {
    const game = await skirmish({ seed: undefined });
    await win(game, 0);
    await game.press('KeyR');
    await game.type('Zoë');
    expect([await game.ready(), game.glyphs.at(-1)]).toEqual(['Leaderboard', 'Enter Rematch']);
    await game.press('Enter');
    expect(game.outline.heading).toBe('Pass to Zoë');
    await win(game, 0);
    expect(game.status).toContain('Series: Zoë leads 2–0.');
    await game.press('Enter');
    expect(game.engine.screen.field.placeholder).toBe('Zoë');
    await game.type('A guest');
    await game.ready();

    const { settings, captains } = (await Headless.start({ storage: game.storage })).engine;
    expect(settings.current.names).toEqual(['Zoë', '']);
    expect(captains.list.map(({ name, tallies }) => [name, tallies.people.games])).toEqual([
      ['Player 2', 2],
      ['Zoë', 2],
    ]);
  });

  it('is a personal best only if it beats an earlier win', async () => {
    const game = await Headless.start({ seed: undefined, speed: 'instant' });
    const isBest = async (misses) => {
      await game.winHotseat(misses);
      const { honours } = game.engine.screen.plan;
      await game.press('Enter', 'Escape', 'Enter');
      return honours.includes('Personal best!');
    };
    for (const name of ['Player 1', 'Player 2']) {
      const record = wonIn(18, name, {
        seats: [
          { name, level: null },
          { name: '', level: 'easy' },
        ],
      });
      await game.engine.captains.enter(record, viewOf(record), 0, 1);
    }
    expect([await isBest(1), await isBest(0)]).toEqual([false, true]);
  });
});

it("a level's top ten is not pushed out by another's, and the leaderboard filters by it", async () => {
  const first = await Headless.start();
  const enter = (missiles, level) =>
    first.engine.scores.enter(wonIn(missiles, `${level}-${missiles}`, against(level)), 1);
  await enter(60, 'admiral');
  for (let missiles = 20; missiles < 31; missiles++) await enter(missiles, 'easy');
  expect((await enter(70, 'admiral')).value.rank).toBe(2);

  const game = await Headless.start({ storage: first.storage });
  await game.choose('High scores');
  const shown = () => game.outline.lists.map(({ label, items }) => [label, items.length]).flat();
  expect(shown()).toEqual(['Classic, against the computer', 10]);
  await game.press('Tab');
  expect(shown()).toEqual(['Classic, against Easy', 10]);
  game.engine.dispatch({ kind: 'entry', id: 'admiral', gesture: 'tap', device: 'mouse' });
  expect(shown()).toEqual(['Classic, against Admiral', 2]);
  expect((await importScores((await Headless.start()).engine, exportScores(game.engine))).value.added).toBe(12);
});
