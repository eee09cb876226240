// A voyage as a player meets it: the run, its save, its score, what it opens, and the cabinet's Continue.
import { describe, expect, it } from 'vitest';
import { exportScores, importScores } from '../../src/game/career/score-file';
import { openReplay } from '../../src/game/career/replays';
import { seal, unseal } from '../../src/game/storage/seal';
import { ENEMY, Headless, memoryBackend } from '../support/headless';
import { badges, fight, sailUntil, savedVoyage } from '../support/voyage';

const open = (options) => Headless.start({ speed: 'instant', seed: undefined, ...options });
const reloaded = ({ storage }, options) => open({ storage, ...options });
const seen = (game) => [game.screen, game.outline.heading, badges(game), game.outline.menu && game.entries];

async function setSail(options) {
  const game = await open(options);
  await game.choose('Voyage');
  await game.ready();
  return game;
}

/** With perfect aim a voyage is all but always won. Gives one that was, at its last screen. */
async function finished() {
  for (;;) {
    const game = await setSail();
    await sailUntil(game, ['NameEntry']);
    await game.type('Ann');
    await sailUntil(game, ['VoyageOver']);
    if (game.outline.heading === 'Voyage complete') return game;
  }
}

describe('a first voyage', () => {
  it('fires its first shot five presses from Welcome, and teaches by playing', async () => {
    const game = await open({ speed: 'normal' });
    await game.press('ArrowDown', 'Enter', 'Enter', 'Enter');
    await game.ready();
    expect([game.screen, game.status]).toEqual(['Battle', expect.stringContaining('Pick a square')]);
    await game.press('Enter');
    await game.ready();
    expect(game.outline.notes).toContain('1 missile fired');
  });

  it('shows two routes, each with its rival, sea, objective, hint and prize, and the harder pays more', async () => {
    const game = await setSail();
    expect(game.entries).toEqual([
      expect.stringMatching(
        /^\w+, Calmer route\. .+, \d×\d\. Battle: Sink every ship\. .+ Their fleet: .+ Prize: 400 points\.$/,
      ),
      expect.stringMatching(/Harder route.*Prize: 800 points\.$/),
    ]);
  });

  it('recalls the rival’s tell by name: while placing, once in the battle, and in the pause', async () => {
    const game = await setSail();
    const [, rival, clue] = /^(\w+),.* Clue: (.+?\.)/.exec(game.entries[0]);
    const tell = `${rival}: ${clue}`;
    await game.press('Enter');
    await game.ready();
    expect(game.engine.screen.explanation()).toContain(tell);
    await game.engine.settings.update(() => ({ tipsSeen: ['aim'] }));
    await game.press('Enter');
    await game.ready();
    expect(game.status).toContain(tell);
    await game.press('Enter');
    await game.ready();
    expect(game.status).not.toContain(tell);
    await game.press('Escape');
    expect(game.outline.notes).toContain(tell);
  });

  it('leaves nothing behind if no route is taken', async () => {
    const game = await setSail();
    await game.press('Backspace');
    expect([await game.ready(), [...game.storage.data.keys()]]).toEqual(['Welcome', []]);
  });

  it('after a win says what it earned and what the rival’s tell is, and offers three refits', async () => {
    const game = await setSail();
    await game.press('Enter');
    await fight(game);
    expect(game.status).toMatch(/\+[\d,]+ points.*400 prize.*Reserve \d+.*is in the logbook/);
    expect(badges(game)).toContain('Fair play');
    await game.press('Enter');
    expect([await game.ready(), game.entries.length]).toEqual(['Refit', 3]);
  });

  it('after a loss costs two ships more, earns no refit, and goes on', async () => {
    let game;
    do {
      game = await setSail();
      await game.press('Enter');
      await fight(game, false);
    } while (game.outline.heading !== 'Defeat');
    expect(game.status).toContain('Reserve 7 (3 lost, 2 for the retreat).');
    await game.press('Enter');
    expect([await game.ready(), game.outline.heading, badges(game)]).toEqual([
      'Chart',
      'Battle 2 of 7',
      'Reserve 7 | 0 points',
    ]);
  });
});

it('the reserve on show falls with each ship that is lost', async () => {
  const game = await open({ query: { voyage: 'losses' } });
  await game.press('Enter');
  await fight(game, false, 0);
  const afloat = () => game.outline.lists[1].label;
  while (afloat().includes('3')) await fight(game, false, 1);
  expect([afloat(), badges(game)]).toEqual([expect.stringContaining('2'), 'Sink 3 ships | Reserve 11']);
});

describe('the save', () => {
  it('brings back every screen after a reload, with no choice and no shot taken back', async () => {
    let game = await setSail();
    await game.press('ArrowRight', 'Enter');
    const screens = new Set();
    for (let step = 0; step < 12; step++) {
      if (game.screen === 'Splash') await game.press('Enter');
      await game.ready();
      const before = [seen(game), game.board(ENEMY) && game.cells(ENEMY)];
      game = await reloaded(game);
      await game.choose('Continue');
      await game.ready();
      expect([seen(game), game.board(ENEMY) && game.cells(ENEMY)]).toEqual(before);
      screens.add(game.screen);
      if (game.screen === 'Battle') await fight(game, true, 4);
      else await game.press('Enter');
      await game.ready();
    }
    expect([...screens].sort()).toEqual(['Battle', 'Chart', 'Placement', 'Refit']);
  });

  it('gives the rival the same fleet and the same shots whenever it is loaded', async () => {
    const game = await setSail();
    await game.press('Enter');
    await fight(game, false, 2);
    const copy = await reloaded({ storage: memoryBackend(Object.fromEntries(game.storage.data)) });
    await copy.choose('Continue');
    for (const tab of [game, copy]) await fight(tab, false, 3);
    expect((await savedVoyage(copy)).record).toEqual((await savedVoyage(game)).record);
  });

  it('does not let a second tab take another refit', async () => {
    const game = await setSail();
    await sailUntil(game, ['Refit']);
    const other = await reloaded(game);
    await other.choose('Continue');
    await other.ready();
    await game.press('Enter');
    await game.ready();
    await other.press('ArrowRight', 'Enter');
    expect([await other.ready(), other.status]).toEqual(['Welcome', expect.stringContaining('another tab')]);
  });

  it('is kept by Save and quit on the chart, and offered in the harbour and in Load game', async () => {
    const game = await setSail();
    await sailUntil(game, ['Refit']);
    await game.press('Enter', 'Escape');
    expect(game.entries).toContain('Your refits');
    await game.choose('Save and quit', 'Load game');
    await game.ready();
    expect(game.entries[0]).toMatch(/^Voyage, /);
    await game.press('Escape');
    await game.choose('Voyage', 'Continue the voyage');
    expect(await game.ready()).toBe('Chart');
  });

  it('is refused, and left alone, if its choices were never on offer', async () => {
    const game = await setSail();
    await sailUntil(game, ['Refit']);
    await game.press('Enter');
    await game.ready();
    const [key, save] = [...game.storage.data].find(([name]) => name.startsWith('save/'));
    const head = unseal(save.head).value;
    head.voyage.choices.at(-1).refit = 'death-ray';
    game.storage.data.set(key, { ...save, head: seal(head, '0'.repeat(32)) });
    const later = await reloaded(game);
    await later.choose('Continue');
    expect([await later.ready(), later.status, later.storage.data.has(key)]).toEqual([
      'Welcome',
      expect.stringContaining('not on offer'),
      true,
    ]);
  });
});

describe('the end', () => {
  it('shows the route and the points, keeps every battle as a replay, and opens a rank and the captains', async () => {
    const game = await finished();
    const { notes, lists, link } = game.outline;
    expect([notes[0], notes[1], link]).toEqual([
      expect.stringMatching(/^[\d,]+ points$/),
      expect.stringMatching(/Number 1 in the top ten.*New rank, Lieutenant/),
      expect.stringMatching(/\?voyage=[\da-f]{10}$/),
    ]);
    expect(lists[0].items.at(-1)).toMatch(/^Battle 7: beat Tusk/);
    const replays = await game.engine.replays.list();
    expect(replays.map((replay) => openReplay(replay).ok)).toEqual(lists[0].items.map(() => true));
    expect([game.engine.saves.ids, game.engine.captains.list]).toEqual([[], []]);

    await game.press('Enter');
    expect([await game.ready(), badges(game)]).toEqual(['Chart', 'Reserve 12 | 0 points | Lieutenant']);

    const later = await reloaded(game);
    await later.choose('Voyage', 'Top ten');
    expect(later.outline.lists[0].items).toEqual([expect.stringContaining(`1. Ann, ${notes[0]}, Ensign, finished`)]);
    await later.press('Enter');
    await later.choose('Medals');
    expect(later.entry('Home port')).not.toContain('Not yet');
    await later.press('Backspace');
    await later.choose('Captain', 'Set sail');
    await later.press('Enter');
    await later.ready();
    expect((await savedVoyage(later)).record.header.seats[0]).toMatchObject({ name: 'Ann', character: 'tusk' });
  });

  it('has a row in the CSV, with its points', async () => {
    const game = await reloaded(await finished());
    await game.choose('Settings', 'Export scores as CSV');
    const [{ points }] = game.engine.scores.voyages.topTen;
    expect(game.downloads['leaderboard.csv'].split('\r\n').slice(1)).toEqual([
      expect.stringMatching(new RegExp(`^Voyage,Computer,1,Ann,,,[\\d-]{10},${points}$`)),
      '',
    ]);
  });

  it('has a score that travels in the sealed file, is cleared with the others, and is refused once altered', async () => {
    const game = await finished();
    const other = await open();
    await importScores(other.engine, exportScores(game.engine));
    expect(other.engine.scores.voyages.topTen).toEqual(game.engine.scores.voyages.topTen);
    await other.engine.scores.clear();
    expect(other.engine.scores.voyages.topTen).toEqual([]);

    const [key, sealed] = [...game.storage.data].find(([name]) => name.startsWith('voyage-score/'));
    const claim = unseal(sealed).value;
    claim.battles[3].header.seats[1].forces.fleet[0].length = 1;
    game.storage.data.set(key, seal(claim, '0'.repeat(32)));
    const later = await reloaded(game);
    expect([later.engine.scores.voyages.topTen, later.status]).toEqual([
      [],
      expect.stringContaining('not the one that its route led to'),
    ]);
  });
});

describe('a shared seed', () => {
  it('gives the same chart by link and by typing, in any letter case', async () => {
    const linked = await open({ query: { voyage: ' AB12 ' } });
    await linked.ready();
    const typed = await open({
      storage: memoryBackend({
        voyages: { version: 1, latest: 'x', beaten: [], topRank: 1, rank: 1, captain: 'inky' },
      }),
    });
    await typed.choose('Voyage', 'Sail a seed');
    await typed.type('  ');
    expect(typed.status).toContain('at least one letter');
    await typed.type('ab12');
    await typed.ready();
    expect(seen(typed)).toEqual(seen(linked));
    expect(linked.screen).toBe('Chart');
  });

  it('scores nothing and opens nothing', async () => {
    const game = await open({ query: { voyage: 'ab12', rank: '3', captain: 'Pip' } });
    await sailUntil(game, ['VoyageOver']);
    expect([game.outline.notes[1], game.outline.link]).toEqual([
      'A voyage from a given seed does not score.',
      'http://static.test/?voyage=ab12&rank=3&captain=pip',
    ]);
    expect(game.storage.data.get('voyages')).toMatchObject({ beaten: [], topRank: 1 });
    expect(game.storage.data.has('medals')).toBe(false);
  });

  it.each([
    [{ rank: '6' }, 'ranks go from 1 to 5'],
    [{ captain: '<b>' }, 'captain is "<b>"'],
  ])('with %j is refused, and says why', async (query, words) => {
    const game = await open({ query: { voyage: 'a', ...query } });
    expect([await game.ready(), game.status]).toEqual(['Welcome', expect.stringContaining(words)]);
  });
});

describe('on a cabinet', () => {
  const [START, COIN] = ['Digit1', 'Digit5'];
  const till = (game) => game.storage.data.get('till');
  async function cabinet(storage = memoryBackend({ operator: { version: 1, price: 1 } })) {
    const game = await open({ storage, kiosk: {} });
    game.confirm = 'ControlLeft';
    await game.ready();
    return game;
  }

  /** One credit, one win for its points, and then losses until the reserve is gone. */
  async function sunk() {
    const game = await cabinet();
    await game.press(COIN, START, START);
    await sailUntil(game, ['Refit']);
    await sailUntil(game, ['Continue'], false);
    return game;
  }

  it('Continue? counts down from ten, and then the score is signed and leads Attract', async () => {
    const game = await sunk();
    expect([game.outline.notes[0], game.entries[0], till(game).credits]).toEqual(['10', 'Continue, Insert coin', 0]);
    await game.press(START);
    await game.time.pass(8500);
    expect([game.outline.notes[0], game.status]).toEqual(['2', expect.stringContaining('Insert 1 more coin')]);
    await game.time.pass(2000);
    expect([await game.ready(), till(game).kept]).toEqual(['Dials', {}]);
    await game.until(() => game.screen === 'Attract');
    expect(game.outline.notes[0]).toMatch(/^Can you beat [\d,]+ points\?$/);
  });

  it('a coin starts the count again, and its credit refills the reserve and restarts the points', async () => {
    const game = await sunk();
    await game.time.pass(8000);
    await game.press(COIN);
    await game.time.pass(8000);
    await game.press(START);
    await game.ready();
    expect([badges(game), till(game).plays]).toEqual(['Reserve 12 | 0 points | 0 credits', 2]);
  });

  it('a power cut loses neither the credit nor the run, before the continue or after it', async () => {
    let game = await sunk();
    await game.press(COIN);
    await game.ready();
    game = await cabinet(game.storage);
    expect([game.screen, till(game).credits]).toEqual(['Continue', 1]);
    await game.press(START);
    await game.ready();
    const before = seen(game);
    game = await cabinet(game.storage);
    expect([seen(game), till(game).credits]).toEqual([before, 0]);
  });

  it('the chart is free to look at, and the first route takes the credit', async () => {
    const game = await cabinet();
    await game.press(COIN, START, START);
    expect([await game.ready(), till(game).credits]).toEqual(['Chart', 1]);
    await game.press(START);
    expect([await game.ready(), till(game).credits]).toEqual(['Placement', 0]);
  });
});
