import { describe, expect, it, vi } from 'vitest';
import { isRude } from '../../src/game/venues/cabinet/initials';
import { ENEMY, Headless, memoryBackend, OWN } from '../support/headless';
import { playRound } from '../support/party';
import { wonIn } from '../support/records';

const [A, B, START, COIN, SERVICE] = ['ControlLeft', 'AltLeft', 'Digit1', 'Digit5', 'F2'];
const DAY = 24 * 3_600_000;

async function cabinet(
  operator = {},
  { storage = memoryBackend({ operator: { version: 1, ...operator } }), ...options } = {},
) {
  const game = await Headless.start({
    storage,
    kiosk: { skipsPin: false },
    speed: 'instant',
    seed: undefined,
    ...options,
  });
  await game.ready();
  return game;
}
const powerCut = ({ storage }) => cabinet({}, { storage });
const badges = (game) => game.engine.badges.map((badge) => badge.text).join(' | ');
const till = (game) => game.storage.data.get('till');

async function solo(game) {
  await game.press(START, 'ArrowDown', A, A, A);
  await game.ready();
}

/** Up to the initials. */
async function winSkirmish(game) {
  await game.press(START);
  await game.moveTo('Rules');
  await game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await game.choose('Two players');
  const fleets = {};
  for (const [name, key] of [
    ['Player 2', A],
    ['Player 1', 'KeyA'],
  ]) {
    await game.press(key);
    fleets[name] = game.squares(OWN, 'ship');
    await game.press(key);
  }
  while ((await game.ready()) === 'Battle') {
    const name = game.outline.heading.split("'")[0];
    const target = game.squares(ENEMY, 'unknown').find((square) => fleets[name].includes(square));
    const [key, right, down] = name === 'Player 1' ? [A, 'ArrowRight', 'ArrowDown'] : ['KeyA', 'KeyG', 'KeyF'];
    for (let step = 0; game.cursor !== target; step++) await game.hit(step % 5 === 4 ? down : right);
    await game.hit(key);
  }
}

it('with no Voyage on offer, Attract dares the public to beat the top score, or a usual one until there is any', async () => {
  const game = await cabinet({ withheld: ['voyage'] });
  expect(game.outline.notes.slice(0, 2)).toEqual([
    'Can you beat 45 missiles?',
    expect.stringContaining('Hard usually'),
  ]);
  for (const missiles of [33, 30]) await game.engine.scores.enter(wonIn(missiles), game.time.date(), `A${missiles}`);
  expect(game.outline.notes.slice(0, 2)).toEqual(['Can you beat 30 missiles?', expect.stringContaining('A30')]);
});

it('each demo starts six seconds after the title, and sinks a ship within three more', async () => {
  const game = await cabinet();
  const stage = () => game.engine.screen.stage;
  for (let demo = 0; demo < 6; demo++) {
    await game.until(() => stage().name === 'Attract');
    const titleAt = game.time.now();
    await game.until(() => stage().name === 'Battle');
    expect(game.time.now() - titleAt).toBeLessThanOrEqual(6000);
    await game.until(() => stage().playback.beat?.kind === 'sinking');
    expect(game.time.now() - titleAt).toBeLessThanOrEqual(9000);
  }
});

it('Attract goes round the title, demos, a chart, the scores and how to play, and leaves nothing running', async () => {
  const game = await cabinet();
  await vi.dynamicImportSettled();
  await game.engine.scores.enter(wonIn(30), game.time.date());
  const acts = [];
  while (acts.length < 8) {
    const { name } = game.engine.screen.stage;
    if (name !== acts.at(-1)) acts.push(name);
    expect(game.screen).toBe('Attract');
    await game.time.pass(500);
  }
  expect(acts).toEqual(['Attract', 'Battle', 'Chart', 'Leaderboard', 'Attract', 'Battle', 'HowToPlay', 'Attract']);
  await game.press('Digit2');
  expect([game.entries, game.time.tasks.size]).toEqual([
    ['Voyage', 'One player', 'Two players (hotseat)', 'Party', 'Rules: Classic'],
    1,
  ]);
});

describe('Start', () => {
  it('starts a game from every menu, pauses it, and resumes it', async () => {
    const game = await cabinet();
    const screens = [];
    for (const key of [START, START, START, A, START, START]) {
      await game.press(key);
      screens.push(await game.ready());
    }
    expect(screens).toEqual(['PlayerSelect', 'Chart', 'Placement', 'Battle', 'Splash', 'Battle']);
  });

  it('starts on a pad too, while Escape still goes back', async () => {
    const game = await cabinet();
    game.plug(0);
    await game.pressPad(0, 9, 13, 9);
    expect(game.screen).toBe('Difficulty');
    await game.press('Escape');
    expect(game.screen).toBe('Attract');
  });

  it.each([
    ['in time', [A], 'PlayerSetup'],
    ['late', [START, START, START], 'GameSetup'],
    ['later still', [START, START, START, START], 'MapPool'],
  ])('lets player 2 join a party %s, and take their own seat after a power cut', async (_, first, screen) => {
    const game = await cabinet();
    await game.press(START);
    await game.choose('Party');
    await game.press(...first);
    expect(await game.ready()).toBe(screen);
    await game.press('Digit2', 'KeyA', START);
    expect(game.entries.slice(0, 2)).toEqual([
      'Captain 1: Inky, Keyboard, Ready!',
      'Captain 2: Tusk, Station 2, Ready!',
    ]);
    await game.until(() => game.screen === 'GameSetup');
    await game.press(START, START);
    await game.ready();

    const later = await powerCut(game);
    await later.press('Digit2', 'Digit2');
    expect(later.entries.slice(0, 2)).toEqual(['Captain 1: Inky, Waiting', 'Captain 2: Tusk, Station 2, Ready!']);
    await later.press(START, START);
    expect(await later.ready()).toBe('Battle');
  });
});

describe('credits', () => {
  it('are asked for each person, and a rematch is a game', async () => {
    const game = await cabinet({ price: 2 });
    expect(game.outline.notes).toContain('Insert coin');
    await game.press(COIN, 'Digit6', COIN, START);
    await game.choose('Two players');
    expect([game.screen, game.status]).toEqual(['PlayerSelect', 'Insert 1 more coin to play.']);
    await game.press(COIN, B);
    await winSkirmish(game);
    await game.choose('Rematch');
    expect([game.status, badges(game)]).toEqual(['Insert 4 more coins to play.', '0 credits']);
    await game.press(COIN, COIN, COIN, COIN);
    await game.choose('Rematch');
    await game.press(START);
    expect([await game.ready(), till(game).plays]).toEqual(['Leaderboard', 1]);
    await game.press(A);
    await game.ready();
    expect([game.outline.heading, till(game)]).toMatchObject(['Pass to Player 1', { credits: 0, coins: 8, plays: 2 }]);
  });

  it('are never taken without a game, whenever the power is cut', async () => {
    const game = await cabinet({ price: 1 });
    const states = [];
    const { setItem } = game.storage;
    game.storage.setItem = (key, value) =>
      setItem(key, value).then(() => states.push(structuredClone([...game.storage.data])));
    await game.press(COIN, COIN);
    await solo(game);
    await game.fireAt('A1');
    await game.ready();
    const outcomes = new Set();
    for (const state of states.slice(1)) {
      const after = await powerCut({ storage: memoryBackend(Object.fromEntries(state)) });
      outcomes.add(`${badges(after).match(/\d credit/)} ${after.screen}`);
    }
    expect([...outcomes].sort()).toEqual(['1 credit Battle', '1 credit Placement', '2 credit Attract']);
  });

  it('come back if the game brings the page down again and again', async () => {
    let game = await cabinet({ price: 1 });
    await game.press(COIN);
    await solo(game);
    const screens = [];
    for (let crash = 0; crash < 4; crash++) screens.push((game = await powerCut(game)).screen);
    expect([screens, badges(game)]).toEqual([['Battle', 'Battle', 'Battle', 'Attract'], '1 credit']);
  });

  it('buy a party for those who joined, no longer than the operator allows', async () => {
    const game = await cabinet({ price: 1, partyRounds: 1, partyMinutes: 2 });
    await game.press(COIN, START);
    await game.choose('Party');
    await game.ready();
    expect(badges(game)).toContain('Price: 1');
    await game.press(A, A, 'KeyA');
    expect([game.engine.badges[0], game.engine.feedback.notice]).toEqual([
      { text: 'Price: 2', tone: 'warning' },
      'Insert 1 more coin to play.',
    ]);
    await game.press('KeyA');
    await game.until(() => game.screen === 'GameSetup');
    for (const row of ['Time limit', 'Rounds']) await game.moveTo(row).then(() => game.press('ArrowRight'));
    expect([game.entry('Time'), game.entry('Rounds')]).toEqual(['Time limit: 2 min', 'Rounds: 1']);
    await game.press(A, A);
    expect(game.status).toContain('Insert 1 more coin');
    await game.press(COIN, A);
    expect([await game.ready(), till(game).credits]).toEqual(['RoundIntro', 0]);
    expect((await powerCut(game)).outline.heading).toBe('Take your seats');
  });

  it('that drop while the game is loading are kept', async () => {
    const storage = memoryBackend({ operator: { version: 1, price: 1 } });
    const game = await cabinet({}, { storage, whileLoading: (loading) => loading.keyDown(COIN) });
    expect(till(game)).toMatchObject({ credits: 1, coins: 1 });
  });

  it('from a newer version are left alone', async () => {
    const storage = memoryBackend({ till: { version: 2, coins: 'many' } });
    const game = await cabinet({}, { storage });
    await game.press(COIN);
    expect([till(game), game.status]).toEqual([
      { version: 2, coins: 'many' },
      expect.stringContaining('newer version'),
    ]);
  });
});

describe('initials', () => {
  async function atInitials() {
    const game = await cabinet();
    await winSkirmish(game);
    await game.press(A);
    await game.ready();
    return game;
  }
  const spell = (game, word) =>
    game.press(...[...word].flatMap((letter) => [...Array(letter.charCodeAt(0) - 65).fill('ArrowUp'), A]));

  it('are turned by stick, refused if rude, and stand as they are when time is up', async () => {
    const game = await atInitials();
    await spell(game, 'ASS');
    expect([game.screen, game.status]).toEqual(['Dials', 'Not those, please. Try other initials.']);
    await game.press('ArrowUp', 'ArrowUp');
    await game.time.pass(25_000);
    expect([game.screen, game.outline.notes]).toEqual([
      'Leaderboard',
      ['All time: Skirmish, against people', 'CSS is number 1.'],
    ]);
    expect(game.outline.lists[0].items[0]).toContain('against a friend');
    await game.press(A);
    expect(game.screen).toBe('Attract');
    await game.until(() => game.engine.screen.stage.name === 'Leaderboard');
    expect(game.outline.lists[0].items[0]).toContain('against a friend');
  });

  it('that are rude when time is up are blanked', async () => {
    const game = await atInitials();
    await spell(game, 'KKK');
    await game.time.pass(25_000);
    expect(game.engine.scores.tables[0].scores[0].name).toBe('---');
  });

  it('stay anonymous for a winner who walks off before them, or loses the power', async () => {
    const game = await cabinet();
    const names = (page) => page.engine.scores.tables[0].scores.map((score) => score.name);
    await winSkirmish(game);
    const cut = await powerCut({ storage: memoryBackend(Object.fromEntries(game.storage.data)) });
    await game.time.pass(30_000);
    expect([game.screen, names(game), names(cut)]).toEqual(['Attract', ['---'], ['---']]);
  });

  it('are not made up for a winner who asks for a rematch and walks off, and no game is charged', async () => {
    const game = await cabinet({ price: 1 });
    await game.press(COIN, COIN, COIN, COIN);
    await winSkirmish(game);
    await game.press('ArrowRight', A);
    expect(await game.ready()).toBe('Dials');
    await game.time.pass(120_000);
    expect([game.screen, game.engine.scores.tables[0].scores[0].name]).toEqual(['Attract', '---']);
    expect(till(game)).toMatchObject({ credits: 2, plays: 1 });
  });

  it.each([
    ['A55', true],
    ['FVK', true],
    ['VAG', true],
    ['S3X', true],
    ['ANN', false],
    ['EVA', false],
  ])('%s is rude: %s', (word, rude) => {
    expect(isRude(word)).toBe(rude);
  });
});

it("today's top ten takes a score that all time's does not, and drops it the next day", async () => {
  const game = await cabinet();
  const { scores } = game.engine;
  for (let missiles = 20; missiles < 30; missiles++) await scores.enter(wonIn(missiles), game.time.date() - DAY);
  expect((await scores.enter(wonIn(50), game.time.date())).value).toMatchObject({ rank: 1, isTodays: true });
  const rows = (page) => page.engine.scores.shownTables.map((table) => [table.span, table.scores.length]);
  expect(rows(await powerCut(game))).toEqual([
    ['today', 1],
    ['all-time', 10],
  ]);
  game.time.skew += DAY;
  expect(rows(game)).toEqual([['all-time', 10]]);
  await scores.enter(wonIn(60), game.time.date());
  expect([...game.storage.data.keys()].filter((key) => /game-[56]0/.test(key))).toEqual(['score/game-60']);
});

describe('players who walk away', () => {
  it('from a menu are given 30 s, and the next inherits nothing', async () => {
    const game = await cabinet();
    await game.press(START, 'ArrowUp', 'ArrowRight');
    await game.time.pass(29_900);
    expect(game.entry('Rules')).toBe('Rules: Arsenal');
    await game.time.pass(100);
    expect(game.screen).toBe('Attract');
    for (let player = 0; player < 2; player++) {
      await solo(game);
      expect([game.board(ENEMY).sea.width, game.squares(OWN, 'ship').length >= 16, game.status]).toEqual([
        10,
        true,
        expect.stringContaining('Pick a square'),
      ]);
      await game.press(START);
      expect(game.entries).toEqual(['Resume', 'Leave']);
      await game.choose('Leave', 'Leave');
    }
    expect(game.storage.data.has('settings')).toBe(false);
  });

  it('from a game have their turns fired by the clock, and are counted out after 180 s', async () => {
    const game = await cabinet();
    await solo(game);
    await game.time.pass(165_000);
    expect([game.squares(ENEMY, 'unknown').length, badges(game)]).toEqual([
      95,
      expect.stringContaining('Still there? Ending in 0:15'),
    ]);
    await game.press('ArrowUp');
    await game.time.pass(179_000);
    expect(game.screen).toBe('Battle');
    await game.time.pass(1000);
    expect([game.screen, badges(game), till(game).kept]).toEqual(['Attract', '', {}]);
  });

  it('from a party end it too', async () => {
    const game = await cabinet();
    await game.press(START);
    await game.choose('Party');
    await game.press(A, A, A, A, A, A);
    await playRound(game);
    await game.time.pass(180_000);
    expect([game.screen, till(game).kept]).toEqual(['Attract', {}]);
  });
});

describe('players who nudge a stick and make no move', () => {
  async function nudge(game, seconds) {
    for (let spent = 0; spent < seconds; spent += 10) {
      await game.hit('ArrowUp', 'ArrowDown');
      await game.time.pass(10_000);
    }
  }
  const party = async (game) => {
    await game.press(START);
    await game.choose('Party');
    await game.press(A, A, A, A, A, A);
  };

  it.each([
    ['a paused duel', (game) => solo(game).then(() => game.press(START)), 'Splash'],
    ['a fleet that is never placed', (game) => game.press(START, A, A), 'Placement'],
    ['a paused party', (game) => party(game).then(() => game.press(START)), 'Splash'],
  ])('hold %s for five minutes, with a warning', async (_, begin, screen) => {
    const game = await cabinet({ price: 1 });
    await game.press(COIN);
    await begin(game);
    await nudge(game, 280);
    expect([game.screen, badges(game)]).toEqual([screen, expect.stringMatching(/Play on! Ending in 0:(1\d|20)/)]);
    await nudge(game, 20);
    expect([game.screen, till(game).kept]).toEqual(['Attract', {}]);
  });

  it('have five minutes again after a move', async () => {
    const game = await cabinet();
    await solo(game);
    await game.press(START);
    await nudge(game, 280);
    await game.press(A, A);
    await game.ready();
    expect(badges(game)).not.toContain('Ending');
    await game.press(START);
    await nudge(game, 280);
    expect(game.outline.heading).toBe('Paused');
  });

  it('are not charged with the time that the operator takes', async () => {
    const game = await cabinet();
    await solo(game);
    await game.press(SERVICE);
    await nudge(game, 400);
    await game.press(SERVICE);
    await game.time.pass(1000);
    expect(game.screen).toBe('Battle');
  });
});

describe('the credits on show', () => {
  const party = async (game) => {
    await game.press(START);
    await game.choose('Party');
    while ((await game.ready()) !== 'RoundIntro') await game.press(A);
  };

  it.each([
    ['a voyage', (game) => game.press(START, A, A), 4],
    ['one player', (game) => game.press(START, 'ArrowDown', A, A), 4],
    ['two players', (game) => game.press(START, 'ArrowDown', 'ArrowDown', A), 2],
    ['a party', party, 4],
    ['a rematch', (game) => winSkirmish(game).then(() => game.press('ArrowRight', A, START, A)), 2, 10],
  ])('drop as %s is paid for, and a coin adds one', async (_, begin, left, coins = 6) => {
    const game = await cabinet({ price: 2 });
    await game.press(...Array(coins).fill(COIN));
    await begin(game);
    await game.ready();
    expect(badges(game)).toContain(`${left} credits`);
    await game.press(COIN);
    expect(badges(game)).toContain(`${left + 1} credits`);
  });
});

describe('time', () => {
  it.each([60, -60])('is not changed when the system clock steps %i minutes', async (minutes) => {
    const game = await cabinet();
    await solo(game);
    game.time.skew += minutes * 60_000;
    await game.time.pass(29_000);
    expect([game.screen, game.squares(ENEMY, 'unknown').length]).toEqual(['Battle', 100]);
    await game.time.pass(152_000);
    expect(game.screen).toBe('Attract');
  });

  it('is booked from touch to touch, without a long gap or the wait for a player who has gone', async () => {
    const game = await cabinet();
    await solo(game);
    for (const gap of [10, 20, 150, 10]) {
      await game.time.pass(gap * 1000);
      await game.hit('ArrowUp');
    }
    await game.time.pass(200_000);
    expect([game.screen, Math.round(till(game).playedMs / 5000) * 5]).toEqual(['Attract', 40]);
  });
});

describe('the operator', () => {
  it('is asked for a PIN with the first price, which a double press does not remove, and which is not stored', async () => {
    const game = await cabinet();
    await game.press(SERVICE, 'ArrowRight');
    expect(game.outline.heading).toBe('Choose a PIN');
    await game.press(START);
    expect(game.status).toContain('Anybody would guess 0000');
    await game.press(B);
    expect(game.entry('Price')).toBe('Price: Free play');
    await game.press('ArrowRight', 'ArrowDown', A, 'ArrowDown', A, 'ArrowDown', A, 'ArrowDown', A);
    await game.hit(A);
    await game.choose('PIN');
    await game.press(A);
    expect([game.entry('Price'), game.entry('PIN')]).toEqual(['Price: 1 credit', 'PIN: On']);
    expect(JSON.stringify(game.storage.data.get('operator'))).not.toContain('9999');
    await game.choose('PIN', 'Remove');
    expect(game.entry('PIN')).toBe('PIN: Off');
  });

  it('of a cabinet that has a price and no PIN is asked for one, unless they removed it', async () => {
    const game = await cabinet({ price: 2 });
    await game.press(SERVICE);
    expect(game.outline.heading).toBe('Choose a PIN');
    await game.press('ArrowUp', START);
    await game.choose('PIN', 'Remove');
    await game.press(SERVICE, SERVICE);
    expect(game.screen).toBe('Operator');
  });

  it('keeps a PIN that was stored in clear, and it is no longer there', async () => {
    const game = await cabinet({ pin: '1000' });
    expect(game.storage.data.get('operator')).not.toHaveProperty('pin');
    await game.press(SERVICE, START, 'ArrowUp');
    expect(game.screen).toBe('Dials');
    await game.press(START);
    expect(game.screen).toBe('Operator');
  });

  it('is locked out for a minute from the third wrong try', async () => {
    const game = await cabinet({ pin: '1000', menuSeconds: 120 });
    await game.press(SERVICE, START);
    await game.time.pass(50_000);
    await game.press(START, START, 'ArrowUp');
    await game.time.pass(59_000);
    await game.press(START);
    expect(game.screen).toBe('Dials');
    await game.time.pass(1000);
    await game.press(START);
    expect(game.screen).toBe('Operator');
  });

  it('sets a PIN, which then guards the menu and locks after three wrong tries', async () => {
    let game = await cabinet();
    await game.press(SERVICE);
    await game.choose('PIN');
    await game.press('ArrowUp', A, A, A, A, SERVICE);
    game = await powerCut(game);
    await game.press(SERVICE, START, START, START, 'ArrowUp', START);
    expect([game.screen, game.status]).toEqual(['Dials', 'Too many wrong tries. Wait a minute.']);
    await game.time.pass(60_000);
    await game.press(SERVICE, 'ArrowUp', START);
    expect(game.screen).toBe('Operator');
  });

  it('chooses what is on offer, but never nothing', async () => {
    const game = await cabinet();
    await game.press(SERVICE);
    await game.choose('On offer', 'Voyage', 'One player', 'Party', 'Two players');
    expect(game.status).toContain('At least one');
    await game.choose('Classic');
    await game.press(SERVICE, START);
    expect(game.entries).toEqual(['Two players (hotseat)', 'Rules: Arsenal']);
  });

  it('silences Attract, and nothing else', async () => {
    const game = await cabinet({ hasAttractSound: false, musicVolume: 20 });
    expect(game.engine.settings.current).toMatchObject({ muted: true, musicVolume: 20 });
    await game.press(START);
    expect(game.engine.settings.current.muted).toBe(false);
  });

  it('tests the inputs without dropping coins, and wires a coin slot to a pad', async () => {
    const game = await cabinet({ price: 1 });
    game.plug(0);
    await game.press(SERVICE, B);
    await game.choose('Input test');
    await game.press(COIN, 'KeyQ', 'KeyP');
    expect(game.entries).toEqual(['P: not used', 'Q: Rotate, scan, arsenal, player 2', '5: Coin, player 1']);
    await game.press(SERVICE);
    await game.choose('Rebind', 'Coin, player 1');
    await game.time.pass(400);
    await game.pressPad(0, 8, 8);
    await game.press(COIN, B);
    await game.choose('Bookkeeping');
    expect(game.entries.slice(0, 4)).toEqual(['Coins: 1', 'Plays: 0', 'Mean game time: 0:00', 'Credits now: 1']);
  });

  it('who walks away from the menu costs an interrupted game nothing', async () => {
    const game = await cabinet();
    await solo(game);
    await game.press(SERVICE);
    await game.time.pass(310_000);
    expect([game.squares(ENEMY, 'unknown').length, game.glyphs]).toEqual([
      100,
      ['← ↑ → ↓ Aim', 'Button 1 Fire at E5', 'Start Pause'],
    ]);
  });
});
