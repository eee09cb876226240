import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { readJsonFile } from '../../../src/core/files/json-file';
import { pledgedText } from '../../../src/core/match/pledge';
import { makeRecordFile, readRecord } from '../../../src/core/match/record-file';
import { replayView } from '../../../src/core/match/replay';
import { rateShots, reviewGame } from '../../../src/core/match/review';
import { anyGame, holds, playGame } from '../../support/arbitraries';
import { nightfleet, savedAs, scratchFile } from '../../support/command';
import { wonIn } from '../../support/records';
import { cells } from '../../support/table';

const read = (text) => readJsonFile(Buffer.from(text), readRecord);
const FILE = makeRecordFile(wonIn(18));
const marksOf = (record) =>
  replayView(record, 'revealed').value.captains.map(({ sea, missiles }) => [sea.marks, missiles]);

it('any duel comes back from its file as the same game', () => {
  holds(
    anyGame,
    (game) => {
      const { record } = playGame({ ...game, levels: ['hard', 'easy'] }, 30);
      expect(marksOf(read(makeRecordFile(record)).value)).toEqual(marksOf(record));
    },
    40,
  );
});

it('keeps time-outs, hints, a resignation and a change of name', () => {
  const { header, entries } = wonIn(18);
  const more = [
    { ...entries[2], kind: 'time-out' },
    { kind: 'hint', seat: 0 },
    { kind: 'resign', seat: 1 },
  ];
  const renamed = { kind: 'seat-change', seat: 0, captain: { name: 'Zoë', level: null } };
  const { value } = read(makeRecordFile({ header, entries: [...entries.slice(0, 2), renamed, ...more] }));
  expect([value.header.seats[0].name, value.entries.slice(2)]).toEqual(['Ann', [renamed, ...more]]);
});

it.each([
  ...Object.entries(savedAs),
  [
    'typed by hand',
    (text) => text.replaceAll(' fires ', ':  Fire at ').replace('"classic"', '"Classic"').replace('A1-A5', 'a1 - a5'),
  ],
])('reads a file %s', (_, save) => {
  expect(read(save(FILE))).toEqual(read(FILE));
});

it.each([
  ['"1 fires B1"', '"2 fires B1"', 'Move 3, "2 fires B1", is illegal. It is not your turn.'],
  ['"1 fires B1"', '"1 fires K1"', 'K1 is off the board'],
  ['"1 fires B1"', '"1 dances"', 'is not a move'],
  ['"1 fires B1"', '"1 scans B1"', 'no scans'],
  ['C3-F3', 'A3-D3', 'Move 1'],
  ['"classic"', '"chess"', '"rules" must be classic'],
  ['"version": 1', '"version": 3', 'a newer Nightfleet'],
  ['"name": "Ann"', '"name": "Ann", "salt": "00"', '"fingerprint"'],
])('refuses %s turned into %s', (from, to, reason) => {
  expect(read(FILE.replace(from, to)).message).toContain(reason);
});

describe('nightfleet check', () => {
  function pledged(salt) {
    const { header, entries } = wonIn(18);
    const fingerprint = createHash('sha256')
      .update(pledgedText(entries[1].layout, header.rules, 'ab'.repeat(16)))
      .digest('hex');
    return scratchFile(
      makeRecordFile({ header, entries: entries.with(1, { ...entries[1], pledge: { salt, fingerprint } }) }),
    );
  }

  it('verifies a record and prints its final boards', () => {
    const { stdout } = nightfleet('check', pledged('ab'.repeat(16)));
    expect(stdout).toContain('37 legal moves\nWinner: Ann\nFair play: the fleet matches');
    expect(stdout).toContain(
      'Hard AI, 17 missiles fired\n   A B C D E F G H I J\n 1 X M . . . . . . . .\n 2 X . . . . . . X X X',
    );
  });

  it('refuses a fleet that does not match its fingerprint', () => {
    expect(nightfleet('check', pledged('cd'.repeat(16)))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('does not match'),
    });
  });
});

describe('the review', () => {
  it("sets a salvo's weaker shots against the best squares that it left out", () => {
    const ratings = rateShots(Float64Array.of(0.1, 0.5, 0.45, 0.3), cells('A1 B1 B2'), { width: 2, height: 2 });
    expect(ratings.map(({ chance, bestChance, grade }) => [chance, bestChance, grade])).toEqual([
      [0.5, 0.5, 'best'],
      [0.3, 0.3, 'best'],
      [0.1, 0.45, 'poor'],
    ]);
  });

  it('finds more skill in Hard than in Easy, and no luck in either over several games', () => {
    const { rules } = wonIn(18).header;
    const reviews = [1, 2, 3]
      .map((seed) => playGame({ rules, levels: ['hard', 'easy'], seed }).record)
      .map((record) => [0, 1].map((seat) => reviewGame(record, seat)));
    expect(reviews.map(([hard, easy]) => [hard.skill > 0.9, easy.skill < 0.6])).toEqual(Array(3).fill([true, true]));
    expect(Math.abs(reviews.flat().reduce((sum, { luck }) => sum + luck, 0) / 6)).toBeLessThan(2.5);
  });
});
