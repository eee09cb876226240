// Whatever is in storage, the game starts, and opens it or names why not. The seal's keys ship with the game, so
// the data under a seal is changed too, and sealed again.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseScoreFile } from '../../../src/game/career/score-format';
import { openReplay } from '../../../src/game/career/replays';
import { bytesToSealed, seal, sealedToBytes, unseal } from '../../../src/game/storage/seal';
import { holds } from '../../support/arbitraries';
import { Headless, memoryBackend } from '../../support/headless';
import { expectValueOrNamedRefusal, holdsLater, mutatedData, mutatedText } from '../../support/mutations';

const IV = '0'.repeat(32);
const RUNS = Number(process.env.BAD_INPUT_RUNS ?? 40);

/** Goes through data, and replaces each part for which `swap` gives something. */
function swapped(value, swap) {
  const other = swap(value);
  if (other !== undefined || typeof value !== 'object' || value === null) return other ?? value;
  const entries = Object.entries(value).map(([key, part]) => [key, swapped(part, swap)]);
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

const opened = (data) => swapped(data, (part) => (unseal(part).ok ? { underSeal: unseal(part).value } : undefined));
const closed = (data) =>
  swapped(data, (part) => (Object.hasOwn(Object(part), 'underSeal') ? seal(part.underSeal ?? null, IV) : undefined));

/** Chooses each entry that is there, and presses Enter a few times after, reading every screen on the way. */
async function visit(game, labels) {
  const read = () =>
    expect(JSON.stringify([game.glyphs, game.outline.heading, game.outline.notes])).not.toMatch(/undefined|NaN/);
  for (const label of labels) {
    await game.time.pass(400);
    read();
    if (label === 'Enter') await game.hit(label);
    else if (game.outline.menu && game.entry(label)) await game.choose(label);
    else return;
  }
  await game.time.pass(400);
  read();
}

const LOAD = ['Load game', ...Array(5).fill('Enter')];

it.each([
  ['save', LOAD],
  ['party', LOAD],
  ['ticket', ['Load game']],
  ['ended-games', []],
  ['score', ['High scores', 'Enter']],
  ['logbook', ['Replays', 'Enter', 'Enter']],
  ['logbook', ['Service record']],
  ['logbook', ['New game', 'One player', 'Admiral']],
  ['map', ['New game', 'Rules', 'The Sound', 'One player', 'Enter', 'Enter']],
  ['settings', ['New game', 'One player', 'Enter', 'Enter']],
  ['controls', []],
  ['cabinet', ['Enter', 'Enter', 'Enter']],
])('a changed %s, opened by %j', async (format, labels) => {
  const valid = JSON.parse(readFileSync(`test/fixtures/stored-${format}-v1.json`));
  const changes = Object.entries(opened(valid)).map(([key, value]) =>
    mutatedData(value).map((bad) => ({ ...valid, [key]: closed(bad) })),
  );
  const check = async (stored) => {
    const kiosk = format === 'cabinet' ? {} : undefined;
    const game = await Headless.start({ storage: memoryBackend(stored), speed: 'instant', kiosk });
    const { saves, replays, scores, maps, captains } = game.engine;
    [
      ...(await Promise.all(saves.ids.map((id) => saves.open(id)))),
      ...(await game.tickets()),
      ...(await replays.list()).map(openReplay),
      ...[scores, maps, captains].flatMap(({ unreadable }) => unreadable),
    ].forEach(expectValueOrNamedRefusal);
    await visit(game, labels);
  };
  await holdsLater(fc.oneof(...changes), check, RUNS);
});

it('a changed leaderboard.bin gives scores that its games bear out, or a reason', () => {
  const sealed = bytesToSealed(readFileSync('test/fixtures/leaderboard-v1.bin'));
  const resealed = mutatedData(unseal(sealed).value).map((data) => sealedToBytes(seal(data ?? null, IV)));
  const check = (bytes) => {
    const scores = parseScoreFile(bytes);
    expectValueOrNamedRefusal(scores);
    for (const { missiles } of scores.value ?? []) expect(missiles).toBe(30);
  };
  holds(fc.oneof(resealed, fc.uint8Array()), check, 200);
});

it('changed sealed text is damaged, unless it still spells the same bytes', () => {
  const sealed = seal({ secret: 'B3' }, IV);
  const check = (text) => expect([{ secret: 'B3' }, 'damaged']).toContainEqual(unseal(text).value ?? unseal(text).code);
  holds(fc.oneof(mutatedText(sealed), fc.anything()), check, 300);
});
