import { describe, expect, it } from 'vitest';
import { PRESETS } from '../../src/core/rules/presets';
import { ENEMY, Headless, OWN } from '../support/headless';

const having = (game, board, words) =>
  game
    .cells(board)
    .filter((cell) => cell.includes(words))
    .map((cell) => cell.split(' ')[0]);

async function playing(rules, options) {
  const game = await Headless.start({ speed: 'instant', ...options });
  await (typeof rules === 'string' ? game.pickRules(rules) : game.importMap(rules));
  return game;
}

/** Hotseat with the same typed fleet for both, up to the first captain's turn. */
async function duel(rules, fleet) {
  const game = await playing(rules);
  await game.choose('New game', 'Two players');
  for (const _ of [0, 1]) {
    await game.press('Enter', 'KeyC', 'KeyT');
    for (const ship of fleet.split(' ')) await game.type(ship);
    await game.press('Enter');
  }
  await game.press('Enter');
  await game.ready();
  return game;
}

describe('choosing rules', () => {
  it('goes round the presets with left and right, shows the fleet, and is remembered', async () => {
    const game = await Headless.start();
    await game.choose('New game');
    await game.moveTo('Rules');
    const names = [];
    for (let step = 0; step < 7; step++) {
      names.push(game.entry('Rules'));
      await game.hit('ArrowRight');
    }
    expect(names).toEqual(
      ['Classic', 'Arsenal', 'Ladder', 'Skirmish', 'Stealth', 'Salvo', 'Sea Battle'].map((name) => `Rules: ${name}`),
    );
    await game.hit('ArrowLeft');
    const later = await Headless.start({ storage: game.storage });
    await later.choose('New game');
    expect([later.entry('Rules'), later.outline.notes[0]]).toEqual([
      'Rules: Sea Battle',
      expect.stringContaining('3× Destroyer 2, 4× Patrol Boat 1'),
    ]);
  });

  it.each([1, 2, 3, 4, 5])('a Ladder of %i has ships of length 1 to that', async (ships) => {
    const game = await playing('Ladder');
    await game.choose('New game');
    await game.moveTo('Ships');
    for (let step = 0; step < 5 && game.entry('Ships') !== `Ships: ${ships}`; step++) await game.hit('ArrowRight');
    await game.choose('One player', 'Easy');
    expect(
      game
        .board(OWN)
        .ships.map((ship) => ship.type.length)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5].slice(0, ships));
  });

  it('resizing the Skirmish opens Custom, with its two ships', async () => {
    const game = await playing('Skirmish');
    await game.choose('New game');
    await game.moveTo('Sea');
    await game.hit('ArrowRight');
    expect([game.screen, ...game.entries.slice(0, 4)]).toEqual([
      'RuleEditor',
      'Width: 5',
      'Height: 5',
      'Islands: 0',
      'Fleet: 2 ships',
    ]);
  });
});

describe.each(['Ladder', 'Skirmish', 'Stealth', 'Salvo', 'Sea Battle'])('%s', (rules) => {
  it.each(['Easy', 'Medium', 'Hard'])('is played to its end against %s, with a reload on the way', async (level) => {
    const first = await playing(rules);
    await first.startSolo(level);
    const game = await Headless.start({ storage: first.storage, speed: 'instant' });
    await game.choose('Continue');
    while ((await game.ready()) === 'Battle') {
      await game.fireAt(
        game.squares(ENEMY, 'unknown').find((square) => !having(game, ENEMY, 'marked').includes(square)),
      );
      if (game.glyphs.includes('Enter Fire salvo')) await game.press('Enter');
    }
    expect(game.status).toMatch(/wins? with \d+ missiles?/);
  });

  it('is watched to its end', async () => {
    const game = await playing(rules);
    await game.choose('New game', 'No players', 'Hard', 'Medium');
    await game.until(() => game.screen === 'Splash');
    expect(game.outline.heading).toMatch(/AI wins$/);
  });
});

it('a preset scores in a table of its own, and custom rules say that they do not', async () => {
  for (const [rules, tables] of [
    ['Skirmish', ['skirmish']],
    [{ sea: ['...', '...'], fleet: [2] }, []],
  ]) {
    const game = await playing(rules, { seed: undefined });
    await game.winHotseat();
    expect(game.engine.scores.tables.map((table) => table.preset)).toEqual(tables);
    expect(game.status).toContain(tables.length ? 'New high score' : 'changed rules does not score');
  }
});

describe('Stealth', () => {
  const FLEET = 'A1-E1 A3-D3 A5-C5 A7-C7 J10';

  it('lists its fleet with stealth and civilian marked, and a ship can be picked from the list', async () => {
    const game = await playing('Stealth');
    await game.choose('New game', 'One player', 'Easy');
    expect(game.entries).toEqual([
      'Carrier, 5 squares',
      'Battleship, 4 squares, stealth',
      'Submarine, 3 squares, stealth',
      'Clipper, 3 squares, civilian',
      'Dinghy, 1 square, civilian',
    ]);
    game.engine.dispatch({ kind: 'entry', id: '4', gesture: 'tap', device: 'touch' });
    expect(having(game, OWN, 'Dinghy selected')).toHaveLength(1);
    const ships = game.squares(OWN, 'ship');
    game.engine.dispatch({ kind: 'scroll', step: -1, device: 'touch' });
    expect([having(game, OWN, 'Clipper selected').length, game.squares(OWN, 'ship')]).toEqual([3, ships]);
  });

  it.each([
    ['J9', 'yes', ['J8', 'I9', 'J9', 'J10']],
    ['B4', 'no', ['B3', 'A4', 'B4', 'C4', 'B5']],
  ])('previews a scan at %s, and keeps its %s on the board', async (square, answer, area) => {
    const game = await duel('Stealth', FLEET);
    await game.point(ENEMY, square, 'hover');
    expect(having(game, ENEMY, 'in scan range')).toEqual(area);
    await game.hit('Space');
    expect([game.status, having(game, ENEMY, `scan ${answer}`)]).toEqual([
      expect.stringContaining(`${square} scan: ${answer}`),
      area,
    ]);
    expect(await game.ready()).toBe('Splash');
  });

  it('turns the Clipper all red at one hit', async () => {
    const game = await duel('Stealth', FLEET);
    await game.fireAt('B7');
    expect(game.squares(ENEMY, 'sunk')).toEqual(['A7', 'B7', 'C7']);
  });
});

it('Salvo: shots are marked, taken back, and fired together', async () => {
  const game = await duel('Salvo', 'A1-E1 A3-D3 A5-C5 A7-C7 A9-B9');
  for (const square of ['A9', 'B9', 'J1', 'J2', 'J2', 'J3']) await game.fireAt(square);
  await game.hit('ArrowDown', 'Backspace');
  expect(having(game, ENEMY, 'marked')).toEqual(['J1', 'A9', 'B9']);
  await game.press('KeyT');
  await game.type('a1 b1 c1');
  expect(game.status).toContain('only 5 shots');
  await game.type('a1, j5');
  expect([game.squares(ENEMY, 'unknown').length, game.status]).toEqual([100, '5 of 5 marked. Ready to fire.']);
  await game.hit('Enter');
  expect(['sunk', 'hit', 'miss'].map((state) => game.squares(ENEMY, state))).toEqual([
    ['A9', 'B9'],
    ['A1'],
    ['J1', 'J5'],
  ]);
  await game.ready();
  expect(game.outline.notes.join(' ')).toMatch(/B9 sunk the Destroyer.*5 shots, 3 hits, 1 sunk/);
  await game.press('Enter');
  await game.ready();
  expect(game.glyphs).toContain('Enter Mark 1 of 4');
});

it('Sea Battle: a hit fires again, and the ring round a wreck is marked and refused', async () => {
  const game = await duel('Sea Battle', 'A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J10');
  await game.fireAt('J10');
  expect([await game.ready(), game.status, game.squares(ENEMY, 'clear')]).toEqual([
    'Battle',
    expect.stringContaining('fire again'),
    ['I9', 'J9', 'I10'],
  ]);
  await game.fireAt('I9');
  expect(game.status).toContain('I9 is clear');
  await game.fireAt('A8');
  expect(await game.ready()).toBe('Splash');
});

it('named hits are told to the shooter', async () => {
  const game = await duel({ sea: ['...', '...'], fleet: [{ name: 'Eel', length: 3 }], hitsNameShip: true }, 'A1-C1');
  await game.fireAt('B1');
  expect([game.status, game.cells(ENEMY)[1]]).toEqual([expect.stringContaining('hit the Eel'), 'B1 hit Eel']);
});

describe('typed play', () => {
  it('places ships one by one from empty, with its own reason for each wrong entry', async () => {
    const game = await playing({ sea: ['.....', '.....', '.....', '....#'], fleet: [3, 2], shipsMayTouch: false });
    await game.choose('New game', 'One player', 'Easy');
    await game.press('KeyC', 'Enter');
    expect([game.squares(OWN, 'ship'), game.status]).toEqual([[], 'The Cruiser is not placed yet.']);
    await game.press('KeyT');
    await game.type('a3 a2 a1');
    const reasons = {
      'F1 F2': 'from A1 to E4',
      'C1-C3': 'Wrong length',
      'C1 C3': 'not consecutive',
      'C1 D2': 'diagonal',
      'A3 A4': 'overlaps the Cruiser',
      'B4 C4': 'touches the Cruiser',
      'D4 E4': 'on an island',
      what: 'Give its two ends, like A1-B1',
    };
    for (const [typed, reason] of Object.entries(reasons)) {
      await game.type(typed);
      expect([game.status, game.engine.screen.isTyping]).toEqual([expect.stringContaining(reason), true]);
    }
    await game.type('ｄ１－ｅ１');
    await game.press('Enter');
    expect([game.screen, ['ship', 'hit'].flatMap((state) => game.squares(OWN, state)).sort()]).toEqual([
      'Battle',
      ['A1', 'A2', 'A3', 'D1', 'E1'],
    ]);
  });

  it('fires and scans, and a wrong entry never costs the turn', async () => {
    const game = await playing('Stealth');
    await game.startSolo();
    await game.press('KeyT');
    await game.type('3 b');
    await game.ready();
    for (const [typed, reason] of [
      ['b-3', 'Already fired at B3'],
      ['K1', 'off the board'],
      ['', 'Nothing was typed'],
    ]) {
      await game.type(typed);
      expect([game.status, game.outline.notes]).toEqual([
        expect.stringContaining(reason),
        expect.arrayContaining(['1 missile fired']),
      ]);
    }
    await game.type('Scan H8');
    expect(game.status).toMatch(/^You: H8 scan: (yes|no)/);
  });

  it('copies the boards as text, with one’s own ships only', async () => {
    const game = await duel('Skirmish', 'A1-C1 D3-D4');
    for (const square of ['D3', 'A1', 'D4', 'B3']) {
      await game.fireAt(square);
      await game.ready();
      await game.press('Enter');
    }
    await game.press('Escape');
    await game.choose('Copy boards');
    expect(game.clipboard).toBe(`Enemy waters
  A B C D
1 . . . .
2 . . . .
3 . . . X
4 . . . X

Your fleet
  A B C D
1 H S S .
2 . . . .
3 . M . S
4 . . . S
`);
  });
});

describe('the editor', () => {
  async function editing() {
    const game = await Headless.start();
    await game.choose('New game', 'Rules', 'Custom');
    return game;
  }
  async function set(game, entry, ...answers) {
    await game.choose(entry);
    for (const answer of answers) await game.type(answer);
  }

  it('gives a live verdict, and keeps only a fleet that fits', async () => {
    const game = await editing();
    await set(game, 'Width', '101', '4');
    await set(game, 'Height', '4');
    expect(game.outline.notes[0]).toContain('the Carrier is 5 long');
    await game.choose('Save and use');
    expect([game.screen, game.engine.maps.list]).toEqual(['RuleEditor', []]);
    await game.choose('Fleet');
    await set(game, 'Fleet from sizes', '5', '4');
    expect(game.outline.notes[0]).toContain('needs 20 squares of water');
    await game.choose('Battleship', 'Remove');
    expect([game.outline.notes[0], game.outline.menu.current.picture.ships.length]).toEqual(['The fleet fits.', 4]);
  });

  it('sets every field of a rule set, which is kept, exported, edited and deleted', async () => {
    const game = await editing();
    await game.choose('Islands');
    await game.press('Enter', 'ArrowRight', 'Enter', 'Enter', 'Backspace');
    await game.choose('Fleet');
    await set(game, 'Fleet from sizes', '1', '2');
    await game.choose('Add a ship', 'Civilian', 'Stealth');
    await set(game, 'Name', 'Nautilus');
    await set(game, 'Length', '6');
    await game.press('Backspace', 'Backspace');
    await game.choose('Ships may touch', 'Shots', 'Hits name', 'Scan');
    await set(game, 'Name', 'Öde See');
    await game.choose('Export', 'Save and use');
    await game.ready();
    expect(game.entry('Rules')).toBe('Rules: Öde See');
    expect(JSON.parse(game.downloads['öde-see.json'])).toMatchObject({
      sea: expect.arrayContaining(['....#.....']),
      fleet: [
        { name: 'Destroyer', length: 2 },
        { name: 'Nautilus', length: 6, civilian: true, stealth: true },
      ],
      shipsMayTouch: false,
      shots: 'salvo',
      hitsNameShip: true,
      scan: true,
    });

    const later = await Headless.start({ storage: game.storage });
    later.upload = game.downloads['öde-see.json'];
    await later.choose('New game', 'Rules', 'Import');
    expect(later.engine.maps.list).toHaveLength(1);
    await later.press('Space');
    await later.choose('Delete', 'Delete');
    await later.press('Backspace');
    expect([later.entry('Rules'), later.engine.maps.list]).toEqual(['Rules: Classic', []]);
  });

  it('draws islands without gaps in a quick drag, and keeps them through a resize and an unmeant clear', async () => {
    const game = await editing();
    await game.choose('Islands');
    await game.point('The sea', 'E5', 'grab');
    await game.point('The sea', 'J5', 'drag');
    await game.press('KeyC', 'Backspace', 'Backspace');
    await game.moveTo('Width');
    await game.hit('ArrowLeft');
    expect(game.entries).toContain('Islands: 5');
    await game.hit('ArrowRight');
    expect(game.entries).toContain('Islands: 6');
  });

  it('lets a pad type a number over the one that is there', async () => {
    const game = await editing();
    game.plug(0);
    await game.pressPad(0, 0, 12, 14, 0, 9);
    expect(game.entries[0]).toBe('Width: 8');
  });

  it('asks before changes are thrown away, and never changes a preset', async () => {
    const game = await editing();
    await game.press('ArrowRight', 'Backspace');
    await game.choose('Discard');
    expect([game.screen, PRESETS.classic.sea.width]).toEqual(['RuleGallery', 10]);
  });
});
