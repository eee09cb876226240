// The daily sea as a player meets it: the pencil, hints, the result, the streak and the calendar.
import { describe, expect, it } from 'vitest';
import { addDays } from '../../src/core/daily/dates';
import { datesFrom, shipsOn, shoot } from '../support/daily';
import { faultyStorage } from '../support/faulty-storage';
import { ENEMY, Headless, memoryBackend } from '../support/headless';
import { badges } from '../support/voyage';

const [MONDAY, TUESDAY, WEDNESDAY] = datesFrom('2027-01-04', 3);
const HOUR = 3_600_000;

const visit = (date, { time = '12:00', ...options } = {}) =>
  Headless.start({ speed: 'instant', date: `${date}T${time}`, ...options });

async function daily(date, options) {
  const game = await visit(date, options);
  await game.choose('Daily');
  await game.ready();
  return game;
}

async function won(date, options) {
  const game = await daily(date, options);
  await shoot(game, date);
  return game;
}

const having = (game, word) => game.cells(ENEMY).flatMap((cell) => (cell.includes(word) ? cell.split(' ')[0] : []));
const notes = (game) => game.outline.notes.join(' | ');

describe('a sea', () => {
  it('is the same whatever the seed, and `?daily` opens it', async () => {
    const linked = await visit(MONDAY, { seed: '5', query: { daily: '' } });
    await linked.until(() => linked.screen === 'Battle');
    expect(linked.cells(ENEMY)).toEqual((await daily(MONDAY)).cells(ENEMY));
  });

  it('is won with no miss, and then opens on its result', async () => {
    const { storage, outline } = await won(MONDAY);
    expect([outline.heading, ...outline.notes]).toEqual([
      'Perfect',
      'Monday 4 January',
      'No misses, no hints',
      'Streak 1 · best 1',
      'Next sea in 12 h',
    ]);
    expect((await daily(MONDAY, { storage })).outline.heading).toBe('Perfect');
  });

  it('has no rival who speaks, and credits the player only with their own shots', async () => {
    const game = await daily(MONDAY);
    const said = new Set();
    game.engine.feedback.changes.listen(() => said.add(game.status));
    await shoot(game, MONDAY, { shots: 1 });
    expect(game.outline.lists.at(-1).items).toHaveLength(1);
    await shoot(game, MONDAY);
    expect([...said].join()).not.toContain('says');
  });

  it('is lost at the third miss, and stays lost when it is finished for practice', async () => {
    const game = await daily('2027-01-08');
    await shoot(game, '2027-01-08', { aimsWell: false, shots: 2 });
    expect([game.screen, badges(game)]).toEqual(['Battle', 'Misses 2/3']);
    await shoot(game, '2027-01-08', { aimsWell: false });
    expect([game.outline.heading, having(game, ' ship')]).toEqual(['Day lost', []]);
    await game.choose('Practise');
    await shoot(game, '2027-01-08');
    expect([game.outline.heading, game.entries, notes(game)]).toEqual([
      'Finished in practice',
      ['Share', 'Calendar'],
      expect.stringContaining('3 misses, no hints | Streak 0'),
    ]);
  });

  it('keeps its shots, misses, hints and pencil marks over a reload', async () => {
    const game = await daily(WEDNESDAY, { storage: (await won(MONDAY)).storage });
    await shoot(game, WEDNESDAY, { shots: 2 });
    await shoot(game, WEDNESDAY, { aimsWell: false, shots: 1 });
    await game.press('KeyR', 'KeyH', 'KeyH');
    const again = await daily(WEDNESDAY, { storage: game.storage });
    const kept = (tab) => [tab.squares(ENEMY, 'unknown'), having(tab, 'pencilled'), badges(tab)];
    expect(kept(again)).toEqual(kept(game));
    expect([badges(again), having(again, 'pencilled').length > 0]).toEqual([expect.stringMatching(/1\/3.*hint/), true]);
  });

  it('follows another tab that has gone further, so that a miss is never taken back', async () => {
    const first = await daily(WEDNESDAY);
    const second = await daily(WEDNESDAY, { storage: first.storage });
    await shoot(first, WEDNESDAY, { aimsWell: false, shots: 2 });
    await shoot(second, WEDNESDAY, { shots: 1 });
    await second.until(() => badges(second) === 'Misses 2/3');
    expect(second.status).toContain('another tab');
  });

  it('says when it is not stored, and is stored once storage is back', async () => {
    const storage = faultyStorage();
    const game = await daily(MONDAY, { storage });
    storage.fail('QuotaExceededError', (method) => method === 'setItem');
    await shoot(game, MONDAY, { shots: 1 });
    expect(game.status).toContain('not saved yet');
    storage.mend();
    await shoot(game, MONDAY);
    await game.until(() => storage.data.get('daily/2027-01')?.days[MONDAY].result);
  });

  it('leaves a month of a newer version as it is', async () => {
    const game = await daily(MONDAY, { storage: memoryBackend({ 'daily/2027-01': { version: 9 } }) });
    expect([game.screen, game.status]).toEqual(['Welcome', expect.stringContaining('newer version')]);
    expect(game.storage.data.get('daily/2027-01')).toEqual({ version: 9 });
  });
});

describe('the pencil', () => {
  it('marks by key, pad, drag and typing, and a marked square is not fired at', async () => {
    const game = await daily('2027-01-10');
    const [first, second] = game.squares(ENEMY, 'unknown');
    await game.point(ENEMY, first, 'hover');
    await game.press('Space', 'Enter');
    expect([having(game, 'pencilled'), game.status]).toEqual([[first], expect.stringMatching(/is pencilled/)]);
    await game.point(ENEMY, second, 'hover');
    game.plug(0);
    await game.pressPad(0, 2);
    expect(having(game, 'pencilled')).toEqual([first, second]);
    for (const square of [first, second]) await game.point(ENEMY, square, 'tap');

    const openIn = (row) => game.squares(ENEMY, 'unknown').filter((square) => square.slice(1) === row);
    await game.point(ENEMY, 'A5', 'grab');
    await game.point(ENEMY, 'J5', 'drag');
    await game.press('KeyT');
    await game.type('Water a7 - j7');
    expect([having(game, 'pencilled'), badges(game)]).toEqual([[...openIn('5'), ...openIn('7')], 'Misses 0/3']);
  });
});

describe('hints', () => {
  it.each(datesFrom('2027-02-01', 7))('alone win %s with no miss, and the result counts them', async (date) => {
    const game = await daily(date, { storage: (await won('2027-01-11')).storage });
    while ((await game.ready()) === 'Battle') {
      await game.press('KeyH');
      expect(game.outline.notes[0]).toMatch(/[Ff]ire (at|there)|water/);
      expect(having(game, 'hinted')).not.toEqual([]);
      if (/[Ff]ire (at|there)/.test(game.outline.notes[0])) await game.press('Enter');
    }
    expect([game.outline.heading, notes(game)]).toEqual([
      'Sea cleared',
      expect.stringMatching(/No misses, \d+ hints? \| Streak 1/),
    ]);
  });

  it('first take back a pencil mark that lies on a ship', async () => {
    const game = await daily(TUESDAY, { storage: (await won(MONDAY)).storage });
    const ship = game.squares(ENEMY, 'unknown').find((square) => shipsOn(TUESDAY).includes(square));
    await game.point(ENEMY, ship, 'hover');
    await game.press('Space', 'KeyH');
    expect([notes(game), having(game, 'pencilled')]).toEqual([expect.stringContaining(`${ship} is water`), []]);
  });

  it('are given unasked and uncounted on a first sea, and not on the second', async () => {
    const first = await daily('2027-01-11');
    expect([having(first, 'hinted').length > 0, badges(first)]).toEqual([true, 'Misses 0/3']);
    expect(notes(first)).toContain('Each number counts');
    await first.point(ENEMY, having(first, 'hinted')[0], 'tap');
    expect([first.status, badges(first)]).toEqual([expect.stringContaining('is water'), 'Misses 0/3']);
    await shoot(first, '2027-01-11');
    expect(having(await daily(TUESDAY, { storage: first.storage }), 'hinted')).toEqual([]);
  });
});

describe('the streak', () => {
  it('grows by the day, and Welcome shows it', async () => {
    const { storage } = await won(MONDAY);
    await won(TUESDAY, { storage });
    expect(badges(await visit(WEDNESDAY, { storage }))).toBe('Streak: 2 days. Today’s sea is waiting');
  });

  it('counts a sea that is finished after midnight, with or without a reload', async () => {
    const game = await daily(MONDAY, { time: '23:30' });
    await game.time.pass(HOUR);
    await shoot(game, MONDAY, { shots: 1 });
    const next = await visit(TUESDAY, { storage: game.storage });
    await next.choose('Yesterday’s sea');
    await shoot(next, MONDAY);
    expect([notes(next), next.entry('Today')]).toEqual([expect.stringContaining('Streak 1'), 'Today’s sea']);
  });

  it('is whole again once a wrong clock is put right', async () => {
    const { storage } = await won(MONDAY);
    await won(TUESDAY, { storage });
    await won('2001-01-01', { storage });
    await shoot(await daily('2031-05-05', { storage }), '2031-05-05', { aimsWell: false });
    expect(notes(await won(WEDNESDAY, { storage }))).toContain('Streak 3 · best 3');
  });

  it('gains nothing from a past day of the calendar, which stops at today', async () => {
    const game = await won(TUESDAY);
    await game.choose('Calendar');
    await game.press('ArrowRight', 'ArrowDown', 'ArrowLeft');
    expect(notes(game)).toContain('Monday 4 January: 6×6, not played. It does not count');
    await game.press('Enter');
    await shoot(game, addDays(TUESDAY, -1));
    expect(notes(game)).toMatch(/Not for the streak.*Streak 1 · best 1/);
  });

  it('has the time to the next sea beside it, which runs down', async () => {
    const game = await won(MONDAY, { time: '22:15' });
    await game.time.pass(HOUR);
    expect(notes(game)).toContain('Next sea in 45 min');
  });
});

describe('Share', () => {
  const LINES = 'Nightfleet Daily 2027-01-04\nSHIPS\nNo misses, no hints\nhttp://static.test/?daily';

  it.each([
    ['the share sheet', { hasShareSheet: true }, (game) => game.shared],
    ['the clipboard', {}, (game) => game.clipboard],
    ['text to select', { lacksClipboard: true }, (game) => game.outline.selectable],
  ])('gives lines that name no square, by %s', async (_, browser, shared) => {
    const game = await won(MONDAY, browser);
    await game.choose('Share');
    expect(shared(game).replace(/(🚢)+/u, 'SHIPS')).toBe(LINES);
  });
});
