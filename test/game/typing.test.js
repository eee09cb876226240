// The field in which squares and ships are typed.
import { describe, expect, it } from 'vitest';
import { ENEMY, Headless, OWN } from '../support/headless';
import { partyOf } from '../support/party';

const fired = (game) => ['miss', 'hit', 'sunk'].flatMap((state) => game.squares(ENEMY, state)).sort();
const field = (game) => game.engine.screen.field;

/** Presses each character's key, and gives the field those that the game leaves to it. Does not wait for the game. */
async function keyIn(game, words) {
  for (const key of words) {
    const isTaken = game.keyDown(/\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`, { key });
    if (!isTaken) game.engine.dispatch({ kind: 'text', value: field(game).kept + key, device: 'keyboard' });
  }
  await game.hit('Enter');
}

async function typing(rules) {
  const game = await Headless.start();
  if (rules) await game.pickRules(rules);
  await game.startSolo();
  await game.press('KeyT');
  return game;
}

describe('in a battle', () => {
  it('it stays open from shot to shot and through a pause, says whose turn it is, and closes at Escape', async () => {
    const game = await typing();
    await keyIn(game, 'b3');
    await game.until(() => field(game).label === 'Enemy turn');
    await game.ready();
    await keyIn(game, 'h4');
    await game.ready();
    expect([game.screen, fired(game), field(game).label]).toEqual(['Battle', ['B3', 'H4'], 'Your turn']);
    game.engine.dispatch({ kind: 'button', button: 'pause', phase: 'down', device: 'pad-0' });
    await game.press('Backspace');
    expect(field(game).value).toBe('');
    await game.press('Escape');
    await game.fireAt('A1');
    expect([await game.ready(), field(game), fired(game).length]).toEqual(['Battle', null, 3]);
  });

  it('Enter during an animation skips it, and then gives what was typed', async () => {
    const game = await typing();
    await keyIn(game, 'b3');
    await keyIn(game, 'c4');
    await keyIn(game, 'd5');
    expect([game.status, field(game).value]).toEqual([expect.stringContaining('It is not your turn.'), 'd5']);
    await game.ready();
    expect([fired(game), field(game).value]).toEqual([['B3', 'C4'], 'd5']);
    await game.hit('Enter');
    await keyIn(game, 'b3');
    await game.ready();
    expect([game.status, field(game).value]).toEqual([expect.stringContaining('Already fired at B3'), 'b3']);
    await keyIn(game, 'e6');
    await game.hit('Enter');
    await game.ready();
    expect([fired(game), game.status.includes('Nothing was typed')]).toEqual([['B3', 'C4', 'D5', 'E6'], false]);
  });

  it.each([
    [undefined, 'B3 C4', 'This turn takes 1 shot, not 2.'],
    [undefined, 'scan', 'These rules have no scans.'],
    ['Stealth', 'scan', 'A scan takes one square, like "scan B3".'],
    ['Stealth', 'scan B3 C4', 'A scan takes one square, like "scan B3".'],
    ['Stealth', 'scan K1', 'K1 is off the board'],
    ['Stealth', 'scanE5', 'You: E5 scan:'],
    ['Stealth', 'е5 ѕсаn', 'You: E5 scan:'],
    ['Salvo', 'A1-B2', 'A1 and B2 are not in one row or one column.'],
    ['Salvo', 'A1-A6', 'only 5 shots'],
  ])('with the rules %s, "%s" is answered: %s', async (rules, typed, answer) => {
    const game = await typing(rules);
    await game.type(typed);
    await game.ready();
    expect([game.status, fired(game)]).toEqual([expect.stringContaining(answer), []]);
  });

  it('A1-A5 marks five squares of a salvo, and Enter then fires them', async () => {
    const game = await typing('Salvo');
    await game.type('A1-A5');
    expect(game.glyphs[0]).toBe('Enter Fire salvo');
    await game.press('Enter');
    await game.ready();
    expect([fired(game), field(game).value]).toEqual([['A1', 'A2', 'A3', 'A4', 'A5'], '']);
  });

  it('in hotseat it is there again for the captain who opened it, and keeps nothing for the rival’s turn', async () => {
    const game = await Headless.start();
    await game.startHotseat();
    await game.press('Enter', 'KeyT');
    await keyIn(game, 'b3');
    await keyIn(game, 'c4');
    expect(game.status).toContain('It is not your turn.');
    await game.press('Enter');
    await game.ready();
    expect([field(game), fired(game)]).toEqual([null, []]);
    await game.fireAt('A1');
    await game.press('Enter');
    await game.ready();
    expect([field(game).value, fired(game)]).toEqual(['', ['B3']]);
  });

  it('at a party it stays open through the bots’ turns, and can be closed in them', async () => {
    const game = await partyOf({ keys: 1, speed: 'normal' });
    const isBotsTurn = () => game.engine.screen.view.captains[game.engine.screen.seat].level !== null;
    await game.press('Enter', 'KeyT');
    await keyIn(game, 'a1');
    await game.until(isBotsTurn);
    await keyIn(game, 'b1');
    await game.ready();
    expect(game.status).toMatch(/Inky: B1 (miss|hit)/);
    await keyIn(game, 'c1');
    await game.until(isBotsTurn);
    await game.hit('Escape');
    expect([await game.ready(), field(game)]).toEqual(['Battle', null]);
  });
});

it('on a dealt fleet it asks for each ship in turn, and only then takes Enter for Done', async () => {
  const game = await Headless.start();
  await game.pickRules('Skirmish');
  await game.choose('New game', 'One player', 'Easy');
  const endsOf = (ship) =>
    game
      .cells(OWN)
      .filter((cell) => cell.includes(ship))
      .map((cell) => cell.split(' ')[0]);
  await game.press('KeyT');
  await game.type(endsOf('Carrier').join(' '));
  await game.press('Enter');
  expect([field(game).label, game.status]).toEqual(['Submarine', expect.stringContaining('Nothing was typed')]);
  game.engine.dispatch({ kind: 'entry', id: '0', gesture: 'tap', device: 'mouse' });
  expect(field(game).label).toBe('Carrier');
  await game.type(endsOf('Carrier').join(' '));
  await game.type(endsOf('Submarine').join(' '));
  expect([game.screen, game.glyphs[0], game.status]).toEqual([
    'Placement',
    'Enter Done',
    expect.stringContaining('Every ship is placed.'),
  ]);
  await game.press('Enter');
  expect(game.screen).toBe('Battle');
});

it('an input method keeps the Enter that ends a composition, and a name with nothing to see is the default', async () => {
  const game = await Headless.start();
  await game.choose('Settings');
  const before = game.entry('Captain 1');
  await game.choose('Captain 1');
  await game.ready();
  const taken = [{ keyCode: 229 }, { isComposing: true }].map((marks) => game.keyDown('Enter', marks));
  expect([taken, game.screen]).toEqual([[false, false], 'NameEntry']);
  await game.type('\u200b\u3164');
  expect(game.entry('Captain 1')).toBe(before);
});
