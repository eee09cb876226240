import { describe, expect, it } from 'vitest';
import { pressOf } from '../../src/game/input/actions';
import { StandingsScreen } from '../../src/game/modes/party/standings';
import { Headless, OWN } from '../support/headless';
import { A, aimed, atPlayerSetup, B, fireAnywhere, partyOf, playRound, RIGHT, START, X, Y } from '../support/party';

const seats = (game) => game.entries.map((entry) => entry.split(': ')[1]);
const notes = (game) => game.outline.notes.join(' | ');
const captains = (game) => game.outline.lists[0].items;
const onTurn = (game) => captains(game).findIndex((line) => line.includes('on turn'));
const shots = (game) => game.engine.screen.view.recent.length;

describe('player setup', () => {
  it('joins, picks among the free characters, confirms, and steps back as far as the menu', async () => {
    const game = await atPlayerSetup({ pads: 2 });
    await game.pressPad(1, A);
    await game.pressPad(0, A);
    await game.pressPad(1, RIGHT, A);
    expect(seats(game)).toEqual(['Finn, Pad 2, Ready!', 'Tusk, Pad 1, Choosing', 'Open seat', 'Open seat']);
    await game.press('Backspace');
    await game.pressPad(1, B, B);
    await game.pressPad(0, B);
    expect([game.screen, seats(game)[0]]).toEqual(['PlayerSetup', 'Open seat']);
    await game.pressPad(0, B);
    expect(game.screen).toBe('PlayerSelect');
  });

  it('counts down once all are ready, lets others still join, and seats at most four', async () => {
    const game = await atPlayerSetup({ pads: 1 });
    await game.press('Enter', 'Enter', 'Tab', 'Enter');
    await game.time.pass(2900);
    await game.pressPad(0, A, Y, Y);
    expect(game.status).toContain('All four seats are taken');
    await game.time.pass(10_000);
    await game.pressPad(0, A, A);
    await game.time.pass(3000);
    expect([game.screen, game.entry('Bots')]).toEqual(['GameSetup', 'Bots: 0']);
    await game.press('Backspace');
    await game.time.pass(10_000);
    expect(seats(game).filter((seat) => seat.endsWith('Choosing'))).toHaveLength(4);
  });

  it('takes Start for A, and asks before everybody is thrown out', async () => {
    const game = await atPlayerSetup({ pads: 1 });
    await game.pressPad(0, START, START, START, START);
    expect(game.outline.heading).toBe('Leave the party?');
  });

  it('lets a pointer step back a captain who has walked off', async () => {
    const game = await atPlayerSetup({ pads: 1 });
    await game.pressPad(0, A, A);
    const tapBack = () => game.engine.dispatch({ ...pressOf('back'), device: 'touch' });
    tapBack();
    expect(seats(game)[0]).toContain('Choosing');
    tapBack();
    tapBack();
    expect(game.screen).toBe('PlayerSelect');
  });

  it('frees the seat of a pad that is unplugged', async () => {
    const game = await atPlayerSetup({ pads: 1 });
    await game.pressPad(0, A);
    game.plug(0, null);
    expect(seats(game)[0]).toBe('Open seat');
  });
});

it('settings and the pool are remembered, the estimate follows them, and an empty pool cannot start', async () => {
  const game = await atPlayerSetup({ pool: null });
  await game.press('Enter', 'Enter', 'Enter');
  const before = game.engine.badges[0].text;
  await game.moveTo('Rounds');
  await game.press('ArrowRight', 'ArrowRight');
  expect(game.engine.badges[0].text).not.toBe(before);
  await game.press('Enter');
  expect(game.entries.filter((entry) => entry.includes(': On')).length).toBeGreaterThanOrEqual(12);
  expect(game.entry('Archipelago')).toContain('long');
  await game.press('Tab', 'Enter');
  expect([game.screen, game.status]).toEqual(['MapPool', expect.stringContaining('The pool is empty')]);
  await game.moveTo('Atoll');
  await game.press('ArrowLeft', 'Enter');
  await game.ready();
  expect(game.outline.heading).toBe('Round 1 of 5: Atoll');
  await game.press('Backspace');
  expect([await game.ready(), game.engine.saves.ids]).toEqual(['MapPool', []]);
  const { settings } = (await Headless.start({ storage: game.storage })).engine;
  expect(settings.current).toMatchObject({ party: { rounds: 5 }, partyPool: ['atoll'] });
});

it('offers the maps that the player has made', async () => {
  const game = await Headless.start();
  await game.importMap({ name: 'Puddle', sea: ['...', '...'], fleet: [{ name: 'Punt', length: 2 }] });
  await game.choose('New game', 'Party');
  await game.press('Enter', 'Enter', 'Enter', 'Enter');
  expect(game.entries.at(-1)).toBe('Puddle: Off, 3×2 · yours');
});

it('a match shows no hidden ship, and leads through each round to Game over and back to Game setup', async () => {
  const game = await partyOf({ keys: 2, settings: { bots: 2, rounds: 2, lives: 2, minutes: 0 } });
  const seen = new Set();
  game.engine.feedback.changes.listen(() => {
    if (game.screen !== 'Battle' || game.engine.screen.view.phase === 'over') return;
    for (const ship of game.outline.boards.flatMap((board) => board.ships)) seen.add(ship.sunk);
  });
  for (const round of [1, 2]) {
    await game.press('Enter');
    await playRound(game);
    expect([game.screen, notes(game)]).toEqual(['RoundOver', expect.stringContaining(`Round ${round} of 2`)]);
    expect(game.outline.lists[0].items.join()).toMatch(/won,Shots: \d+,Accuracy: \d+%,Kills: \d+,Streak: \d+/);
    await game.press('Enter');
  }
  expect([await game.ready(), [...seen]]).toEqual(['GameOver', [true]]);
  expect(game.outline.heading).toMatch(/the match$/);
  await game.press('Enter');
  expect([game.screen, [...game.storage.data.keys()].filter((key) => /^(save|score)\//.test(key))]).toEqual([
    'GameSetup',
    [],
  ]);

  const later = await Headless.start({ storage: game.storage, speed: 'instant' });
  await later.choose('Records', 'Replays');
  expect(later.entries.filter((entry) => / beat .+ and /.test(entry)).length).toBe(later.entries.length - 1);
  await later.press('Enter');
  expect(notes(later)).toMatch(/Inky: 2 lives \| Tusk: 2 lives \| \w+: 2 lives \| \w+: 2 lives$/);
  const rivals = new Set();
  for (let press = 0; press < 3; press++) {
    await later.press('Space');
    rivals.add(aimed(later));
  }
  expect([rivals.size, rivals.has("Inky's waters"), later.outline.heading]).toEqual([
    3,
    false,
    expect.stringMatching(/^Turn 0/),
  ]);
  for (const name of ['Inky', 'Tusk']) {
    await later.press('KeyR');
    await later.ready();
    expect(later.outline.heading).toBe(`Coach: ${name}`);
    expect(notes(later)).toMatch(/^Skill: .* \| Luck: .* \| \d+ missiles fired, for \d+ kills?\.$/);
    await later.press('Backspace', 'Tab');
  }
  await later.press('Tab', 'Tab');
  expect(notes(later)).toMatch(/^Shooter and target .*'s shot\. /s);
  const told = new Set();
  later.engine.feedback.changes.listen(() => told.add(later.engine.screen.message?.text));
  await later.press('Enter');
  await later.until(() => / wins\.| share the win/.test(later.status));
  expect([...told].join()).toMatch(/Kill for .+! .+ (life|lifeboat)/);
  expect(later.outline.heading).toMatch(/^Turn (\d+) of \1$/);
  expect(notes(later).match(/: 0 lives/g)).toHaveLength(3);
  await game.press('Backspace');
  await game.time.pass(60_000);
  expect([game.screen, game.time.tasks.size]).toEqual(['PlayerSetup', 0]);
});

it('only the device on turn acts, it picks the rival, and anybody can pause', async () => {
  const game = await partyOf({ pads: 3 });
  await game.pressPad(0, A);
  await game.ready();
  const [own, other] = [onTurn(game), (onTurn(game) + 1) % 3];
  const first = aimed(game);
  await game.pressPad(other, Y, A);
  await game.press('Enter');
  expect([shots(game), aimed(game)]).toEqual([0, first]);
  expect(game.engine.feedback.notice).toMatch(/^Only .* device can do that/);
  await game.pressPad(own, Y, A);
  await game.ready();
  expect([game.engine.screen.view.recent[0].target, onTurn(game)]).toEqual([(own + 2) % 3, other]);
  await game.pressPad(own, START);
  expect(game.outline.heading).toBe('Paused');
});

describe.each(['instant', 'normal'])('clocks at %s speed', (speed) => {
  it('fire at random after 15 s, stand still in a pause, and end the round after a whole lap', async () => {
    const game = await partyOf({ keys: 3, speed, pool: ['archipelago'], settings: { minutes: 2 } });
    await game.press('Enter');
    await game.ready();
    await game.time.pass(10_000);
    await game.hit('Escape');
    await game.time.pass(600_000);
    await game.press('Backspace');
    await game.time.pass(4000);
    expect([shots(game), notes(game)]).toEqual([0, expect.stringMatching(/Round clock: 1:46 \| 1 second to aim/)]);
    await game.time.pass(2000);
    expect([shots(game), game.status]).toEqual([1, expect.stringContaining('Too slow')]);
    await game.time.pass(105_000);
    expect(notes(game)).toContain('Last lap');
    await game.until(() => game.screen === 'RoundOver');
    expect(game.outline.lists.map(({ items }) => items[1])).toEqual(Array(3).fill('Shots: 3'));
  });
});

it('a salvo that runs out of time keeps the squares that were marked', async () => {
  const game = await partyOf({ keys: 2, pool: ['broadside'] });
  await game.press('Enter');
  await game.ready();
  for (const square of ['A1', 'B2']) await game.point(aimed(game), square, 'tap');
  await game.time.pass(15_000);
  const cells = game.engine.screen.view.recent.map((shot) => shot.cell);
  expect([cells.length, ...cells.slice(0, 2)]).toEqual([4, { x: 0, y: 0 }, { x: 1, y: 1 }]);
});

it('own fleets are placed in turn behind the hand-over', async () => {
  const game = await partyOf({ keys: 2, settings: { placesOwn: true, bots: 1 } });
  await game.press('Enter');
  const fleets = [];
  for (const name of ['Inky', 'Tusk']) {
    await game.ready();
    expect([game.outline.heading, game.outline.boards]).toEqual([`Pass to ${name}`, undefined]);
    await game.press('Enter');
    fleets.push(game.squares(OWN, 'ship'));
    await game.press('Enter');
  }
  await playRound(game);
  const revealed = (label) => ['ship', 'hit', 'sunk'].flatMap((state) => game.squares(label, state)).sort();
  expect([revealed("Inky's waters"), revealed("Tusk's waters")]).toEqual(fleets.map((fleet) => fleet.sort()));
});

describe('a lost pad', () => {
  async function lost() {
    const game = await partyOf({ pads: 2, settings: { rounds: 2 } });
    await game.pressPad(0, A);
    await game.ready();
    game.plug(1, null);
    await game.time.pass(600_000);
    expect(game.outline.heading).toBe('A pad was unplugged');
    return game;
  }

  it('stops the clocks until it is back in any port', async () => {
    const game = await lost();
    await game.pressPad(0, A);
    expect(game.screen).toBe('PlayerSetup');
    game.plug(3);
    await game.pressPad(3, A);
    await game.ready();
    expect(notes(game)).toContain('Round clock: 3:00');
    for (const shot of [1, 2]) {
      await game.ready();
      await game.pressPad([0, 3][onTurn(game)], A);
      expect(shots(game)).toBe(shot);
    }
  });

  it('that comes back during a pause leads back to the pause', async () => {
    const game = await partyOf({ pads: 2 });
    await game.pressPad(0, A, START);
    game.plug(1, null);
    game.plug(1);
    await game.pressPad(1, A);
    await game.time.pass(60_000);
    expect(game.outline.heading).toBe('Paused');
    await game.pressPad(1, B);
    expect([await game.ready(), notes(game)]).toEqual(['Battle', expect.stringContaining('Round clock: 3:00')]);
  });

  it('can be replaced by a bot, for the rest of the match', async () => {
    const game = await lost();
    await game.pressPad(0, X);
    await game.until(() => game.screen === 'RoundOver');
    await game.pressPad(0, A, A);
    await game.ready();
    expect(captains(game)[1]).toContain('Tusk: Bot');
  });
});

it.each([
  [
    'saved',
    (game) => game.press('Escape', 'Enter'),
    (game) => game.choose('Load game', 'Party, round 2 of 3').then(() => game.press('Enter')),
  ],
  ['reloaded', () => {}, (game) => game.choose('Continue')],
])(
  'a party that is %s goes on with its score, its seas and its clock, once the seats are taken',
  async (_, leave, load) => {
    const game = await partyOf({ keys: 2, settings: { bots: 1 } });
    await game.press('Enter');
    await playRound(game);
    await game.press('Enter', 'Enter');
    await game.ready();
    await game.time.pass(7000);
    await fireAnywhere(game);
    await game.ready();
    const state = (page) => [
      page.outline.boards.map(({ label, marks }) => [label, marks]).sort(),
      captains(page),
      page.outline.notes[1],
    ];
    const before = state(game);
    await leave(game);
    await game.ready();

    const later = await Headless.start({ storage: game.storage, speed: 'instant' });
    await load(later);
    await later.ready();
    expect(later.outline.heading).toBe('Take your seats');
    await later.press('Enter', 'Enter');
    await later.ready();
    expect(state(later)).toEqual(before);
    await playRound(later);
    expect(
      notes(later)
        .match(/\d(?=–|$)/g)
        .reduce((sum, won) => sum + Number(won), 0),
    ).toBe(2);
  },
);

describe('seats', () => {
  const holders = (game) => seats(game).map((seat) => seat.split(', ').slice(0, 2).join(' '));
  const MODELS = ['Red pad', 'Green pad', 'Blue pad'];

  /** In battle, with a captain on each of three pads. */
  async function three(models = ['Pad', 'Pad', 'Pad']) {
    const game = await atPlayerSetup();
    for (const [port, id] of models.entries()) {
      game.plug(port, { id });
      await game.pressPad(port, A, A);
    }
    await game.until(() => game.screen === 'GameSetup');
    await game.press('Enter', 'Enter', 'Enter');
    await game.ready();
    return game;
  }

  /** The port whose pad fires for each captain. */
  async function firing(game) {
    const ports = [];
    for (let turn = 0; turn < 3; turn++) {
      await game.ready();
      const [seat, before] = [onTurn(game), shots(game)];
      for (let port = 0; shots(game) === before; port++) {
        ports[seat] = port;
        await game.pressPad(port, A);
      }
    }
    return ports;
  }

  it('go back to pads that are alike by their ports, whichever presses first and however often', async () => {
    const game = await three();
    for (const pad of [null, {}]) for (const port of [1, 2]) game.plug(port, pad);
    await game.pressPad(2, A, A);
    expect(holders(game)).toEqual(['Inky Pad 1', 'Tusk Waiting', 'Finn Pad 3']);
    await game.pressPad(1, A);
    expect(await firing(game)).toEqual([0, 1, 2]);
  });

  it('go back to pads by their models after a reload, in whatever ports, and stay so after Restart', async () => {
    const { storage } = await three(MODELS);
    const game = await Headless.start({ storage, speed: 'instant' });
    MODELS.toReversed().forEach((id, port) => game.plug(port, { id }));
    await game.choose('Continue');
    await game.pressPad(0, A, A);
    for (const port of [1, 2]) await game.pressPad(port, A);
    expect(await firing(game)).toEqual([2, 1, 0]);

    await game.press('Escape');
    await game.choose('Restart', 'Restart');
    await game.ready();
    for (const port of [0, 1]) game.plug(port, null);
    await game.press('Enter', 'Enter');
    await game.ready();
    for (const port of [0, 1]) game.plug(port, { id: MODELS[2 - port] });
    for (const port of [0, 1]) await game.pressPad(port, A);
    await game.press('Enter');
    expect(await firing(game)).toEqual([2, 1, 0]);
  });

  it('are changed from the pause, with a way to undo, and one can be had back from a bot', async () => {
    const game = await three();
    game.plug(2, null);
    await game.pressPad(0, X, START);
    game.plug(2);
    await game.choose('Change seats');
    await game.pressPad(0, A, A);
    expect(holders(game)).toEqual(['Inky Pad 1', 'Tusk Waiting', 'Finn Waiting']);
    await game.pressPad(0, B);
    for (const port of [2, 0, 1]) await game.pressPad(port, A);
    expect(game.outline.heading).toBe('Paused');
    await game.choose('Resume');
    expect(await firing(game)).toEqual([2, 0, 1]);
  });
});

it('Game over says when kills broke a tie, and has a way out', async () => {
  const game = await partyOf({ keys: 2, settings: { rounds: 1 } });
  await game.press('Enter');
  await game.ready();
  const { view } = game.engine.screen;
  const wonBy = (winner, kills) => ({
    ...view,
    party: { ...view.party, winners: [winner], feats: kills.map((count) => ({ kills: count, longestStreak: 0 })) },
  });
  const summary = (...rounds) =>
    new StandingsScreen('GameOver', { characters: ['inky', 'tusk'], maps: rounds }, rounds, {}, null).summary;
  expect(summary(wonBy(0, [3, 2]), wonBy(1, [1, 3]))).toBe('Game over. Final score 1–1, a tie broken by kills');
  expect(summary(wonBy(0, [3, 2]), wonBy(1, [2, 3]))).toBe('Game over. Final score 1–1');
  expect(summary(wonBy(0, [3, 2]))).toBe('Game over. Final score 1–0');

  await playRound(game);
  await game.press('Enter');
  await game.ready();
  expect(game.glyphs).toEqual(['Enter Play again', 'Backspace Leave']);
  await game.press('Backspace');
  expect(await game.ready()).toBe('Welcome');
});
