import { describe, expect, it, vi } from 'vitest';
import { faultyStorage, keysIn, snapshot } from '../../support/faulty-storage';
import { ENEMY, Headless, memoryBackend } from '../../support/headless';
import { wonIn } from '../../support/records';

const start = (options) => Headless.start({ speed: 'instant', ...options });
const badges = (game) => game.engine.badges.map((badge) => badge.text);
const fired = (game) => 100 - game.squares(ENEMY, 'unknown').length;
const games = (game) => game.engine.captains.list.flatMap(({ tallies }) => Object.values(tallies).map((t) => t.games));

async function underWay(options) {
  const game = await start({ storage: faultyStorage(), ...options });
  await game.startSolo();
  await game.fireAt('A1');
  await game.ready();
  return game;
}

async function mended(game) {
  game.storage.mend();
  await game.time.pass(2500);
  await game.ready();
}

async function playSkirmish(game) {
  await game.pickRules('Skirmish');
  await game.startSolo();
  await game.playOut();
  while ((await game.ready()) !== 'Welcome') await game.press('Enter');
}

describe.each([
  ['stalls', (storage) => storage.stall()],
  ['fails', (storage) => storage.fail('UnknownError')],
])('when storage %s', (_, upset) => {
  it('at the start, all that it holds is taken up once it answers, and the cursor stays', async () => {
    const { storage, engine } = await underWay();
    await engine.settings.update({ musicVolume: 10 });
    await engine.scores.enter(wonIn(30), 1);
    upset(storage);
    const game = await start({ storage });
    expect([game.entries[0], badges(game)]).toEqual(['New game', ['Waiting for storage']]);
    await game.press('KeyM');
    await mended(game);
    expect([game.entries.slice(0, 6), game.outline.menu.current.label, badges(game)]).toEqual([
      ['Continue, One player, Easy', 'New game', 'Voyage', 'Daily', 'Load game', 'High scores'],
      'New game',
      [],
    ]);
    for (const settings of [game.engine.settings.current, storage.data.get('settings')])
      expect(settings).toMatchObject({ musicVolume: 10, muted: true, tipsSeen: expect.arrayContaining(['aim']) });
  });

  it('in mid-battle, the moves are stored afterwards without another being made', async () => {
    const game = await underWay();
    upset(game.storage);
    for (const square of ['B2', 'C3', 'D4']) await game.fireAt(square);
    await game.ready();
    expect(badges(game)).toEqual(['Not stored yet']);
    await mended(game);
    expect([game.status, badges(game)]).toEqual([expect.stringContaining('Storage works again'), []]);
    const later = await start({ storage: game.storage });
    await later.choose('Continue');
    expect([await later.ready(), fired(later)]).toEqual(['Battle', 4]);
  });

  it('just after a save, Welcome still has Load game, and no list is passed off as whole', async () => {
    const game = await underWay();
    await game.engine.scores.enter(wonIn(30), 1);
    await game.engine.replays.import(wonIn(30), 1);
    await game.press('Escape', 'Enter');
    await game.ready();
    upset(game.storage);
    const refreshing = game.engine.refresh();
    await game.time.pass(3000);
    await refreshing;
    expect(game.entries).toEqual(expect.arrayContaining(['Load game', 'High scores']));
    await game.choose('Records', 'Replays');
    await game.ready();
    expect(game.outline.notes[0]).toContain('may be incomplete');
  });

  it('at the last shot, the game ends up in Replays and the service record once, and is no save', async () => {
    const game = await start({ storage: faultyStorage() });
    await game.pickRules('Skirmish');
    await game.startSolo();
    await game.ready();
    upset(game.storage);
    await game.playOut();
    expect(game.status).toContain('The replay is not stored');
    expect(game.status).toContain('The service record is not stored');
    await mended(game);
    const later = await start({ storage: game.storage });
    expect([keysIn(game.storage, 'save/'), keysIn(game.storage, 'replay/').length, games(later)]).toEqual([[], 1, [1]]);
  });

  it('a cabinet waits, and then has its price, its PIN and the coins that dropped meanwhile', async () => {
    const storage = faultyStorage({ operator: { version: 1, price: 2, pin: '1234' } });
    upset(storage);
    let screenMeanwhile;
    const game = await start({
      storage,
      kiosk: {},
      async whileLoading(page) {
        await vi.dynamicImportSettled();
        await page.hit('Digit5');
        await vi.waitUntil(async () => (await page.time.pass(60_000), badges(page).length));
        screenMeanwhile = page.screen;
        storage.mend();
        await page.time.pass(2500);
      },
    });
    await game.press('F2');
    expect([screenMeanwhile, badges(game), game.outline.heading]).toEqual(['Boot', ['1 credit'], 'Operator PIN']);
  });
});

it('wherever the page closes while a result is written, the game counts once and cannot be played on', async () => {
  const storage = faultyStorage();
  const game = await start({ storage, seed: undefined });
  await game.pickRules('Skirmish');
  await game.startSolo();
  const moments = [];
  storage.fail('', (method) => void (method !== 'getItem' && moments.push(snapshot(storage))));
  await game.playOut();
  const sinceResult = moments.slice(moments.findIndex((moment) => keysIn(moment, 'replay/').length) - 1);
  expect(sinceResult.length).toBeGreaterThan(3);
  for (const moment of sinceResult) {
    const later = await start({ storage: moment });
    if (later.entry('Continue')) {
      await later.choose('Continue');
      expect([await later.ready(), later.entries]).toEqual(['Splash', ['Continue', 'Rematch']]);
    }
    await later.ready();
    expect([keysIn(moment, 'save/'), keysIn(moment, 'replay/').length, games(later)]).toEqual([[], 1, [1]]);
  }
});

it('Quit asks first while something is only in memory', async () => {
  const game = await start({ storage: faultyStorage() });
  game.storage.fail('QuotaExceededError', (method) => method === 'setItem');
  await game.press('KeyM');
  await game.choose('Quit', 'Cancel');
  await mended(game);
  await game.choose('Quit');
  expect(game.screen).toBe('PoweredOff');
});

it('deleting goes ahead in full storage, and what was waiting for room follows', async () => {
  const { storage } = await underWay();
  const [old] = keysIn(storage, 'save/');
  storage.fail('QuotaExceededError', (method) => method === 'setItem' && storage.data.has(old));
  const game = await start({ storage });
  await game.press('KeyM');
  expect(game.status).toContain('is full');
  await game.choose('Load game');
  await game.press('Space');
  await game.choose('Delete');
  expect([await game.ready(), badges(game), storage.data.has(old)]).toEqual(['Welcome', [], false]);
  expect(storage.data.get('settings').muted).toBe(true);
});

describe('the spare', () => {
  it('keeps a visit on which the main storage would not open, and the next visit has both', async () => {
    const [storage, spare] = [faultyStorage(), memoryBackend()];
    const first = await start({ storage, spare });
    await first.engine.settings.update({ musicVolume: 10 });
    await playSkirmish(first);
    await first.startSolo('Hard');

    storage.fail('UnknownError');
    const second = await start({ storage, spare });
    expect(second.status).toContain('will not open');
    await playSkirmish(second);
    await second.press('KeyM');
    await second.startSolo('Medium');
    await second.press('Escape', 'Enter');
    expect([await second.ready(), second.status]).toEqual(['Welcome', 'Game saved.']);

    const stillFailing = await start({ storage, spare: snapshot(spare) });
    await stillFailing.choose('Load game');
    expect(stillFailing.entries).toEqual([expect.stringMatching(/^One player, Medium, \d/)]);

    const third = await start({ storage: snapshot(storage), spare });
    await third.choose('Load game');
    expect(third.entries.map((entry) => entry.split(', ')[1]).sort()).toEqual(['Hard', 'Medium']);
    expect([games(third), (await third.engine.replays.list()).length, spare.data.size]).toEqual([[2], 2, 0]);
    expect(third.engine.settings.current).toMatchObject({ musicVolume: 10, muted: true });
  });

  it('keeps what was taken away during an outage: a setting put back, and what the Admiral knew', async () => {
    const [storage, spare] = [faultyStorage(), memoryBackend()];
    const game = await start({ storage, spare });
    await playSkirmish(game);
    await game.press('KeyM');
    storage.fail('UnknownError');
    await game.press('KeyM');
    await game.engine.captains.forget('Player 1');
    await start({ storage, spare });
    const later = await start({ storage: snapshot(storage), spare });
    expect([later.engine.settings.current.muted, later.engine.captains.fleetsOf('Player 1'), games(later)]).toEqual([
      false,
      [],
      [1],
    ]);
  });

  it.each(['UnknownError', 'QuotaExceededError'])("keeps a cabinet's money right through a %s", async (error) => {
    const [storage, spare] = [faultyStorage({ operator: { version: 1, price: 2 } }), memoryBackend()];
    const game = await start({ storage, spare, kiosk: {} });
    const afterPowerCut = async () => {
      const later = await start({ storage: snapshot(storage), spare: snapshot(spare), kiosk: {} });
      return [await later.ready(), badges(later).at(-1)];
    };
    await game.press('Digit5', 'Digit5', 'Digit5');
    storage.fail(error, (method) => error === 'UnknownError' || method === 'setItem');
    await game.press('Digit5', 'Digit1', 'Enter', 'Enter');
    await game.ready();
    expect(await afterPowerCut()).toEqual(['Placement', '2 credits']);
    await game.press('Digit1', 'Digit1');
    await game.choose('Leave', 'Leave');
    await game.ready();
    expect(await afterPowerCut()).toEqual(['Attract', '2 credits']);
  });

  it('never takes a game back to an earlier move', async () => {
    const game = await underWay();
    const spare = memoryBackend(
      Object.fromEntries(keysIn(game.storage, 'save/').map((key) => [key, game.storage.data.get(key)])),
    );
    await game.fireAt('B2');
    await game.ready();
    const later = await start({ storage: game.storage, spare });
    await later.choose('Continue');
    expect([await later.ready(), fired(later)]).toEqual(['Battle', 2]);
  });

  it("adds a cabinet's coins to those in its till", async () => {
    const till = (coins) => ({
      version: 1,
      credits: coins,
      coins,
      plays: 0,
      playedMs: 0,
      paid: 0,
      restarts: 0,
      kept: {},
    });
    const game = await start({
      storage: memoryBackend({ till: till(2) }),
      spare: memoryBackend({ till: till(3) }),
      kiosk: {},
    });
    for (const state of [game.engine.venue.cabinet.till.state, game.storage.data.get('till')])
      expect(state).toMatchObject({ coins: 5, credits: 5 });
  });

  it('leaves both as they are if one is from a newer version', async () => {
    const [main, stray] = [{ version: 99 }, { version: 1, muted: true }];
    const spare = memoryBackend({ settings: stray });
    const game = await start({ storage: memoryBackend({ settings: main }), spare });
    await game.ready();
    expect([game.storage.data.get('settings'), spare.data.get('settings')]).toEqual([main, stray]);
  });
});

it('the browser is asked to keep the storage as soon as there is something in it', async () => {
  const game = await start();
  expect(game.isStorageKept).toBeUndefined();
  await game.startSolo();
  expect([game.isStorageKept, (await start({ storage: game.storage })).isStorageKept]).toEqual([true, true]);
});
