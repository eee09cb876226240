// A profile travels between devices as one file, and merges with what is there.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makeProfileFile, PROFILE_NAME } from '../../../src/game/career/profile-file';
import { savedAs } from '../../support/command';
import { shoot } from '../../support/daily';
import { faultyStorage, keysIn } from '../../support/faulty-storage';
import { ENEMY, Headless, memoryBackend } from '../../support/headless';
import { badges } from '../../support/voyage';

const stored = (...formats) =>
  Object.assign({}, ...formats.map((format) => JSON.parse(readFileSync(`test/fixtures/stored-${format}.json`))));
const visit = (storage, date = '2027-01-06T12:00') =>
  Headless.start({ storage, speed: 'instant', seed: undefined, date });
const contents = ({ data }) => Object.fromEntries([...data].filter(([key]) => key !== 'save-times'));

async function exported(storage) {
  const game = await visit(storage);
  await game.choose('Settings', 'Export profile');
  await game.ready();
  return Buffer.from(game.downloads[PROFILE_NAME]).toString();
}

async function imported(file, storage = memoryBackend()) {
  const game = await visit(storage);
  game.upload = file;
  await game.choose('Settings', 'Import profile');
  await game.until(() => /merged|Nothing was/.test(game.status));
  await game.ready();
  return game;
}

const carry = async (from, to) => imported(await exported(from), to);

async function playGame(storage) {
  const game = await visit(storage);
  await game.pickRules('Skirmish');
  await game.startSolo();
  await game.playOut();
}

async function winDaily(storage, date) {
  const game = await visit(storage, `${date}T12:00`);
  await game.choose('Daily');
  await shoot(game, date);
}

/** Goes on with the last save, or starts a game. Gives how many squares were open when it was left. */
async function fire(storage, shots) {
  const game = await visit(storage);
  await (game.entry('Continue') ? game.choose('Continue') : game.startSolo());
  for (let shot = 0; (await game.ready()) === 'Battle' && shot < shots; shot++)
    await game.fireAt(game.squares(ENEMY, 'unknown')[0]);
  return game.screen === 'Battle' && game.squares(ENEMY, 'unknown').length;
}

describe('a profile', () => {
  it('carries every kind of entry, but for online seats and a cabinet’s own', async () => {
    const formats = readdirSync('test/fixtures').flatMap((name) => /^stored-(.*)\.json$/.exec(name)?.[1] ?? []);
    const here = memoryBackend(stored(...formats));
    const { storage } = await carry(here);
    const kindOf = (key) => key.split('/')[0];
    const behind = [...here.data.keys()].filter((key) => !storage.data.has(key)).map(kindOf);
    expect(new Set(behind)).toEqual(new Set(['online', 'operator', 'till']));
  });

  it('loses nothing on either side and counts nothing twice, however often it travels', async () => {
    const [phone, desk] = [memoryBackend(stored('career-v2', 'voyage-v1')), memoryBackend(stored('save-v1'))];
    await playGame(phone);
    await winDaily(phone, '2027-01-04');
    await carry(phone, desk);
    for (const device of [phone, desk]) await playGame(device);
    await winDaily(desk, '2027-01-05');
    await carry(phone, desk);
    await carry(desk, phone);

    const [onPhone, onDesk] = [await visit(phone), await visit(desk)];
    const history = async ({ engine: { captains, replays, scores, maps, saves } }) => ({
      games: captains.list.map(({ name, tallies }) => [name, Object.values(tallies).map(({ games }) => games)]),
      replays: (await replays.list()).length,
      counts: [scores.tables.length, maps.list.length, saves.ids.length],
    });
    expect(await history(onPhone)).toEqual(await history(onDesk));
    expect((await history(onDesk)).games).toEqual([
      ['Ann', [1]],
      ['Player 1', [3]],
    ]);
    expect([badges(onPhone), badges(onDesk)]).toEqual(Array(2).fill(expect.stringContaining('Streak: 2 days')));

    const before = [contents(phone), contents(desk)];
    for (const [from, to] of [
      [phone, desk],
      [phone, desk],
      [desk, phone],
      [desk, desk],
    ])
      await carry(from, to);
    expect([contents(phone), contents(desk)]).toEqual(before);
  });

  it('keeps both of two rule sets that have one name', async () => {
    const [phone, desk] = [await visit(), await visit()];
    await phone.importMap({ sea: Array(8).fill('.'.repeat(8)), fleet: [2] });
    await desk.importMap({ sea: Array(9).fill('.'.repeat(9)), fleet: [2] });
    await carry(phone.storage, desk.storage);
    const { engine } = await carry(phone.storage, desk.storage);
    expect(engine.maps.list.map(({ rules }) => rules.sea.width).sort()).toEqual([8, 9]);
  });
});

describe('a saved game', () => {
  it('goes forward with an import, and never back', async () => {
    const [phone, desk] = [memoryBackend(), memoryBackend()];
    await fire(phone, 2);
    const early = await exported(phone);
    await imported(early, desk);
    expect(await fire(desk, 3)).toBe(95);
    await imported(early, desk);
    await carry(desk, phone);
    expect([await fire(desk, 0), await fire(phone, 0)]).toEqual([95, 95]);
  });

  it('that has ended on one device does not come back from the other, and ends there too', async () => {
    const [phone, desk] = [memoryBackend(), memoryBackend()];
    await fire(phone, 2);
    await carry(phone, desk);
    await fire(desk, Infinity);
    await carry(phone, desk);
    await carry(desk, phone);
    for (const device of [phone, desk])
      expect([keysIn(device, 'save/'), keysIn(device, 'replay/').length]).toEqual([[], 1]);
  });
});

describe('a profile file', () => {
  const file = readFileSync('test/fixtures/profile-v1.json', 'utf8');
  const entries = JSON.parse(file).entries;
  const withEntry = (key, value) => makeProfileFile(new Map([...entries, [key, value]]));

  it.each([
    ['written', (text) => text],
    ['laid out by an editor', (text) => JSON.stringify(JSON.parse(text), null, 2)],
    ...Object.entries(savedAs),
  ])('of version 1 opens whole as %s', async (_, save) => {
    const { storage } = await imported(save(file));
    expect([...storage.data.keys()]).toEqual(expect.arrayContaining(entries.map(([key]) => key)));
  });

  it.each([
    ['cut short', file.slice(0, -200), 'not a Nightfleet profile'],
    ['changed', file.replace('"isWon":true', '"isWon":false'), 'changed or damaged'],
    ['of a newer version', JSON.stringify({ ...JSON.parse(file), version: 2 }), 'newer version'],
    ['with a newer entry', withEntry('medals', { version: 99 }), 'newer version'],
    ['with a new kind of entry', withEntry('trophy/1', { version: 1 }), 'newer version'],
    ['with a damaged entry', withEntry('save/x', 7), 'damaged'],
    ['that is a map', readFileSync('test/fixtures/map-v1.json'), 'not a Nightfleet profile'],
    ['that is empty', '', 'empty'],
    ['nested without end', '['.repeat(200_000), 'not a Nightfleet profile'],
  ])('%s is refused whole', async (_, bad, reason) => {
    const game = await imported(bad);
    expect([game.status, game.storage.data.size]).toEqual([expect.stringContaining(reason), 0]);
  });

  it('is not written from storage that answers only in part, and says when it is not all stored', async () => {
    const storage = faultyStorage(stored('career-v2'));
    const game = await visit(storage);
    storage.fail('UnknownError', (method, key) => method === 'getItem' && key.startsWith('replay/'));
    await game.choose('Settings', 'Export profile');
    await game.until(() => game.status.includes('not exported'));
    expect(game.downloads).toEqual({});
    storage.fail('QuotaExceededError', (method) => method === 'setItem');
    expect((await imported(file, storage)).status).toContain('Keep the file');
  });
});
