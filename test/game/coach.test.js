// What the coach and the Admiral say of salvos, scans and the Admiral's memory.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ENEMY, Headless } from '../support/headless';

const start = (options) => Headless.start({ speed: 'instant', ...options });
const notes = (game) => game.outline.notes.join(' ');

async function watching(file) {
  const game = await start();
  game.upload = file;
  await game.choose('Settings', 'Import a game');
  await game.ready();
  return game;
}

/** In a replay: the summary for the captain in view. */
async function summary(game) {
  await game.press('KeyR');
  await game.ready();
  const said = { notes: notes(game), entries: game.entries };
  await game.press('Backspace');
  return said;
}

async function costliestAfter(rules, fleet, ...turns) {
  const moves = [`1 places ${fleet}`, `2 places ${fleet}`, ...turns, '2 resigns'];
  const game = await watching(JSON.stringify({ rules, captains: ['Ann', 'Bo'], starter: 1, moves }));
  return (await summary(game)).entries.map((entry) => /Shot (\d+): (\w+).* (\w+) offered/.exec(entry).slice(1));
}

it('after a salvo, offers only squares that it left out, and numbers its shots as they were fired', async () => {
  const costliest = await costliestAfter('salvo', 'A3-E3 A5-D5 A7-C7 A9-C9 H1-I1', '1 fires A1 J10 E6 F5 F6');
  expect(costliest.map(([number, cell]) => `${number} ${cell}`).sort()).toEqual(['1 A1', '2 J10']);
  const offered = costliest.map(([, , better]) => better);
  expect(offered).toContain('E5');
  expect(offered.filter((square) => ['E6', 'F5', 'F6'].includes(square))).toEqual([]);
});

it('counts scans and time-outs in the number of a shot', async () => {
  const turns = ['1 scans H8', '2 fires J1', '1 times out J5', '2 fires J2', '1 fires A1'];
  const [costliest] = await costliestAfter('stealth', 'A3-E3 A5-D5 A7-C7 A9-C9 H1', ...turns);
  expect(costliest.slice(0, 2)).toEqual(['3', 'A1']);
});

describe("the Admiral's memory", () => {
  async function place(game, layout) {
    await game.choose('New game', 'One player', 'Admiral');
    await game.press('KeyC', 'KeyT');
    for (const berth of layout.split(' ')) await game.type(berth);
    await game.press('Enter');
  }

  /** Gives the Admiral's word, and goes back to Welcome. */
  async function finish(game) {
    await game.playOut();
    const { remark } = game.engine.screen;
    while (game.screen !== 'Welcome') await game.press('Enter').then(() => game.ready());
    return remark;
  }

  async function afterSkirmishes(...layouts) {
    const game = await start();
    await game.pickRules('Skirmish');
    const words = [];
    for (const layout of layouts) words.push(await place(game, layout).then(() => finish(game)));
    return { game, words };
  }

  async function forget(game) {
    await game.choose('New game', 'One player', 'Make it forget', 'Make it forget');
    await game.press('Escape');
  }

  /** Opens the nth newest replay on the Admiral's side. */
  async function watchAdmiral(game, place) {
    await game.choose('Records', 'Replays');
    await game.press(...Array(place).fill('ArrowDown'), 'Enter', 'Tab');
    await game.ready();
  }

  it('is told of on the winner splash whenever it was in play', async () => {
    const { words } = await afterSkirmishes('A1-C1 D3-D4', 'A1-C1 D3-D4', 'B2-B4 C2-D2');
    expect(words).toEqual([
      expect.stringContaining('The Admiral has noticed no habit of yours yet.'),
      expect.stringContaining('The Admiral remembered this very layout.'),
      expect.stringContaining('The Admiral remembered 2 earlier fleets of yours.'),
    ]);
    expect(words.slice(1).join()).not.toContain('no habit');
  });

  it('is not called luck, also after it has forgotten, after a reload and in an export', async () => {
    const played = (await afterSkirmishes('A1-C1 D3-D4', 'A1-C1 D3-D4')).game;
    await forget(played);
    const game = await start({ storage: played.storage });
    await watchAdmiral(game, 0);
    expect(notes(game)).toMatch(/Not rated: \w+ next, aimed from memory\./);
    const admirals = await summary(game);
    expect(admirals.notes).toMatch(
      /^The Admiral remembered 1 fleet of Player 1's\..* With no memory, the Admiral would/,
    );
    expect(admirals.notes).not.toMatch(/Luck|Skill/);
    expect(admirals.entries).toEqual(['Its shots are not rated']);

    await game.press('Escape');
    await game.choose('Export');
    const imported = await watching(Object.values(game.downloads)[0]);
    expect((await summary(imported)).notes).toMatch(/^Skill: .* With no memory, .* The Admiral remembered 1 fleet/);
    await imported.press('Tab');
    expect(await summary(imported)).toEqual(admirals);
  });

  it('is not claimed for a game in which it had none', async () => {
    const { game } = await afterSkirmishes('A1-C1 D3-D4', 'A1-C1 D3-D4');
    await watchAdmiral(game, 1);
    expect((await summary(game)).notes).toMatch(/^Skill: .* Luck: /);
  });

  it('is told of when it was forgotten in the middle of a game', async () => {
    const { game } = await afterSkirmishes('A1-C1 D3-D4');
    await place(game, 'B2-B4 C2-D2');
    await game.ready();
    await game.fireAt(game.squares(ENEMY, 'unknown')[0]);
    await game.press('Escape', 'Enter');
    await forget(game);
    await game.choose('Load game', 'One player');
    await game.press('Enter');
    expect(await finish(game)).toContain('remembered 1 earlier fleet of yours');
  });

  it.each([
    ['record-admiral-v1.json', "The Admiral may have remembered fleets of Player 1's: the record does not say."],
    ['record-v2.json', "The Admiral remembered 1 fleet of Player 1's."],
  ])('is read from %s', async (name, said) => {
    const game = await watching(readFileSync(`test/fixtures/${name}`));
    await game.press('Tab');
    const { notes: all } = await summary(game);
    expect([all.startsWith(said), all.includes('Luck')]).toEqual([true, false]);
  });
});
