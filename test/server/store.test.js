import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/core/lists';
import { RedisStore } from '../../src/server/store/redis-store';
import { SqliteStore } from '../../src/server/store/sqlite-store';
import { scratchFolder } from '../support/command';
import { scratchRedis, until } from '../support/wire';

const HOUR = 3_600_000;
const AWKWARD = 'line\nbreak "quoted" \\ 船 🚢';

/** Each gives a way to open the same store again and again. */
const PLACES = {
  SQLite: async () => {
    const folder = scratchFolder();
    return async (keepMs) => new SqliteStore(folder, keepMs, Date.now);
  },
  Redis: async () => {
    const { url } = await scratchRedis();
    return (keepMs) => RedisStore.open(url, keepMs);
  },
};

describe.each(Object.entries(PLACES))('the store on %s', (_, prepare) => {
  async function opened(keepMs = HOUR) {
    const place = await prepare();
    const open = async () => {
      const store = await place(keepMs);
      onTestFinished(() => store.close());
      return store;
    };
    return { store: await open(), open };
  }

  it('appends an entry only if it is the next', async () => {
    const { store } = await opened();
    const tries = [
      [1, 'early'],
      [0, 'a'],
      [0, 'again'],
      [2, 'gap'],
      [1, AWKWARD],
    ];
    const outcomes = await Promise.all(tries.map(([index, entry]) => store.append('log', index, entry)));
    expect(outcomes).toEqual([false, true, false, false, true]);
    expect(await Promise.all([0, 1, 2].map((from) => store.read('log', from)))).toEqual([
      ['a', AWKWARD],
      [AWKWARD],
      [],
    ]);
    expect(await store.read('other', 0)).toEqual([]);
  });

  it('keeps a long log in order, with one winner for each place', async () => {
    const { store } = await opened();
    const racers = range(300).flatMap((index) => ['a', 'b'].map((racer) => [index, `${racer}${index}`]));
    const won = await Promise.all(racers.map(([index, entry]) => store.append('log', index, entry)));
    const stored = await store.read('log', 0);
    expect(stored).toHaveLength(300);
    expect(stored).toEqual(racers.filter((_, racer) => won[racer]).map(([, entry]) => entry));
  });

  it('makes all the changes of a write or none', async () => {
    const { store } = await opened();
    const [a, b] = [
      { shelf: 'one', field: 'a' },
      { shelf: 'two', field: 'b' },
    ];
    const shelves = async () => [...(await store.list('one')), ...(await store.list('two'))];
    expect(await store.write([{ ...a, from: null, to: AWKWARD }])).toBe(true);
    for (const from of [null, 'other'])
      expect(
        await store.write([
          { ...b, to: '1' },
          { ...a, from, to: null },
        ]),
      ).toBe(false);
    expect(await shelves()).toEqual([['a', AWKWARD]]);
    expect(
      await store.write([
        { ...b, to: '1' },
        { ...a, from: AWKWARD, to: null },
      ]),
    ).toBe(true);
    expect(await shelves()).toEqual([['b', '1']]);
  });

  it('fails once closed, and has everything when opened again', async () => {
    const { store, open } = await opened();
    await store.append('log', 0, 'a');
    await store.write([{ shelf: 'shelf', field: 'a', to: '1' }]);
    await store.close();
    await expect(store.append('log', 1, 'b')).rejects.toThrow();
    const again = await open();
    expect([await again.read('log', 0), [...(await again.list('shelf'))]]).toEqual([['a'], [['a', '1']]]);
  });

  it('forgets what is no longer written to, and keeps whole what is', async () => {
    const { store } = await opened(700);
    await store.append('used', 0, 'first');
    await Promise.all(range(250).map((log) => store.append(`old${log}`, 0, 'a')));
    await store.write([{ shelf: 'old', field: 'a', to: '1' }]);
    let index = 1;
    await until(async () => {
      expect(await store.append('used', index++, 'more')).toBe(true);
      await store.sweep();
      expect([...(await store.list('old'))]).toEqual([]);
    });
    expect((await Promise.all(range(250).map((log) => store.read(`old${log}`, 0)))).flat()).toEqual([]);
    expect(await store.read('used', 0)).toHaveLength(index);
  });
});
