// Weapons as a player meets them: the arsenal, aiming, typing, tips, saves, hotseat, parties and replays.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ENEMY, Headless, OWN } from '../support/headless';
import { aimed, fireAnywhere, partyOf } from '../support/party';

const marked = (game, board, words) =>
  game
    .cells(board)
    .filter((square) => square.includes(words))
    .map((square) => square.split(' ')[0])
    .join(' ');
const labels = (game) => game.engine.screen.prompts().map(({ label }) => label);
const fleetList = (game, name) => game.outline.lists.find(({ label }) => label.startsWith(name)).items;
const charges = (game) => parseInt(fleetList(game, 'Your fleet').at(-1));

async function saveUp(game, wanted) {
  while ((await game.ready()) && charges(game) < wanted) await game.fireAt(game.squares(ENEMY, 'unknown').at(-1));
}

async function arsenalGame(wanted = 0, options = {}) {
  const game = await Headless.start(options);
  await game.pickRules('Arsenal');
  await game.startSolo();
  await saveUp(game, wanted);
  return game;
}

async function arm(game, weapon) {
  await game.press('Space');
  await game.moveTo(weapon);
  await game.hit('Enter');
}

/** On a sea that a game of Easy will not find much on. */
const wide = (fleet, changes) => ({ sea: Array(12).fill('.'.repeat(12)), fleet, ...changes });

describe('the arsenal', () => {
  it('opens with Space, says what each weapon costs and gives away, and refuses what cannot be paid for', async () => {
    const game = await arsenalGame(2);
    await game.press('Space');
    expect(game.entries.map((entry) => entry.split('.')[0])).toEqual([
      'Air strike, Carrier, 3 charges, not enough charges',
      'Barrage, Battleship, 4 charges, not enough charges',
      'Flare, Cruiser, 2 charges, ready',
      'Torpedo, Submarine, 2 charges, ready',
      'Depth charges, Destroyer, 2 charges, ready',
    ]);
    expect(game.outline.menu.current.label).toBe('Flare');
    expect(game.entry('Flare')).toMatch(/The flash will show your Cruiser in the (left|right) half\.$/);
    await game.hit('ArrowLeft', 'Enter');
    expect(game.status).toContain('Barrage: needs 4 charges, and you have 2.');
    await game.hit('Backspace');
    expect([game.screen, game.outline.menu]).toEqual(['Battle', undefined]);
  });

  it('arms with Enter, turns with Space and disarms with Back, all at no cost', async () => {
    const game = await arsenalGame(3);
    await arm(game, 'Air strike');
    await game.point(ENEMY, 'D3', 'hover');
    expect(marked(game, ENEMY, 'in range')).toBe('B3 C3 D3 E3 F3');
    expect(game.board(OWN).flashes).toMatchObject([{ ship: 'Carrier', isComing: true }]);
    await game.hit('Space');
    expect(game.status).toBe('Heading down. Covers D1, D2, D3, D4 and D5.');
    await game.hit('Backspace');
    expect([game.screen, marked(game, ENEMY, 'in range'), game.board(OWN).flashes, charges(game)]).toEqual([
      'Battle',
      '',
      [],
      3,
    ]);
  });

  it('fires, tells what came of it, and leaves the flash on the sea', async () => {
    const game = await arsenalGame(3);
    game.cues.length = 0;
    await arm(game, 'Air strike');
    await game.fireAt('D3');
    await game.ready();
    expect(game.squares(ENEMY, 'unknown').filter((square) => /^[B-F]3$/.test(square))).toEqual([]);
    expect(game.status).toMatch(
      /You: D3 air strike: .* The flash shows your Carrier in the \w+ half\. .*You have 0 charges\./,
    );
    expect(fleetList(game, 'Your fleet')[0]).toMatch(/Air strike, costs 3, flash in the \w+ half$/);
    expect(marked(game, OWN, 'flash of Carrier').split(' ').length).toBeGreaterThan(35);
    expect([game.cues.includes('airStrike'), labels(game).includes('Disarm')]).toEqual([true, false]);
  });

  it('takes two taps of a finger to fire', async () => {
    const game = await arsenalGame(2);
    await game.press('Space');
    game.engine.dispatch({ kind: 'entry', id: 'weapon-2', gesture: 'tap', device: 'touch' });
    await game.point(ENEMY, 'B2', 'tap', 'touch');
    expect([marked(game, ENEMY, 'lit '), marked(game, ENEMY, 'in range').length > 0]).toEqual(['', true]);
    await game.point(ENEMY, 'B2', 'tap', 'touch');
    await game.ready();
    expect(marked(game, ENEMY, 'lit ')).toBe('A1 B1 C1 A2 B2 C2 A3 B3 C3');
  });

  it('holds the scan where there is one', async () => {
    const game = await Headless.start();
    await game.importMap(wide([{ length: 3, weapon: 'flare' }], { scan: true }));
    await game.startSolo();
    expect(marked(game, ENEMY, 'in scan range')).toBe('');
    await arm(game, 'Scan');
    expect(marked(game, ENEMY, 'in scan range')).toBe('F5 E6 F6 G6 F7');
    await game.fireAt('B2');
    await game.ready();
    expect(game.status).toMatch(/You: B2 scan: (yes|no)/);
  });

  it('teaches each weapon once, when it can first be paid for', async () => {
    const game = await arsenalGame();
    const tips = [];
    while (tips.length < 12) {
      await game.fireAt(game.squares(ENEMY, 'unknown').at(-1));
      await game.ready();
      tips.push([/^(.*) ready, in the arsenal/.exec(game.engine.screen.message?.text)?.[1], charges(game)]);
    }
    const taught = tips.filter(([weapon]) => weapon);
    expect(taught.map(([weapon]) => weapon).sort()).toEqual([
      'Air strike',
      'Barrage',
      'Depth charges',
      'Flare',
      'Torpedo',
    ]);
    expect(taught[0][1]).toBe(2);
  });

  it('lights the ship that would fire, and does not take the player’s own flash for the rival’s', async () => {
    const game = await arsenalGame(2);
    await arm(game, 'Torpedo');
    expect(game.board(OWN).ships.flatMap(({ type, selected }) => (selected ? type.id : []))).toEqual(['submarine']);
    await game.fireAt('A5');
    await game.ready();
    const isRivals = game.engine.screen.view.recent.at(-1).kind === 'weapon';
    expect([isRivals, game.status.includes('Their muzzle flash')]).toEqual([false, false]);
  });

  it('gives a hint of the best aim for the armed weapon', async () => {
    const game = await arsenalGame(2);
    await arm(game, 'Torpedo');
    await game.hit('KeyH');
    await game.choose('Hint');
    await game.ready();
    expect(game.status).toMatch(/The best aim is \w+ (right|down|left|up), worth \d\.\d shots\./);
  });
});

describe('typed play', () => {
  it('fires a weapon by its name, a torpedo from the edge that is named', async () => {
    const game = await arsenalGame(2);
    await game.press('KeyT');
    await game.type('barrage c3');
    expect(game.status).toContain('needs 4 charges');
    await game.type('torpedo j4');
    await game.ready();
    expect(game.engine.screen.view.recent.findLast(({ seat }) => seat === 0)).toMatchObject({
      from: 3,
      heading: 'left',
    });
  });

  it('arms a weapon that is given no square, and says what it will give away', async () => {
    const game = await arsenalGame(2);
    await game.press('KeyT');
    await game.type('Flare');
    expect(game.status).toMatch(/^Flare armed\. The flash will show your Cruiser/);
    await game.type('b2');
    await game.ready();
    expect(game.status).toContain('You: B2 flare:');
  });

  it.each([
    [['torpedo', 'e5 down'], { from: 3, heading: 'down' }],
    [['submarine torpedo e5 up'], { from: 3, heading: 'up' }],
  ])('takes %j', async (entries, report) => {
    const game = await arsenalGame(2);
    await game.press('KeyT');
    for (const entry of entries) await game.type(entry);
    await game.ready();
    expect(game.engine.screen.view.recent.findLast(({ seat }) => seat === 0)).toMatchObject(report);
  });

  it('says that Classic has no weapons', async () => {
    const game = await Headless.start();
    await game.startSolo();
    await game.press('KeyT');
    await game.type('torpedo a1');
    expect(game.status).toBe('No ship of this fleet has that weapon.');
  });
});

it('in a salvo a weapon is laid as one of the shots, is saved with the marks, and can be taken back', async () => {
  const first = await Headless.start();
  const spike = { name: 'Spike', pattern: ['xx'], effect: 'strike', cost: 1 };
  await first.importMap(wide([{ length: 3, weapon: spike }, 3, 3], { shots: 'salvo' }));
  await first.startSolo();
  for (const square of ['A12', 'C12', 'E12']) await first.fireAt(square);
  await first.press('Enter');
  await arm(first, 'Spike');
  await first.fireAt('B2');
  expect(first.status).toMatch(/^Spike laid at B2 right\. The flash .* 1 of 3 marked\.$/);
  await first.hit('Backspace');
  expect(marked(first, ENEMY, 'in range')).toBe('');
  await arm(first, 'Spike');
  await first.fireAt('B2');
  await first.fireAt('H8');
  await first.press('Escape');
  await first.choose('Save and quit');
  await first.ready();

  const game = await Headless.start({ storage: first.storage });
  await game.choose('Load game');
  await game.press('Enter');
  await game.until(() => game.screen === 'Battle' || (void game.hit('Enter'), false));
  await game.ready();
  expect([marked(game, ENEMY, 'in range'), marked(game, ENEMY, ' marked')]).toEqual(['B2 C2', 'H8']);
  await game.fireAt('J8');
  await game.press('Enter');
  await game.ready();
  expect(game.squares(ENEMY, 'unknown').filter((square) => ['B2', 'C2', 'H8', 'J8'].includes(square))).toEqual([]);
});

it('on a shared screen, nobody is shown where their own flash will fall', async () => {
  const game = await Headless.start();
  await game.engine.settings.update({ sharedScreen: true });
  await game.importMap(
    wide([{ name: 'Ark', length: 2, weapon: { name: 'Dot', pattern: ['x'], effect: 'light', cost: 1 } }]),
  );
  await game.startHotseat();
  while ((await game.ready()) !== 'Battle') await game.hit('Enter');
  for (const square of ['A1', 'A1']) await game.fireAt(square);
  await arm(game, 'Dot');
  expect(game.status).toContain("The flash will show your Ark's half of the sea.");
  expect(game.outline.boards.flatMap(({ flashes }) => flashes)).toEqual([]);
});

it('a game with weapons scores in its own table, and its replay rates them', async () => {
  const game = await arsenalGame(3, { seed: undefined, speed: 'instant' });
  const { record } = game.engine.screen.match.session;
  const { layout } = record.entries.find(({ kind, seat }) => kind === 'place' && seat === 1);
  const lengths = record.header.rules.fleet.map(({ length }) => length);
  const name = (x, y) => `${'ABCDEFGHIJ'[x]}${y + 1}`;
  const ships = layout.flatMap(({ x, y, vertical }, ship) =>
    Array.from({ length: lengths[ship] }, (_, step) => (vertical ? name(x, y + step) : name(x + step, y))),
  );
  await game.press('Space', 'Enter');
  while ((await game.ready()) === 'Battle')
    await game.fireAt(ships.find((square) => game.squares(ENEMY, 'unknown').includes(square)));
  await game.engine.scores.refresh();
  expect([game.outline.heading, game.engine.scores.all.map(({ preset }) => preset)]).toEqual(['Victory', ['arsenal']]);

  await game.press('Space');
  await game.ready();
  const said = [];
  while (game.engine.screen.session.upcoming.length) {
    await game.press('ArrowRight');
    await game.ready();
    said.push(game.status);
  }
  expect(said.join(' ')).toMatch(/(Best|Good|Fair|Poor): [\w ]+ at \w+( \w+)? next, worth \d+\.\d shots\./);
});

it('the editor gives a ship a weapon, and keeps it through a change of name', async () => {
  const game = await Headless.start();
  await game.choose('New game', 'Rules', 'Custom', 'Fleet', 'Carrier', 'Weapon', 'Name');
  await game.type('Ark');
  await game.ready();
  expect(game.entry('Weapon')).toBe('Weapon: Air strike');
  await game.press('Backspace');
  expect(game.entry('Ark')).toBe('Ark 5 (Air strike)');
});

it('at a party, a weapon that is armed stays so when the captain turns to another rival', async () => {
  const game = await partyOf({ keys: 1, pool: ['powder-keg'], settings: { bots: 2, level: 'easy', minutes: 0 } });
  await game.press('Enter');
  const own = () => game.outline.lists[0].items.find((captain) => captain.includes('on turn'));
  while ((await game.ready()) && !own().includes('2 charges')) await fireAnywhere(game);
  await arm(game, 'Depth charges');
  expect(game.status).toContain("The flash will show your Destroyer's half of the sea.");
  const before = aimed(game);
  await game.hit('Tab');
  expect([aimed(game) === before, marked(game, aimed(game), 'in range') === '']).toEqual([false, false]);
  await game.hit('Enter');
  await game.ready();
  expect([game.status.includes(' depth charges: '), own().includes('0 charges')]).toEqual([true, true]);
});

it('a cabinet’s buttons open the arsenal, arm, turn, disarm and fire', async () => {
  const [fire, back, third, start] = ['ControlLeft', 'AltLeft', 'Space', 'Digit1'];
  const game = await Headless.start({ kiosk: {}, speed: 'instant' });
  await game.press(start, 'ArrowUp', 'ArrowRight');
  await game.choose('One player', 'Easy');
  await game.press(start);
  await saveUp(game, 2);
  await game.press(third, 'ArrowRight', fire, third);
  expect(game.status).toContain('Heading down.');
  await game.press(back);
  expect([game.screen, game.status]).toEqual(['Battle', 'Disarmed.']);
  await game.press(third, 'ArrowRight', fire, third, fire);
  await game.ready();
  expect(game.status).toContain(' torpedo: ');
});

it('a stored game of Arsenal still plays as it did', async () => {
  const game = await Headless.start({ speed: 'instant' });
  game.upload = readFileSync('test/fixtures/record-arsenal-v2.json');
  await game.choose('Settings', 'Import a game');
  await game.ready();
  const { session } = game.engine.screen;
  game.engine.screen.seek(session.turns);
  const used = session.record.entries.flatMap(({ kind, from }) => (kind === 'weapon' ? [from] : []));
  expect([new Set(used).size, game.engine.screen.view.phase]).toEqual([5, 'over']);
  await game.press('Backspace');
  expect(game.screen).toBe('Settings');
});
