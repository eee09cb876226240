// The rules editor and gallery: names, islands, and work that must not be lost.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rulesName } from '../../src/core/rules/naming';
import { PRESETS } from '../../src/core/rules/presets';
import { Headless, memoryBackend } from '../support/headless';

async function gallery(storage) {
  const game = await Headless.start({ storage, speed: 'instant' });
  await game.choose('New game', 'Rules');
  return game;
}

async function editing(storage) {
  const game = await gallery(storage);
  await game.choose('Custom');
  return game;
}

async function set(game, entry, ...answers) {
  await game.choose(entry);
  for (const answer of answers) await game.type(answer);
  await game.ready();
}

async function importing(game, name, fleet = [2]) {
  game.upload = JSON.stringify({ name, sea: ['....', '....'], fleet });
  await game.choose('Import');
  await game.ready();
}

async function edit(game, label) {
  await game.ready();
  await game.moveTo(label);
  await game.press('Space');
}

const names = (game) => game.engine.maps.list.map(({ rules }) => rules.name);
const drafts = async (storage) => (await gallery(storage)).entries.filter((entry) => entry.startsWith('Draft'));

it.each([['E5 J5'], ['J5']])('Remove all also removes what a smaller sea hides of the islands %s', async (islands) => {
  const game = await editing();
  await game.choose('Islands');
  for (const square of islands.split(' ')) await game.point('The sea', square, 'grab');
  await game.press('Backspace');
  await set(game, 'Width', '8');
  await game.choose('Islands');
  await game.press('KeyC');
  await game.choose('Remove all');
  await game.press('Backspace');
  await set(game, 'Width', '10');
  expect(game.entry('Islands')).toBe('Islands: 0');
});

it('a double press of Space in the gallery saves nothing, and Space saves once there is a change', async () => {
  const game = await gallery();
  await game.press('Space', 'Space');
  expect([await game.ready(), names(game)]).toEqual(['RuleEditor', []]);
  await game.press('ArrowRight', 'Space');
  expect([await game.ready(), names(game)]).toEqual(['PlayerSelect', ['Custom']]);
});

describe('a name', () => {
  it.each(['Classic', 'sea  BATTLE', 'Ladder', rulesName(PRESETS['ladder-2']), 'Sal\u200bvo', 'GROSSE BUCHT'])(
    'that is taken is refused in the editor: %s',
    async (name) => {
      const game = await gallery();
      await importing(game, 'Große Bucht');
      await game.choose('Custom');
      await set(game, 'Name', name);
      expect([game.screen, game.status]).toEqual(['NameEntry', expect.stringContaining('Another rule set is called')]);
    },
  );

  it('that is taken gets a number at an import, and the same file is not added twice', async () => {
    const game = await gallery();
    await importing(game, 'classic');
    expect(game.status).toContain('Imported as classic 2, since the name classic is taken.');
    const long = 'x'.repeat(60);
    for (const [name, size] of [
      ['classic', 2],
      ['Reef', 2],
      ['REEF', 3],
      ['REEF', 3],
      [long, 2],
      [long, 3],
      [long, 3],
    ])
      await importing(game, name, [size]);
    expect(names(game)).toEqual(['classic 2', 'Reef', 'REEF 2', `${'x'.repeat(58)} 2`, long]);
  });

  it('that another tab took meanwhile gets a number', async () => {
    const first = await editing();
    const second = await editing(first.storage);
    for (const game of [first, second]) await set(game, 'Save and use');
    expect([names(second), second.status]).toEqual([
      ['Custom', 'Custom 2'],
      expect.stringContaining('Custom 2 is saved'),
    ]);
  });

  it('that clashes in storage still opens, and is saved as it is', async () => {
    const stored = (width) => ({
      version: 1,
      rules: { ...PRESETS.classic, name: 'Classic', sea: { width, height: 9, islands: [] } },
    });
    const game = await gallery(memoryBackend({ 'map/a': stored(7), 'map/b': stored(8) }));
    await edit(game, 'Classic, 8×9');
    await set(game, 'Height', '6');
    await set(game, 'Save and use');
    expect(names(game)).toEqual(['Classic', 'Classic']);
    await game.choose('One player', 'Easy');
    expect(game.outline.boards[0].sea).toMatchObject({ width: 8, height: 6 });
  });
});

describe('a draft', () => {
  it('survives reloads whole, even if its fleet does not fit, and goes when it is saved', async () => {
    const first = await editing();
    await first.choose('Islands');
    await first.point('The sea', 'J5', 'grab');
    await first.press('Backspace');
    await set(first, 'Name', 'Reef');
    await set(first, 'Width', '2');
    await set(first, 'Height', '2');
    expect(await drafts(first.storage)).toEqual(['Draft: Reef, 2×2 · 5 ships']);

    const second = await editing(first.storage);
    await set(second, 'Width', '10');
    const third = await gallery(first.storage);
    await third.choose('Draft: Reef');
    await set(third, 'Height', '5');
    expect(third.entries).toEqual(expect.arrayContaining(['Width: 10', 'Islands: 1', 'Name: Reef']));
    await set(third, 'Save and use');
    expect([names(third), await drafts(first.storage)]).toEqual([['Reef'], []]);
  });

  it('stays when it is only looked at or other rules are edited, and goes when it is discarded', async () => {
    const first = await editing();
    await set(first, 'Width', '12');
    const game = await editing(first.storage);
    await game.press('Space', 'Backspace');
    await edit(game, 'Salvo');
    await game.press('ArrowRight', 'Backspace');
    await set(game, 'Discard');
    expect([names(game), await drafts(game.storage)]).toEqual([[], ['Draft: Custom, 12×10 · 5 ships']]);
    await game.choose('Draft', 'Discard the draft');
    await set(game, 'Discard');
    expect([game.entry('Draft'), await drafts(game.storage)]).toEqual([undefined, []]);
  });

  it('of a saved rule set takes its place', async () => {
    const first = await gallery();
    await importing(first, 'Reef');
    await edit(first, 'Reef');
    await set(first, 'Width', '7');
    const game = await gallery(first.storage);
    await edit(game, 'Reef');
    await set(game, 'Save and use');
    expect(game.engine.maps.list).toMatchObject([{ rules: { name: 'Reef', sea: { width: 7 } } }]);
  });

  it("in one tab never overwrites another tab's, nor what that tab saved", async () => {
    const first = await gallery();
    await importing(first, 'Reef');
    const second = await gallery(first.storage);
    for (const game of [first, second]) await edit(game, 'Reef');
    await set(first, 'Width', '7');
    await set(second, 'Width', '9');
    expect(await drafts(first.storage)).toHaveLength(2);
    for (const game of [first, second]) await set(game, 'Save and use');
    expect(second.engine.maps.list.map(({ rules }) => `${rules.name}: ${rules.sea.width}`)).toEqual([
      'Reef: 7',
      'Reef 2: 9',
    ]);
  });

  it('opens as version 1 stored it', async () => {
    const game = await editing(memoryBackend(JSON.parse(readFileSync('test/fixtures/stored-map-draft-v1.json'))));
    expect(game.entries).toEqual(expect.arrayContaining(['Width: 12', 'Islands: 1', 'Name: Reef']));
  });
});

it('Fleet from sizes asks before it replaces a ship that was named', async () => {
  const game = await editing();
  await game.choose('Fleet', 'Carrier');
  await set(game, 'Name', 'Nautilus');
  await game.press('Backspace');
  await game.choose('Fleet from sizes');
  expect(game.outline.notes).toEqual(['You would lose Nautilus 5.']);
  await game.choose('Replace');
  for (const answer of ['1', '2']) await game.type(answer);
  expect(game.entries.slice(2)).toEqual(['Destroyer 2']);
});

it('lists a stored rule set that has no name as Custom', async () => {
  const { id: _id, ...rules } = PRESETS.skirmish;
  const game = await gallery(memoryBackend({ 'map/1': { version: 2, rules: { ...rules, name: ' ' } } }));
  expect(names(game)).toEqual(['Custom']);
});
