import { describe, expect, it, vi } from 'vitest';
import { ENEMY, Headless, memoryBackend, OWN } from '../../support/headless';

const saveKeys = (storage) => [...storage.data.keys()].filter((key) => key.startsWith('save/'));
const boards = (game) => [game.cells(ENEMY), game.cells(OWN)];

async function underWay(options, shots = ['A1', 'B2'], level = 'Hard') {
  const game = await Headless.start({ speed: 'instant', ...options });
  await game.startSolo(level);
  for (const square of shots) await game.fireAt(square);
  await game.ready();
  return game;
}

async function continued(storage) {
  const game = await Headless.start({ storage, speed: 'instant' });
  await game.choose('Continue');
  await game.ready();
  return game;
}

describe('saving', () => {
  it('Escape then Enter saves and quits, and Load game brings the same game back', async () => {
    expect((await Headless.start()).entries).not.toContain('Load game');
    const game = await underWay();
    const before = boards(game);
    await game.press('Escape');
    expect(game.entries[0]).toBe('Save and quit');
    await game.press('Enter');
    expect([await game.ready(), game.status, game.entries.slice(0, 4)]).toEqual([
      'Welcome',
      'Game saved.',
      ['New game', 'Voyage', 'Daily', 'Load game'],
    ]);

    await game.choose('Load game');
    expect(game.entries).toEqual([expect.stringMatching(/^One player, Hard, \d+ Jan 2026, \d\d:\d\d · Classic$/)]);
    await game.press('Enter');
    expect([game.outline.heading, boards(game)]).toEqual(['Load this game?', before]);
    await game.press('Backspace', 'Enter', 'Escape');
    expect(game.screen).toBe('Welcome');
    await game.choose('Load game');
    await game.press('Enter', 'Enter');
    expect([await game.ready(), boards(game)]).toEqual(['Battle', before]);
  });

  it('is not called done between two writes to slow storage', async () => {
    const game = await underWay({}, ['A1', 'B2', 'C3', 'D4'], 'Easy');
    const { engine, storage, time } = game;
    const { setItem } = storage;
    storage.setItem = (...entry) => new Promise((later) => time.after(1000, later)).then(() => setItem(...entry));
    await game.fireAt('E5');
    await game.until(() => !engine.screen.isBusy);
    await game.point(ENEMY, 'F6', 'hover');
    await game.hit('Enter');
    const storedWhenIdle = [];
    engine.feedback.changes.listen(() => engine.isBusy || storedWhenIdle.push(new Map(storage.data)));
    await game.ready();
    expect(boards(await continued(memoryBackend(Object.fromEntries(storedWhenIdle[0]))))).toEqual(boards(game));
  });

  it('happens after every move, also in a long game, so a crash loses nothing', async () => {
    const game = await underWay({}, [], 'Easy');
    for (const square of game.squares(ENEMY, 'unknown').slice(0, 60)) await game.fireAt(square);
    await game.ready();
    expect(game.storage.data.get(saveKeys(game.storage)[0]).pages).toHaveLength(1);
    expect(boards(await continued(game.storage))).toEqual(boards(game));
  });

  it('keeps a shot that was still in the air', async () => {
    const game = await underWay({ speed: 'normal' }, []);
    await game.fireAt('C3');
    expect(game.squares(ENEMY, 'unknown')).toContain('C3');
    expect((await continued(game.storage)).squares(ENEMY, 'unknown')).not.toContain('C3');
  });

  it('leaves nothing readable in storage, and nothing at all once the game is over or given up', async () => {
    const game = await underWay();
    const { head } = game.storage.data.get(saveKeys(game.storage)[0]);
    expect(atob(head)).not.toMatch(/vertical|Carrier|layout/);
    await game.playOut();
    expect(saveKeys(game.storage)).toEqual([]);

    const other = await underWay();
    await other.press('Escape');
    await other.choose('Leave', 'Leave');
    expect([await other.ready(), saveKeys(other.storage)]).toEqual(['Welcome', []]);
  });

  it('in hotseat asks whose turn it is, previews shots only, and resumes behind the hand-over', async () => {
    const game = await Headless.start();
    await game.startHotseat();
    await game.press('Enter');
    await game.fireAt('A1');
    await game.press('Enter', 'Escape', 'Enter');
    const rival = game.engine.screen.field.placeholder === 'Player 1' ? 'player 2' : 'PLAYER 1';
    await game.type(rival);
    expect([game.screen, game.status]).toEqual(['NameEntry', expect.stringContaining('is the other captain')]);
    await game.type('Julieta');
    await game.choose('Load game');
    expect(game.entries[0]).toMatch(/^Two player, Julieta's turn/);
    await game.press('Enter');
    expect(game.outline.boards.map((board) => board.ships)).toEqual([[], []]);
    expect(game.outline.boards.flatMap((board) => board.marks).filter((mark) => mark !== 'unknown')).toHaveLength(1);
    await game.press('Enter');
    expect([game.outline.heading, game.outline.boards]).toEqual(['Pass to Julieta', undefined]);
  });

  it('keeps the first captain’s fleet if the page goes during the second placement', async () => {
    const game = await Headless.start();
    await game.choose('New game', 'Two players');
    await game.press('Enter', 'Enter');
    const later = await continued(game.storage);
    expect(later.outline.heading).toBe('Pass to Player 2');
    await later.press('Escape');
    await later.choose('Leave');
    expect(later.outline.heading).toBe('Give up this game and leave?');
  });
});

describe('the list of saves', () => {
  async function withTwoSaves(storage = memoryBackend()) {
    await underWay({ storage }, ['A1'], 'Easy');
    const later = await Headless.start({ storage });
    await later.time.pass(3_600_000);
    await later.startSolo('Medium');
    return storage;
  }

  it('is newest first, and deletes after a question that opens on Cancel', async () => {
    const game = await Headless.start({ storage: await withTwoSaves() });
    await game.choose('Load game');
    expect(game.entries.map((entry) => entry.split(', ')[1])).toEqual(['Medium', 'Easy']);
    await game.press('Space', 'Backspace', 'Space', 'Enter');
    expect(saveKeys(game.storage)).toHaveLength(2);
    await game.press('Space');
    await game.choose('Delete');
    expect(game.entries).toEqual([expect.stringContaining('Easy')]);
    await game.press('Enter', 'Space');
    await game.choose('Delete');
    expect([await game.ready(), game.entries.includes('Load game'), saveKeys(game.storage)]).toEqual([
      'Welcome',
      false,
      [],
    ]);
  });

  it('is not opened for the title screen, which reads as much with 60 saves and replays as with 6', async () => {
    const { storage: one } = await underWay();
    const [key] = saveKeys(one);
    const readsWith = async (count) => {
      const storage = memoryBackend(Object.fromEntries(one.data));
      for (let copy = 0; copy < count; copy++)
        storage.data.set(`save/${copy}`, one.data.get(key)).set(`replay/${copy}`, {});
      const first = await Headless.start({ storage });
      await first.until(() => first.entry('Continue') && !first.engine.isBusy);
      const reading = vi.spyOn(storage, 'getItem');
      expect((await Headless.start({ storage })).entries[0]).toMatch(/^Continue/);
      return reading.mock.calls.length;
    };
    expect(await readsWith(60)).toBe(await readsWith(6));
  });

  it('has Continue offer the game that was played last, also after the clock was set back', async () => {
    const first = await underWay({}, ['A1'], 'Easy');
    const second = await underWay({ storage: first.storage }, ['A1'], 'Medium');
    first.time.skew -= 3_600_000;
    await first.fireAt('B2');
    await first.ready();
    expect((await Headless.start({ storage: second.storage })).entries[0]).toBe('Continue, One player, Easy');
  });

  it('names a damaged save and a newer one, leaves them untouched, and loads the others', async () => {
    const storage = await withTwoSaves();
    const good = storage.data.get(saveKeys(storage)[0]);
    const odd = {
      'save/bent': { ...good, head: `${good.head.slice(0, 60)}AAAA${good.head.slice(64)}` },
      'save/next': { version: 99 },
    };
    for (const [key, value] of Object.entries(odd)) storage.data.set(key, value);
    const game = await Headless.start({ storage });
    await game.choose('Load game', 'Damaged save');
    expect(game.status).toContain('damaged');
    await game.choose('Save from a newer version');
    expect(game.status).toContain('newer version');
    await game.choose('One player, Easy');
    await game.press('Enter');
    expect(await game.ready()).toBe('Battle');
    expect(Object.fromEntries(storage.data)).toMatchObject(odd);
  });
});

describe('one game in two tabs', () => {
  it('goes on in the tab that moves first, and cannot be taken back by the other', async () => {
    const ahead = await underWay();
    const behind = await continued(ahead.storage);
    await ahead.fireAt('C3');
    await ahead.ready();
    await behind.fireAt('J10');
    expect([await behind.ready(), behind.status]).toEqual(['Welcome', expect.stringContaining('another tab')]);
    expect(boards(await continued(ahead.storage))).toEqual(boards(ahead));
  });

  it('cannot be brought back once it has ended', async () => {
    const ahead = await underWay();
    const behind = await continued(ahead.storage);
    await ahead.playOut();
    await behind.fireAt('J10');
    expect([await behind.ready(), saveKeys(ahead.storage)]).toEqual(['Welcome', []]);
  });

  it('is saved again if the site’s data is cleared under it', async () => {
    const game = await underWay();
    game.storage.data.clear();
    await game.fireAt('C3');
    expect([await game.ready(), saveKeys(game.storage).length]).toEqual(['Battle', 1]);
  });
});

describe.each([
  [
    'blocked',
    () => Promise.reject(new DOMException('', 'SecurityError')),
    ['getItem', 'setItem', 'keys'],
    'blocks storage',
  ],
  ['full', () => Promise.reject(new DOMException('', 'QuotaExceededError')), ['setItem'], 'is full'],
  ['silent', () => new Promise(() => {}), ['getItem', 'setItem', 'keys'], 'does not answer'],
])('when storage is %s', (_, fail, methods, reason) => {
  it('the game plays, says that it cannot save, never claims it did, and keeps the game while the page is open', async () => {
    const game = await underWay({
      storage: { ...memoryBackend(), ...Object.fromEntries(methods.map((method) => [method, fail])) },
    });
    const before = boards(game);
    await game.press('Escape', 'Enter');
    await game.ready();
    expect(game.status).toContain(reason);
    expect(game.status).not.toContain('saved');
    await game.choose('Load game');
    expect(game.entries[0]).toContain('Lost when this page closes');
    await game.press('Enter', 'Enter');
    expect([await game.ready(), boards(game)]).toEqual(['Battle', before]);
  });
});
