import { afterEach, expect, it, vi } from 'vitest';
import { localDate, msToMidnight } from '../../../src/core/daily/dates';
import { mergeDays } from '../../../src/core/daily/day';
import { streaksOf } from '../../../src/core/daily/streak';

afterEach(() => vi.unstubAllEnvs());

const march = (day) => `2027-03-${String(day).padStart(2, '0')}`;
const played = (day, { isWon = true, at = day, ...more } = {}) => [
  march(day),
  {
    begunOn: march(day),
    offset: 0,
    moves: [1],
    misses: 0,
    pencil: [],
    changes: 1,
    result: { isWon, at, moves: 1 },
    ...more,
  },
];
const streaks = (days, today, offset = 0) =>
  Object.values(streaksOf(Object.fromEntries(days), { date: march(today), offset }));

it.each([
  ['lasts while today’s sea waits', [played(1), played(2)], 3, [2, 2]],
  ['ends with a day left out', [played(1), played(2)], 4, [0, 2]],
  ['ends with a lost day', [played(1), played(2), played(3, { isWon: false })], 3, [0, 2]],
  ['starts again after one', [played(1), played(2), played(3, { isWon: false }), played(4)], 4, [1, 2]],
  ['is not mended by a past day', [played(1), played(2, { begunOn: march(3) }), played(3)], 3, [1, 1]],
  ['survives a day lost under a clock set ahead', [played(1), played(2), played(20, { isWon: false })], 3, [2, 2]],
  ['survives a day won under a clock set ahead', [played(1), played(2), played(20)], 3, [2, 2]],
  ['survives a day won under a clock set back', [played(1), played(10), played(11)], 12, [2, 2]],
  ['survives a flight west into yesterday', [played(1), played(2), played(3)], 2, [3, 3]],
])('a streak %s', (_, days, today, expected) => {
  expect(streaks(days, today)).toEqual(expected);
});

it('a streak bridges the date that a flight across the date line skips', () => {
  const before = [played(1, { offset: -480 }), played(2, { offset: -480 })];
  expect([streaks(before, 4, 660), streaks([...before, played(4, { offset: 660 })], 4, 660)]).toEqual([
    [2, 2],
    [3, 3],
  ]);
});

it('of two results for one day the earlier stands, any result stands over none, and no miss is taken back', () => {
  const [lost, won, begun] = [{ isWon: false, at: 5 }, { at: 6 }, { result: null, moves: [1, 2] }].map((how) =>
    Object.fromEntries([played(1, how)]),
  );
  const missed = Object.fromEntries([played(1, { result: null, misses: 1 })]);
  for (const [standing, other] of [
    [missed, begun],
    [lost, won],
    [won, begun],
  ])
    expect([mergeDays(standing, other), mergeDays(other, standing)]).toEqual([standing, standing]);
});

it.each([
  ['Europe/Berlin', '2027-03-27T23:00Z', '2027-03-28', 23],
  ['Europe/Berlin', '2027-10-30T22:00Z', '2027-10-31', 25],
  ['America/Santiago', '2027-09-04T04:00Z', '2027-09-04', 24],
  ['Pacific/Kiritimati', '2027-01-01T10:00Z', '2027-01-02', 24],
])('in %s at %s the date is %s, and it lasts %i hours', (zone, moment, date, hours) => {
  vi.stubEnv('TZ', zone);
  const ms = Date.parse(moment);
  expect([localDate(ms), msToMidnight(ms) / 3_600_000]).toEqual([date, hours]);
});
