import { expect, it } from 'vitest';
import { ENEMY, Headless, OWN } from '../support/headless';

/** The seat that fires second under the usual seed. */
const WAITING = 0;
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
  expect(game.status).toMatch(/Player \d wins with 17 missiles fired and 100% accuracy/);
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

it('takes one step for an Enter that is held, from the first hand-over to the one after a shot', async () => {
  const game = await Headless.start();
  await game.choose('New game', 'Two players');
  const screens = [];
  for (let step = 0; step < 6; step++) {
    await game.ready();
    for (let beat = 0; beat < 40; beat++) {
      game.keyDown('Enter', { repeat: beat > 0 });
      await game.time.pass(100);
    }
    game.engine.keyboard.up('Enter');
    screens.push(game.screen);
    if (game.screen === 'Battle') expect(game.squares(ENEMY, 'unknown')).toHaveLength(100);
  }
  expect(screens).toEqual(['Placement', 'Splash', 'Placement', 'Splash', 'Battle', 'Splash']);
  expect(game.outline.heading).toMatch(/^Pass to/);
});

it('shows and says the same whatever the waiting fleet, through a pause, a save, its preview and a resume', async () => {
  async function witnessed(shuffles) {
    const game = await Headless.start();
    const sights = [];
    let waitingFleet;
    await game.choose('New game', 'Two players');
    for (const seat of [0, 1]) {
      await game.press('Enter', ...Array(seat === WAITING ? shuffles : 0).fill('KeyR'));
      if (seat === WAITING) waitingFleet = game.squares(OWN, 'ship');
      await game.press('Enter');
    }
    await game.ready();
    expect(whoIsNext(game)).toBe(1 - WAITING);
    game.engine.feedback.changes.listen(() => {
      const { menu, ...shown } = game.outline;
      sights.push(JSON.stringify([shown, menu && game.entries, game.status, game.engine.badges]));
    });
    await game.press('Enter', 'Digit1', 'Escape', 'Enter');
    await game.type('Julieta');
    await game.choose('Load game');
    await game.press('Enter', 'Digit1', 'Enter', 'Digit1', 'Enter', 'Digit1');
    expect([await game.ready(), game.outline.heading]).toEqual(['Battle', "Julieta's turn"]);
    return { sights, waitingFleet };
  }
  const [one, other] = [await witnessed(0), await witnessed(1)];
  expect(one.waitingFleet).not.toEqual(other.waitingFleet);
  expect(one.sights.join()).toContain('Load this game?');
  expect(one.sights).toEqual(other.sights);
});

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

it.each([250, 500, 1000])(
  'lets no run of presses, one every %i ms, pass a hand-over that it began before',
  async (gap) => {
    const game = await Headless.start();
    const drum = async () => {
      for (let press = 0; press < 30; press++) {
        await game.time.pass(gap);
        await game.hit('Enter');
      }
      expect([game.outline.heading, game.engine.feedback.notice]).toEqual([
        expect.stringMatching(/^Pass to/),
        expect.stringMatching(/^Let go/),
      ]);
    };
    await game.choose('New game', 'Two players (hotseat)');
    for (let seat = 0; seat < 2; seat++) {
      await game.press('Enter', 'Enter');
      await drum();
    }
    await game.press('Enter');
    await game.fireAt('A1');
    await drum();
    await game.hit('Escape', 'ArrowDown');
    await drum();
    await game.time.pass(1600);
    await game.hit('Enter');
    expect(game.screen).toBe('Battle');
  },
);

it.each([
  ['is slow and steady', 1300, () => {}],
  ['goes on while the page is too busy to hear it', 500, (game) => (game.time.time += 2000)],
])('holds the hand-over against a run that %s', async (_, gap, hitch) => {
  const game = await Headless.start();
  await game.startHotseat();
  await game.press('Enter');
  await game.fireAt('A1');
  for (let press = 0; press < 20; press++) {
    await game.time.pass(gap);
    if (press > 5) hitch(game);
    await game.time.step(game.time.now());
    await game.hit('Enter');
    if (press > 3) expect(game.outline.heading).toMatch(/^Pass to/);
  }
});

it('does not keep a captain with a pad of their own waiting for the rival’s run to end', async () => {
  const game = await Headless.start();
  game.plug(0);
  await game.choose('New game', 'Two players (hotseat)');
  await game.press('Enter', 'Enter');
  await game.time.pass(400);
  for (const pressed of [true, false]) game.plug(0, { buttons: game.pads[0].buttons.with(0, { pressed }) });
  expect([game.screen, game.outline.heading]).toEqual(['Placement', expect.stringContaining('Player 2')]);
});

it('tells captains apart whose names differ only in case, and keeps the win', async () => {
  const game = await Headless.start({ speed: 'instant' });
  await game.engine.settings.update({ names: ['Ann', 'ann'] });
  await game.pickRules('Skirmish');
  await game.startHotseat();
  while (game.outline.heading.startsWith('Pass to')) {
    await game.press('Enter');
    await game.ready();
    await game.fireAt(game.squares(ENEMY, 'unknown')[0]);
    await game.ready();
  }
  const files = game.engine.captains.list;
  expect(files.map(({ name, tallies }) => [name, tallies.people.games])).toEqual([
    ['Ann', 1],
    ['ann 2', 1],
  ]);
  expect(files[0].tallies.people.wins + files[1].tallies.people.wins).toBe(1);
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
