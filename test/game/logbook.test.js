import { execSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import which from 'which';
import { makeRecordFile } from '../../src/core/match/record-file';
import { replayView } from '../../src/core/match/replay';
import { ENEMY, Headless, OWN } from '../support/headless';
import { wonIn } from '../support/records';

const start = (options) => Headless.start({ speed: 'instant', seed: undefined, ...options });
const badges = (game) => game.engine.badges.map((badge) => badge.text).join();
const notes = (game) => game.outline.notes.join(' ');
const shotsOn = (game, label) => ['miss', 'hit', 'sunk'].flatMap((state) => game.squares(label, state)).length;

/** From Welcome, a whole game with the same layout every time. Gives the computer's missiles. */
async function playSameLayout(game, level) {
  await game.choose('New game', 'One player', level);
  await game.press('KeyC', 'KeyT');
  for (const berth of ['B2-F2', 'I3-I6', 'B5-B7', 'D9-F9', 'E5-E6']) await game.type(berth);
  await game.press('Enter');
  await game.playOut();
  const { sides, remark } = game.engine.screen;
  while (game.screen !== 'Welcome') await game.press('Enter').then(() => game.ready());
  return { missiles: sides.find((side) => side.hasWon).missiles, remark };
}

describe('the Admiral', () => {
  it("learns a captain's fleets, says so, keeps captains apart, and can be told to forget", async () => {
    const game = await start({ seed: 'habit' });
    for (let round = 0; round < 4; round++) await playSameLayout(game, 'Hard');
    const learnt = await playSameLayout(game, 'Admiral');
    expect(learnt.missiles).toBeLessThanOrEqual(20);
    expect(learnt.remark).toContain('The Admiral has noticed: you reuse a layout');

    await game.engine.settings.update({ names: ['Bo', ''] });
    expect((await playSameLayout(game, 'Admiral')).missiles).toBeGreaterThan(25);

    const later = await start({ storage: game.storage, seed: 'habit' });
    await later.engine.settings.update({ names: ['PLAYER 1', ''] });
    await later.choose('New game', 'One player');
    await later.moveTo('Admiral');
    expect(notes(later)).toContain("It knows 5 fleets of PLAYER 1's.");
    await later.choose('Make it forget', 'Make it forget');
    await later.press('Escape');
    expect((await playSameLayout(later, 'Admiral')).missiles).toBeGreaterThan(25);
    expect(later.engine.captains.fleetsOf('Bo')).toHaveLength(1);
  });

  it('learns nothing from hotseat, and nothing in a cabinet', async () => {
    const game = await start();
    await game.winHotseat();
    expect(game.engine.captains.list.map(({ fleets, tallies }) => [fleets, tallies.people.games])).toEqual([
      [[], 1],
      [[], 1],
    ]);
    const cabinet = await start({ kiosk: {} });
    await cabinet.press('Enter');
    await cabinet.choose('One player', 'Admiral');
    await cabinet.press('Enter');
    await cabinet.playOut();
    expect([...cabinet.storage.data.keys()].filter((key) => /^(captain|replay)/.test(key))).toEqual([]);
  });

  it('makes one move however often the game is paused while it thinks, and none after it is left', async () => {
    const game = await start();
    const { think } = game.engine.platform;
    const thoughts = [];
    game.engine.platform.think = (...job) => new Promise((go) => thoughts.push(go)).then(() => think(...job));
    await game.choose('New game', 'One player', 'Admiral');
    await game.press('Enter');
    for (let turn = 0; !thoughts.length; turn++)
      await game.time.pass(400).then(() => thoughts.length || game.hit('Enter'));
    for (const key of ['Escape', 'Backspace', 'Escape', 'Backspace'])
      await game.hit(key).then(() => game.time.pass(400));
    expect(thoughts).toHaveLength(1);
    thoughts.pop()();
    await game.fireAt('A1');
    await game.until(() => thoughts.length);
    await game.hit('Escape');
    await game.press('Enter');
    thoughts.pop()();
    await game.choose('Load game', 'One player');
    await game.ready();
    expect(shotsOn(game, OWN)).toBe(1);
  });
});

// Each system's command is run wherever its program is installed.
it.for([
  ['other', 'sha256sum', 'sh'],
  ['mac', 'shasum', 'sh'],
  ['windows', 'pwsh', 'pwsh'],
])(
  'on %s, the command at the end gives the fingerprint from before placing, after a reload too',
  async ([system, program, shell], { skip }) => {
    skip(!which.sync(program, { nothrow: true }), `${program} is not installed`);
    let game = await start();
    await game.choose('New game', 'One player', 'Easy');
    await game.press('Escape');
    await game.choose('Fair play');
    const [fingerprint] = /[0-9a-f]{64}/.exec(game.outline.notes[0]);
    await game.press('Backspace', 'Backspace', 'Enter', 'Escape');
    await game.choose('Fair play');
    expect(game.outline.notes).toEqual([expect.stringContaining(fingerprint)]);

    game = await start({ storage: game.storage, system });
    await game.choose('Continue');
    await game.playOut();
    const fleet = ['ship', 'hit', 'sunk'].flatMap((state) => game.squares(ENEMY, state));
    expect(badges(game)).toContain('Fair play: no ship was moved');
    await game.press('Tab', 'Enter');
    expect(badges(game)).toContain('the fleet matches its fingerprint');
    expect(execSync(game.clipboard, { encoding: 'utf8', shell })).toContain(fingerprint);
    expect(fleet).toEqual(expect.arrayContaining(game.clipboard.match(/\b[A-J]\d+\b/g)));
  },
);

it('a hint warns once, shows chances on the board and in words, and costs the score', async () => {
  const game = await start();
  await game.pickRules('Skirmish');
  await game.startSolo();
  await game.press('KeyH');
  expect(notes(game)).toContain('will not score');
  await game.choose('Cancel');
  expect(game.cells(ENEMY)[0]).toBe('A1 unknown');
  await game.press('KeyH');
  await game.choose('Hint');
  await game.ready();
  expect(game.cells(ENEMY).reduce((sum, cell) => sum + Number(/(\d+)%/.exec(cell)[1]), 0) / 100).toBeCloseTo(5, 0);
  await game.press('KeyH');
  expect(game.cells(ENEMY)[0]).toBe('A1 unknown');
  await game.press('KeyH');
  expect([game.screen, game.status]).toEqual(['Battle', expect.stringMatching(/The best square is [BC][23]/)]);
  await game.playOut();
  expect(game.engine.scores.tables).toEqual([]);
});

it.each(['Cancel', 'Hint'])('after %s on the hint’s question, the turn is not announced again', async (answer) => {
  const game = await start();
  await game.startSolo();
  await game.press('KeyH');
  await game.choose(answer);
  await game.ready();
  expect(game.status).toMatch(answer === 'Hint' ? /^The best square/ : /^$/);
  expect(game.status).not.toContain('Your turn');
  await game.fireAt('A1');
  await game.ready();
  expect(game.status).toContain('Your turn.');
});

describe('a replay', () => {
  async function watching(record = wonIn(30)) {
    const game = await start();
    game.upload = makeRecordFile(record);
    await game.choose('Settings', 'Import a game');
    await game.ready();
    return game;
  }

  it('steps, rewinds, jumps, scrubs, plays to its end, and shows each side or both', async () => {
    const game = await watching();
    expect([game.outline.heading, game.squares(OWN, 'ship').length, game.squares(ENEMY, 'ship')]).toEqual([
      'Turn 0 of 59',
      17,
      [],
    ]);
    await game.press('ArrowRight', 'Space', 'Space', 'ArrowLeft', 'ArrowDown');
    expect([game.outline.heading, shotsOn(game, ENEMY), shotsOn(game, OWN)]).toEqual(['Turn 12 of 59', 6, 6]);
    game.engine.dispatch({ kind: 'cell', board: 'timeline', cell: { x: 41, y: 0 }, gesture: 'jump', device: 'mouse' });
    await game.press('Tab');
    expect([shotsOn(game, ENEMY), shotsOn(game, OWN)]).toEqual([20, 21]);
    await game.press('Tab');
    expect(game.outline.boards.map((board) => [board.label, board.ships.length])).toEqual([
      ["Ann's waters", 5],
      ["Hard AI's waters", 5],
    ]);
    await game.press('Enter');
    await game.ready();
    expect(game.outline.heading).toBe('Turn 59 of 59');
    await game.press('Escape', 'Enter');
    expect([game.screen, game.time.tasks.size]).toEqual(['Settings', 0]);
  });

  it('shows chances from only what the captain knew, even with both fleets in view', async () => {
    const game = await watching();
    await game.press('ArrowDown', 'ArrowDown', 'ArrowDown');
    const { heat } = game.board(ENEMY);
    await game.press('Tab', 'Tab');
    expect(game.board("Hard AI's waters").heat).toEqual(heat);
  });

  it('rates the next shot, and sums the game up with its three costliest', async () => {
    const game = await watching();
    expect(notes(game)).toMatch(/(Fair|Poor): B1 next, at \d+%\. [EF][56] offers 2\d%/);
    await game.press('KeyR');
    await game.ready();
    expect(notes(game)).toMatch(
      /^Skill: took \d+% .* Luck: \d+\.\d hits more than deserved\. 30 missiles fired\. The Admiral would have needed about \d\d shots\.$/,
    );
    expect(game.entries).toHaveLength(3);
    const [, number, square] = /Shot (\d+): (\w+)/.exec(game.entries[0]);
    await game.press('Enter');
    expect([game.outline.heading, notes(game)]).toEqual([
      `Turn ${2 * (number - 1)} of 59`,
      expect.stringContaining(`Poor: ${square} next`),
    ]);
  });

  it('exports as it was imported, and an illegal move is refused by name', async () => {
    const game = await watching();
    await game.press('Escape');
    await game.choose('Export', 'Leave');
    expect(Object.values(game.downloads)).toEqual([game.upload]);
    game.upload = game.upload.replace('"2 fires C1"', '"2 fires B1"');
    await game.choose('Import a game');
    expect(game.status).toMatch(/Line \d+, column 5: Move 6, "2 fires B1", is illegal. Already fired at B1/);
  });

  it('is kept of every game, and of every high score', async () => {
    const game = await start();
    const { replays, scores } = game.engine;
    await scores.enter(wonIn(20), 0);
    for (let number = 0; number < 52; number++) {
      const record = wonIn(20 + number);
      await replays.keep(record, replayView(record, 'public').value, number);
    }
    await game.choose('Records', 'Replays');
    await game.ready();
    expect(game.entries).toHaveLength(53);
    await game.press('Enter');
    expect(game.outline.heading).toBe('Turn 0 of 141');
    await game.press('Escape', 'Enter', 'Backspace', 'Backspace');
    await game.choose('High scores');
    await game.press('Space');
    expect(game.outline.heading).toBe('Turn 0 of 39');
  });
});

it('the service record counts games, wins and accuracy by opponent, once each, and charts the wins', async () => {
  const game = await start();
  for (const missiles of [34, 68, 68]) {
    const view = replayView(wonIn(missiles), 'public').value;
    await game.engine.captains.enter(
      { header: { id: `game-${missiles}` }, entries: [] },
      view,
      0,
      game.time.date() + missiles * 3_600_000,
    );
  }
  await game.choose('Records', 'Service record');
  const [table, chart] = game.outline.lists;
  expect(table.items).toContain('Hard: 2 games, 2 wins, 33% accuracy');
  expect([chart.label, chart.items.map((item) => item.split(': ')[1])]).toEqual([
    'Missiles per win, Classic',
    ['34 missiles fired', '68 missiles fired'],
  ]);
});
