import { describe, expect, it } from 'vitest';
import { ENEMY, Headless, memoryBackend, OWN } from '../support/headless';

const marked = (game, board) => ['miss', 'hit', 'sunk'].flatMap((state) => game.squares(board, state));

async function solo(options) {
  const game = await Headless.start(options);
  await game.startSolo();
  return game;
}

describe('against the computer', () => {
  it('shows nothing of a shot until it lands, and takes about 1.5 s for an exchange', async () => {
    const game = await solo();
    const start = game.time.now();
    await game.fireAt('B3');
    expect([game.engine.isBusy, marked(game, ENEMY), game.status]).toEqual([true, [], '']);
    await game.hit('ArrowRight');
    expect(game.cursor).toBe('C3');
    await game.ready();
    expect(game.status).toMatch(/^You: B3 (miss|hit)\. Easy AI: [A-J]\d+ (miss|hit your \w+)\. Your turn\./);
    expect(game.time.now() - start).toBe(1500);
  });

  it('skips to the next own turn at a press, without firing', async () => {
    const game = await solo();
    const start = game.time.now();
    await game.fireAt('B3');
    await game.hit('ArrowRight', 'Enter');
    await game.ready();
    expect([game.time.now() - start, marked(game, ENEMY)]).toEqual([0, ['B3']]);
  });

  it('refuses a second shot at B3, and keeps the turn and the missile', async () => {
    const game = await solo();
    await game.fireAt('B3');
    await game.ready();
    const before = game.cells(OWN);
    await game.fireAt('B3');
    expect(game.status).toContain('Already fired at B3');
    expect(game.engine.isBusy).toBe(false);
    expect(game.outline.notes).toContain('1 missile fired');
    expect(game.cells(OWN)).toEqual(before);
  });

  it('aims with a first tap and fires with a second', async () => {
    const game = await solo({ speed: 'instant' });
    for (const square of ['E5', 'A1']) await game.point(ENEMY, square, 'tap', 'touch');
    expect([game.cursor, marked(game, ENEMY)]).toEqual(['A1', []]);
    await game.point(ENEMY, 'A1', 'tap', 'touch');
    expect(marked(game, ENEMY)).toEqual(['A1']);
  });

  it('wraps the cursor, repeats it while held, and stops it when the window loses focus', async () => {
    const game = await solo();
    await game.point(ENEMY, 'A1', 'hover');
    game.keyDown('ArrowLeft');
    expect(game.cursor).toBe('J1');
    await game.time.pass(560);
    expect(game.cursor).toBe('G1');
    game.engine.keyboard.blur();
    await game.time.pass(2000);
    expect(game.cursor).toBe('G1');
  });

  it('stands still while paused, and lands the shot afterwards', async () => {
    const game = await solo();
    const incoming = marked(game, OWN);
    await game.fireAt('B3');
    await game.hit('Escape');
    await game.time.pass(60_000);
    expect(game.outline.boards).toBeUndefined();
    await game.hit('Backspace');
    expect([marked(game, ENEMY), marked(game, OWN)]).toEqual([[], incoming]);
    await game.ready();
    expect(marked(game, ENEMY)).toEqual(['B3']);
  });

  it('lets either side start, and repeats a seeded game exactly', async () => {
    const openings = [];
    for (const seed of ['1', '2', '3', '4', '5', '6', '1']) openings.push((await solo({ seed })).cells(OWN).join());
    expect(new Set(openings.map((opening) => /miss|hit/.test(opening))).size).toBe(2);
    expect(new Set(openings).size).toBe(6);
  });

  it('teaches a first game, and then stays quiet', async () => {
    const storage = memoryBackend();
    const first = await solo({ storage });
    expect(first.status).toContain('Pick a square');
    await first.playOut();
    const second = await solo({ storage });
    await second.fireAt('A1');
    await second.ready();
    expect(second.engine.screen.message).toBeNull();
  });

  it('ends on the winner, and a rematch inherits nothing', async () => {
    const game = await solo();
    await game.playOut();
    expect(game.status).toMatch(/wins? with \d+ missiles fired and \d+% accuracy/);
    expect(game.outline.boards.map((board) => board.ships.length)).toEqual([5, 5]);
    expect(game.cues).toEqual(
      expect.arrayContaining(['launch', 'miss', 'hit', 'sunk', game.outline.heading === 'Victory' ? 'win' : 'loss']),
    );
    await game.choose('Rematch');
    await game.press('Enter');
    await game.ready();
    expect([marked(game, ENEMY), game.cursor]).toEqual([[], 'E5']);
    expect(marked(game, OWN).length).toBeLessThan(2);
  });

  it.each([
    ['is played out', (game) => game.playOut().then(() => game.choose('Rematch'))],
    [
      'is given up with a ship wounded and a shot in the air',
      async (game) => {
        while (!game.squares(OWN, 'hit').length) {
          await game.fireAt(game.squares(ENEMY, 'unknown')[0]);
          await game.ready();
        }
        await game.fireAt('J10');
        await game.hit('Escape');
        await game.choose('Restart', 'Restart');
      },
    ],
  ])('has the same shots, sounds and timers in a second game, whether or not the first %s', async (_, leave) => {
    async function secondGame(leaveFirst) {
      const game = await Headless.start();
      await game.startSolo('Medium');
      await leaveFirst(game);
      await game.ready();
      const [start, heard] = [game.time.now(), []];
      game.engine.feedback.cues.listen(({ cue }) => heard.push([cue, game.time.now() - start]));
      await game.time.pass(10_000);
      await game.press('Enter');
      for (const square of ['A1', 'B2', 'C3', 'D4']) await game.fireAt(square);
      await game.ready();
      return { heard, boards: [game.cells(ENEMY), game.cells(OWN)], timers: game.time.tasks.size };
    }
    const untouched = await secondGame((game) => game.press('Escape').then(() => game.choose('Restart', 'Restart')));
    expect(untouched.heard.filter(([cue]) => ['launch', 'incoming'].includes(cue)).length).toBeGreaterThanOrEqual(8);
    expect(await secondGame(leave)).toEqual(untouched);
  });

  it('asks before a game is given up, and leaves no timer behind', async () => {
    const game = await solo();
    await game.fireAt('A1');
    await game.hit('Escape');
    await game.choose('Leave', 'Cancel', 'Leave', 'Leave');
    expect(await game.ready()).toBe('Welcome');
    expect(game.time.tasks.size).toBe(0);
  });
});

describe('computer against computer', () => {
  it('shows both fleets, and can be paused, stepped and sped up', async () => {
    const game = await Headless.start();
    await game.choose('New game', 'No players', 'Hard', 'Hard');
    const shots = () => game.outline.boards.flatMap((board) => board.marks).filter((mark) => mark !== 'unknown').length;
    expect(game.outline.boards.map((board) => [board.label, board.ships.length])).toEqual([
      ["Hard AI 1's waters", 5],
      ["Hard AI 2's waters", 5],
    ]);
    await game.time.pass(3000);
    await game.hit('Enter');
    await game.ready();
    const paused = shots();
    await game.time.pass(10_000);
    expect(shots()).toBe(paused);
    await game.hit('Space');
    await game.time.pass(10_000);
    expect(shots()).toBe(paused + 1);
    await game.hit('ArrowRight', 'ArrowRight', 'Enter');
    await game.time.pass(1000);
    expect(game.outline.heading).toMatch(/^Hard AI \d wins$/);
    expect(game.engine.settings.current.speed).toBe('normal');
  });
});
