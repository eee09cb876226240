import { expect, it } from 'vitest';
import { ENEMY, Headless, OWN } from '../support/headless';

const whoIsNext = (game) => Number(/Player (\d)/.exec(game.outline.heading)[1]) - 1;

it('shows each captain only their own fleet, and nobody’s on a hand-over', async () => {
  const game = await Headless.start();
  const fleets = await game.startHotseat();
  expect(fleets[0]).not.toEqual(fleets[1]);
  while (game.outline.heading.startsWith('Pass to')) {
    expect(game.outline.boards).toBeUndefined();
    expect(game.status).not.toMatch(/your|hit the/);
    const seat = whoIsNext(game);
    await game.press('Enter');
    await game.ready();
    expect(['ship', 'hit', 'sunk'].flatMap((state) => game.squares(OWN, state)).sort()).toEqual(
      fleets[seat].toSorted(),
    );
    expect(game.squares(ENEMY, 'ship')).toEqual([]);
    await game.fireAt(game.squares(ENEMY, 'unknown').find((square) => fleets[1 - seat].includes(square)));
    await game.ready();
  }
  expect(game.status).toMatch(/Player \d wins with 17 missiles and 100% accuracy/);
});

it('lets the shooter see the result first, and the next captain see the shot land', async () => {
  const game = await Headless.start();
  const fleets = await game.startHotseat();
  const [target] = fleets[1 - whoIsNext(game)];
  await game.press('Enter');
  await game.fireAt(target);
  await game.until(() => game.squares(ENEMY, 'hit').length);
  expect(game.screen).toBe('Battle');
  await game.press('Enter');
  expect([game.squares(OWN, 'hit'), game.engine.screen.playback.inFlight.reports.length]).toEqual([[], 1]);
  await game.ready();
  expect(game.squares(OWN, 'hit')).toEqual([target]);
  expect(game.status).toContain(`${target} hit your`);
});

it.each(['normal', 'instant'])(
  'never skips a hand-over or fires a stray shot for a double press at %s speed',
  async (speed) => {
    const game = await Headless.start({ speed });
    await game.choose('New game', 'Two players');
    const screens = [];
    for (let step = 0; step < 5; step++) {
      await game.ready();
      await game.hit('Enter');
      await game.time.pass(120);
      await game.hit('Enter');
      screens.push(game.screen);
    }
    expect(screens).toEqual(['Placement', 'Splash', 'Placement', 'Splash', 'Battle']);
    await game.ready();
    expect(game.squares(ENEMY, 'unknown')).toHaveLength(100);
  },
);

it('holds the hand-over against a captain who drums on Enter, and never names the rival over a fleet', async () => {
  const game = await Headless.start();
  await game.startHotseat();
  const rival = `Player ${2 - whoIsNext(game)}`;
  await game.press('Enter');
  await game.fireAt('A1');
  for (let press = 0; press < 10; press++) {
    if (game.screen === 'Battle') expect(game.outline.heading).not.toContain(rival);
    await game.time.pass(170);
    await game.hit('Enter');
  }
  expect(game.outline.heading).toBe(`Pass to ${rival}`);
});

it('keeps each captain’s cursor where they left it', async () => {
  const game = await Headless.start();
  await game.startHotseat();
  for (const square of ['A1', 'J10']) {
    await game.press('Enter');
    await game.fireAt(square);
  }
  await game.press('Enter');
  expect(game.cursor).toBe('A1');
});

it('on a shared screen hides both fleets and drops the hand-overs, until it is switched off', async () => {
  const game = await Headless.start();
  await game.choose('Settings', 'Shared screen');
  await game.press('Escape');
  await game.startHotseat();
  const headings = new Set();
  for (const square of ['A1', 'B1', 'C1']) {
    expect([await game.ready(), game.squares(OWN, 'ship'), game.squares(ENEMY, 'ship')]).toEqual(['Battle', [], []]);
    headings.add(game.outline.heading);
    await game.fireAt(square);
  }
  expect(headings.size).toBe(2);
  await game.press('Escape');
  await game.choose('Settings', 'Shared screen');
  await game.press('Backspace', 'Backspace');
  expect(game.outline.heading).toMatch(/^Pass to/);
});
