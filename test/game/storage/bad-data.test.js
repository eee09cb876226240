// Whatever is in storage, the game starts, and opens it or names why not. The seal's keys ship with the game, so
// the data under a seal is changed too, and sealed again.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseScoreFile } from '../../../src/game/career/score-file';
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

const isSealed = (part) => typeof part === 'string' && unseal(part).ok;
const opened = (data) => swapped(data, (part) => (isSealed(part) ? { underSeal: unseal(part).value } : undefined));
const closed = (data) =>
  swapped(data, (part) => (Object.hasOwn(Object(part), 'underSeal') ? seal(part.underSeal ?? null, IV) : undefined));

/** A step is Enter, an entry's label or an entry's place. Reads every screen, and gives whether all could be taken. */
async function follow(game, steps) {
  const read = async () => {
    await game.time.pass(400);
    await game.until(() => !game.engine.navigator.isWaiting);
    expect(JSON.stringify([game.glyphs, game.outline.heading, game.outline.notes])).not.toMatch(/undefined|NaN/);
  };
  for (const step of steps) {
    await read();
    if (step === 'Enter') await game.hit(step);
    else if (typeof step === 'number') await game.choose(game.entries[step]);
    else if (game.outline.menu && game.entry(step)) await game.choose(step);
    else return false;
  }
  await read();
  return true;
}

/** Starts the game on this data, and follows the steps. Gives the screen at their end, or `null` if one was missing. */
async function open(stored, steps, kiosk) {
  const game = await Headless.start({ storage: memoryBackend(stored), speed: 'instant', kiosk });
  const { saves, replays, scores, maps, captains } = game.engine;
  const results = [
    ...(await Promise.all(saves.ids.map((id) => saves.open(id)))),
    ...(await game.tickets()),
    ...(await replays.list()).map(openReplay),
    ...[scores, maps, captains].flatMap(({ unreadable }) => unreadable),
  ];
  results.forEach(expectValueOrNamedRefusal);
  return { isRefused: results.some(({ ok }) => !ok), screen: (await follow(game, steps)) ? game.screen : null };
}

const LOAD = ['Load game', ...Array(5).fill('Enter')];
/** In the list of rules, after the presets. A change can rename it. */
const STORED_MAP = 6;

it.each([
  ['save', LOAD, 'Battle'],
  ['party', LOAD, 'Battle'],
  ['voyage', LOAD, 'Battle'],
  ['ticket', ['Load game'], 'LoadGame'],
  ['ended-games', [], 'Welcome'],
  ['score', ['High scores'], 'Leaderboard'],
  ['logbook', ['Records', 'Replays', 'Enter', 'Enter'], 'Replay'],
  ['logbook', ['Records', 'Service record'], 'ServiceRecord'],
  ['logbook', ['New game', 'One player', 'Admiral'], 'Placement'],
  ['map', ['New game', 'Rules', STORED_MAP, 'One player', 'Enter', 'Enter'], 'Battle'],
  ['settings', ['New game', 'One player', 'Enter', 'Enter'], 'Battle'],
  ['controls', [], 'Welcome'],
  ['cabinet', ['Enter', 'Enter', 'Enter'], 'Battle'],
])('a changed %s, opened by %j', async (format, steps, goal) => {
  const valid = JSON.parse(readFileSync(`test/fixtures/stored-${format}-v1.json`));
  const kiosk = format === 'cabinet' ? {} : undefined;
  expect(await open(closed(opened(valid)), steps, kiosk)).toEqual({ isRefused: false, screen: goal });

  const changes = Object.entries(opened(valid)).map(([key, value]) =>
    mutatedData(value).map((bad) => ({ ...valid, [key]: closed(bad) })),
  );
  const screens = [];
  const check = async (stored) => {
    const { isRefused, screen } = await open(stored, steps, kiosk);
    screens.push(screen);
    // To storage, an empty value is the same as none.
    const isDeleted = Object.values(stored).some((value) => value === null || value === undefined);
    expect(screen !== null || isRefused || isDeleted, 'the data is gone, and no reason is given').toBe(true);
  };
  await holdsLater(fc.oneof(...changes), check, RUNS);
  expect(screens).toContain(goal);
});

it('a changed leaderboard.bin gives scores that its games bear out, or a reason', () => {
  const sealed = bytesToSealed(readFileSync('test/fixtures/leaderboard-v1.bin'));
  const resealed = mutatedData(unseal(sealed).value).map((data) => sealedToBytes(seal(data ?? null, IV)));
  const accepted = [];
  const check = (bytes) => {
    const scores = parseScoreFile(bytes);
    expectValueOrNamedRefusal(scores);
    accepted.push(...(scores.value?.scores ?? []));
  };
  holds(fc.oneof(resealed, fc.uint8Array()), check, 200);
  expect(new Set(accepted.map(({ missiles }) => missiles))).toEqual(new Set([30]));
});

it('changed sealed text is damaged, unless it still spells the same bytes', () => {
  const sealed = seal({ secret: 'B3' }, IV);
  const check = (text) => expect([{ secret: 'B3' }, 'damaged']).toContainEqual(unseal(text).value ?? unseal(text).code);
  holds(fc.oneof(mutatedText(sealed), fc.anything()), check, 300);
});
