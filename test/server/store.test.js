import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/core/lists';
import { RedisStore } from '../../src/server/store/redis-store';
import { SqliteStore } from '../../src/server/store/sqlite-store';
import { scratchFolder } from '../support/command';
import { scratchRedis } from '../support/wire';

const noLog = () => {};
const AWKWARD = 'line\nbreak "quoted" \\ 船 🚢';

/** Each gives a way to open the same store again and again. */
const PLACES = {
  SQLite: async () => {
    const folder = scratchFolder();
    return () => SqliteStore.open(folder, 0, noLog);
  },
  Redis: async () => {
    const { url } = await scratchRedis();
    return () => RedisStore.open(url, false, noLog);
  },
};

describe.each(Object.entries(PLACES))('the store on %s', (_, prepare) => {
  async function opened() {
    const place = await prepare();
    const open = async () => {
      const store = await place();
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

  it('says which logs are due, and forgets one with its shelves only if it has not grown', async () => {
    const { store } = await opened();
    await Promise.all([store.append('soon', 0, 'a', 10), store.append('late', 0, 'a', 20)]);
    await store.write(['mine', 'other'].map((shelf) => ({ shelf, field: 'a', to: '1' })));
    expect([await store.due(9), await store.due(10)]).toEqual([[], ['soon']]);
    await store.postpone('soon', 30);
    expect(await store.due(20)).toEqual(['late']);
    await store.append('late', 1, 'b');
    expect([await store.forget('late', 1, ['mine']), await store.read('late', 0)]).toEqual([false, ['a', 'b']]);
    expect([await store.forget('late', 2, ['mine']), await store.read('late', 0)]).toEqual([true, []]);
    expect([await store.due(30), (await store.list('mine')).size, (await store.list('other')).size]).toEqual([
      ['soon'],
      0,
      1,
    ]);
  });
});
