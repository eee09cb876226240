import { describe, expect, it } from 'vitest';
import { judge } from '../../../src/core/match/score';
import { PRESETS } from '../../../src/core/rules/presets';
import { exportScores, importScores } from '../../../src/game/career/score-file';
import { seal, sealedToBytes, unseal } from '../../../src/game/storage/seal';
import { Headless, memoryBackend } from '../../support/headless';
import { wonIn } from '../../support/records';

const IV = '00'.repeat(16);
const PEOPLE = {
  seats: [
    { name: 'Ann', level: null },
    { name: 'Bo', level: null },
  ],
};
const unseeded = (storage) => Headless.start({ storage, seed: undefined, speed: 'instant' });
const table = (game) =>
  game.engine.scores.tables.flatMap(({ scores }) => scores.map((score) => `${score.name} ${score.missiles}`));
const sealedFile = (...claims) =>
  sealedToBytes(seal({ version: 1, scores: claims.map((claim) => ({ name: 'Ann', date: 1, ...claim })) }, IV));

async function withScores(...records) {
  const game = await unseeded();
  for (const [date, record] of records.entries()) await game.engine.scores.enter(record, date);
  return game;
}

async function importing(game, file) {
  game.upload = file;
  if (game.screen === 'Welcome') await game.choose('Settings');
  await game.choose('Import scores');
  return game.status;
}

describe('a game is judged by its record', () => {
  const won = wonIn(30);
  const plus = (entry) => ({ ...won, entries: won.entries.toSpliced(2, 0, entry) });

  it('the score is the winner’s missiles', () => {
    expect(judge(won).value).toMatchObject({ preset: 'classic', missiles: 30, level: 'hard' });
  });

  it.each([
    ['a fixed seed', wonIn(30, 'a', { seeded: true }), 'seeded'],
    ['a hint', plus({ kind: 'hint', seat: 0 }), 'hinted'],
    ['changed rules', wonIn(30, 'a', { rules: { ...PRESETS.classic, hitsNameShip: true } }), 'changed-rules'],
    ['a computer’s win', wonIn(30, 'a', { seats: won.header.seats.toReversed() }), 'no-win'],
    [
      'a seat lent to a computer',
      plus({ kind: 'seat-change', seat: 0, captain: { name: 'Ann', level: 'hard' } }),
      'no-win',
    ],
    ['a resignation', { ...won, entries: [...won.entries.slice(0, 4), { kind: 'resign', seat: 1 }] }, 'no-win'],
    ['an unfinished game', { ...won, entries: won.entries.slice(0, -1) }, 'no-win'],
    ['a miss left out', { ...won, entries: won.entries.toSpliced(2, 1) }, 'illegal-move'],
  ])('%s does not score', (_, record, code) => {
    expect(judge(record).code).toBe(code);
  });
});

describe('after a game', () => {
  it('a high score asks for a name, and is lit in the table', async () => {
    const game = await unseeded();
    expect(game.entries).not.toContain('High scores');
    await game.winHotseat(2);
    expect(game.status).toContain('New high score!');
    await game.press('Enter');
    await game.type('Zoë 船長');
    expect(await game.ready()).toBe('Leaderboard');
    expect(game.outline.lists).toEqual([
      {
        label: 'Classic, against people',
        items: [expect.stringMatching(/^1\. Zoë 船長, 19 missiles fired, against Player \d, \d+ Jan 2026, new$/)],
      },
    ]);
    await game.press('Enter');
    expect([await game.ready(), game.entries]).toEqual(['Welcome', expect.arrayContaining(['High scores'])]);
  });

  it('the score survives a page that closes on the winner splash', async () => {
    const game = await unseeded();
    await game.winHotseat();
    expect(table(await unseeded(game.storage))).toEqual([expect.stringMatching(/^Player \d 17$/)]);
  });

  it('a score that cannot be stored is said to last only while the page is open', async () => {
    const setItem = () => Promise.reject(new DOMException('', 'QuotaExceededError'));
    const game = await unseeded({ ...memoryBackend(), setItem });
    await game.winHotseat();
    await game.press('Enter');
    await game.type('Ann');
    expect([await game.ready(), table(game)]).toEqual(['Leaderboard', ['Ann 17']]);
    expect(game.status).toContain('this score lasts only while the page is open.');
  });

  it('a score outside the top ten is told by how much, and a tie stays behind', async () => {
    const game = await withScores(...Array.from({ length: 10 }, (_, id) => wonIn(18, `game-${id}`, PEOPLE)));
    await game.winHotseat(1);
    await game.press('Enter');
    expect([await game.ready(), game.status]).toEqual([
      'Leaderboard',
      '18 missiles fired: that missed the top ten by 1.',
    ]);
  });

  it('a seeded game says that it does not score, and asks for no name', async () => {
    const game = await Headless.start({ speed: 'instant' });
    await game.winHotseat();
    expect(game.status).toContain('fixed seed does not score');
    await game.press('Enter');
    expect([await game.ready(), table(game)]).toEqual(['Welcome', []]);
  });
});

describe('the tables', () => {
  it('keep the ten best, with the older ahead on a tie, and people apart from computers', async () => {
    const game = await withScores(
      ...[40, 30, 31, 32, 33, 34, 35, 36, 37, 38].map((missiles) => wonIn(missiles)),
      wonIn(30, 'a-later-tie'),
      wonIn(60, 'people', PEOPLE),
    );
    const [computer, people] = (await unseeded(game.storage)).engine.scores.tables;
    expect(computer.scores.map((score) => score.missiles)).toEqual([30, 30, 31, 32, 33, 34, 35, 36, 37, 38]);
    expect([computer.scores[1].id, people.scores.length, game.storage.data.has('score/game-40')]).toEqual([
      'a-later-tie',
      1,
      false,
    ]);
  });

  it('name a stored score that its record does not bear out, and leave it untouched', async () => {
    const forged = seal({ version: 1, name: 'Eve', date: 1, record: { ...wonIn(17), entries: [] } }, IV);
    const game = await unseeded(memoryBackend({ 'score/forged': forged }));
    expect([table(game), game.status, game.storage.data.get('score/forged')]).toEqual([
      [],
      expect.stringContaining('1 stored score left untouched'),
      forged,
    ]);
  });

  it('are cleared only after a question', async () => {
    const game = await withScores(wonIn(30));
    await game.choose('Settings', 'Clear scores', 'Cancel');
    expect(table(game)).toHaveLength(1);
    await game.choose('Clear scores', 'Clear scores');
    expect(table(await unseeded(game.storage))).toEqual([]);
  });
});

describe('export and import', () => {
  it('writes a CSV in which accents survive and a formula stays text', async () => {
    const game = await unseeded();
    await importing(
      game,
      sealedFile(
        ...['=1+1', 'Zoë, "Z"', '@x'].map((name, place) => ({
          name,
          date: Date.UTC(2026, 5, 1, 12),
          record: wonIn(20 + place),
        })),
      ),
    );
    await game.choose('Export scores as CSV');
    expect(game.downloads['leaderboard.csv'].replaceAll(/2026-06-0\d/g, 'DAY').split('\r\n')).toEqual([
      '\ufeffRules,Against,Rank,Name,Missiles,Opponent,Date,Points',
      `Classic,Computer,1,"'=1+1",20,Hard,DAY,`,
      'Classic,Computer,2,"Zoë, ""Z""",21,Hard,DAY,',
      `Classic,Computer,3,"'@x",22,Hard,DAY,`,
      '',
    ]);
    expect(await importing(game, game.downloads['leaderboard.csv'])).toContain('A CSV carries no seal');
  });

  it('merges a sealed file without duplicates', async () => {
    const here = await withScores(wonIn(30), wonIn(40));
    await here.choose('Settings', 'Export sealed');
    const there = await withScores(wonIn(40), wonIn(35));
    expect(await importing(there, here.downloads['leaderboard.bin'])).toContain('Imported 1 new score.');
    expect(await importing(there, here.downloads['leaderboard.bin'])).toContain('Imported 0 new scores.');
    expect(table(there)).toEqual(['Ann 30', 'Ann 35', 'Ann 40']);
  });

  it('notices a change to any byte, and then changes nothing', async () => {
    const game = await withScores(wonIn(40));
    const file = sealedFile({ record: wonIn(17) });
    const damaged = [...file.keys()]
      .filter((at) => at < 40 || at > file.length - 50 || at % 97 === 0)
      .map((at) => file.with(at, file[at] ^ 1));
    for (const bytes of [...damaged, file.slice(0, -1), new Uint8Array([...file, 0])])
      expect((await importScores(game.engine, bytes)).code).toBe('seal-broken');
    expect(table(game)).toEqual(['Ann 40']);
  });

  it.each([
    ['an empty file', '', 'empty'],
    ['a huge file', Buffer.alloc(9 * 2 ** 20), 'larger than 8 MB'],
    ['a newer file', sealedToBytes(seal({ version: 3 }, IV)), 'newer version'],
    [
      'a well sealed lie',
      sealedFile({ record: wonIn(20) }, { record: { ...wonIn(17), entries: [] } }),
      'Score 2 is not borne out',
    ],
  ])('refuses %s whole', async (_, file, reason) => {
    const game = await withScores(wonIn(40));
    expect(await importing(game, file)).toContain(reason);
    expect(table(game)).toEqual(['Ann 40']);
  });

  it('never overwrites a newer version’s score of the same game', async () => {
    const newer = seal({ version: 2 }, IV);
    const game = await unseeded(memoryBackend({ 'score/game-20': newer }));
    await importing(game, sealedFile({ record: wonIn(20) }));
    expect(game.storage.data.get('score/game-20')).toBe(newer);
  });

  it('seals with a fresh IV each time', async () => {
    const { engine } = await withScores(wonIn(40));
    const [one, other] = [exportScores(engine), exportScores(engine)].map((bytes) =>
      Buffer.from(bytes).toString('base64'),
    );
    expect(one.slice(40, 80)).not.toBe(other.slice(40, 80));
    expect(unseal(one)).toEqual(unseal(other));
  });
});
