import { describe, expect, it } from 'vitest';
import { chooseMove } from '../../src/core/ai/levels';
import { readJsonFile } from '../../src/core/files/json-file';
import { makeRecordFile, readRecord } from '../../src/core/match/record-file';
import { createRandom } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { castOf, withPicks } from '../../src/core/rules/cast';
import { CHARACTERS } from '../../src/core/rules/characters';
import { isReport } from '../../src/core/rules/commands';
import { PRESETS } from '../../src/core/rules/presets';
import { text } from '../../src/core/text';
import { Banter, LINE_GAP } from '../../src/game/match/banter';
import { portraitIn } from '../../src/game/match/battle/portrait';
import { ENEMY, Headless } from '../support/headless';
import { Table } from '../support/table';

const { lines } = text;
const FLEET = 'A1-E1 A3-D3 A5-C5 A7-C7 A9-B9';
const banterFor = (seed, plan) => new Banter({ you: null, ...plan }, (stream) => createRandom(seed, stream));
const reread = (record) => unwrap(readJsonFile(Buffer.from(makeRecordFile(record)), readRecord));
const wordsOf = (line) => line && lines[line.character][line.occasion][line.index];

/** Each turn's line and both faces, as this viewer gets them. The seats fire in turn. */
function scenesOf(fleets, squares, viewer = 'public', seed = 1) {
  const table = new Table(PRESETS.classic, fleets);
  const banter = banterFor(seed);
  return squares.split(' ').map((square, turn) => {
    const reports = table.heardBy(viewer, table.fire(square, turn % 2)).filter(isReport);
    const view = table.view(viewer);
    return {
      line: banter.lineFor(view, reports, lines),
      faces: [0, 1].map((seat) => portraitIn(view, seat).expression),
    };
  });
}

async function start(options) {
  const game = await Headless.start({ speed: 'instant', ...options });
  game.spoken = [];
  game.engine.feedback.speeches.listen(({ character }) => {
    const { screen } = game.engine;
    const speaker = screen.view?.captains.map((_, seat) => screen.portraitOf(seat)).find(({ line }) => line);
    game.spoken.push({ ...speaker, voice: character });
  });
  return game;
}

async function goHome(game) {
  while ((await game.ready()) !== 'Welcome') await game.press('Enter');
}

describe('the cast', () => {
  const [person, hard] = [null, 'hard'].map((level) => ({ name: '', level }));

  it.each([
    [[person, hard], [], ['inky', 'finn']],
    [[hard, hard], [], ['finn', 'rivet']],
    [[person, hard], ['finn'], ['inky', 'finn']],
    [[person, person], ['lily'], ['lily', 'inky']],
    [
      [person, person],
      ['pip', 'pip'],
      ['pip', 'lily'],
    ],
    [
      [person, person],
      [null, 'inky'],
      ['lily', 'inky'],
    ],
  ])('never has a character twice: %j picking %j', (seats, picks, cast) => {
    expect(castOf(withPicks(seats, picks))).toEqual(cast);
  });

  it.each(CHARACTERS)('gives %s twenty lines of their own that fit a bubble', (character) => {
    const own = Object.values(lines[character]).flat();
    const all = Object.values(lines).flatMap((byOccasion) => Object.values(byOccasion).flat());
    expect(own.length).toBeGreaterThanOrEqual(20);
    expect(own.filter((line) => line.length > 50 || all.indexOf(line) !== all.lastIndexOf(line))).toEqual([]);
  });
});

describe('faces and lines', () => {
  const SHOTS =
    'A5 J1 B5 J2 C5 J3 A1 J4 B1 J5 A9 J6 J9 J7 H2 J8 H4 H1 H6 H2 H8 H3 F2 H4 F4 H5 F6 H6 A3 H7 B3 H8 C3 F2 D3';

  it.each(['public', 0, 1, 'revealed'])('do not change when an unfound ship moves, for viewer %s', (viewer) => {
    // Two ships move, so that the hit at A9 is even on another ship.
    const moved = 'A1-E1 A3-D3 A5-C5 A9-C9 I1-I2';
    for (const seed of [1, 2, 3]) {
      const scenes = scenesOf([FLEET, FLEET], SHOTS, 'public', seed);
      expect(scenes.filter(({ line }) => line).length).toBeGreaterThan(2);
      expect(scenesOf(['I1-I5 A3-D3 A5-C5 A7-C7 A9-B9', moved], SHOTS, viewer, seed)).toEqual(scenes);
    }
  });

  it('answer what happened', () => {
    const scenes = scenesOf([FLEET, FLEET], SHOTS);
    const said = scenes.flatMap(({ line }, turn) => (line ? [`${turn} ${line.seat} ${line.occasion}`] : []));
    expect(said.slice(0, 3)).toEqual([
      '0 0 firstHit',
      expect.stringMatching(/^4 (0 sank|1 lostShip)$/),
      expect.stringMatching(/^24 (0 drought|1 spared)$/),
    ]);
    expect([0, 1, 12].map((turn) => scenes[turn].faces.join())).toEqual([
      'gloating,hurt',
      'gloating,hurt',
      'calm,calm',
    ]);
  });

  it.each([1, 2, 3, 4])('come seldom, never twice, and end with the result, in game %i', (seed) => {
    const [table, banter, random] = [new Table(PRESETS.classic, [FLEET, FLEET]), banterFor(seed), createRandom(seed)];
    const said = [];
    for (let turn = 0; table.state.phase !== 'over'; turn++) {
      const events = table.heardBy('public', table.apply(chooseMove('medium', table.view(), table.state.turn, random)));
      const line = banter.lineFor(table.view(), events.filter(isReport), lines);
      if (line) said.push({ turn, ...line });
    }
    const { winner } = table.view();
    const last = said.pop();
    expect(last.occasion).toBe(last.seat === winner ? 'won' : 'lost');
    expect(portraitIn(table.view(), 1 - winner).expression).toBe('beaten');
    expect(said.length).toBeGreaterThan(4);
    expect(new Set(said.map(wordsOf)).size).toBe(said.length);
    expect(said.slice(1).filter(({ turn }, before) => turn - said[before].turn < LINE_GAP.news)).toEqual([]);
  });
});

describe('a rival', () => {
  it('speaks in a bubble, aloud and to a screen reader, and then falls silent', async () => {
    const game = await start();
    await game.startSolo('Hard');
    const [greeting] = game.spoken;
    expect(greeting).toMatchObject({ name: 'Finn', rank: 'Hard AI', voice: 'finn' });
    expect(lines.finn.greeting).toContain(greeting.line);
    expect(game.status).toContain(`Finn says: “${greeting.line}”`);
    await game.time.pass(4000);
    expect(game.engine.screen.portraitOf(1).line).toBe(null);
    await game.playOut();
    expect(new Set(game.spoken.map(({ name }) => name))).toEqual(new Set(['Finn']));
  });

  it('says the same again at the same turn of a replay, and is hushed by a jump', async () => {
    const game = await start();
    await game.startSolo('Hard');
    await game.playOut();
    await game.press('Space');
    const watch = async () => {
      game.spoken = [];
      await game.press('Enter');
      await game.ready();
      return game.spoken;
    };
    const first = await watch();
    expect([game.screen, first.length > 2]).toEqual(['Replay', true]);
    expect(await watch()).toEqual(first);
    await game.press('ArrowLeft');
    expect([0, 1].map((seat) => game.engine.screen.portraitOf(seat).line)).toEqual([null, null]);
  });

  it('only makes faces with Banter off', async () => {
    const game = await start();
    await game.choose('Settings', 'Banter');
    await game.press('Backspace');
    await game.startSolo('Hard');
    await game.playOut();
    expect(game.spoken).toEqual([]);
  });

  it('is offered with the record so far, starting from the one last played', async () => {
    const game = await start({ seed: undefined });
    await game.choose('New game', 'One player');
    expect(game.entries[game.outline.menu.index]).toBe('Medium, Pinch, First meeting');
    await game.press('ArrowDown', 'Enter', 'Enter');
    await game.playOut();
    const { winner } = game.engine.screen.plan;
    const record = `${winner ? 'Finn leads' : 'You lead'} 1–0`;

    const later = await start({ storage: game.storage, speed: 'normal' });
    await later.choose('New game', 'One player');
    expect(later.entries[later.outline.menu.index]).toBe(`Hard, Finn, ${record}`);
    await later.press('Enter', 'Enter');
    await later.ready();
    expect(later.status).toContain(`${record}.`);
    expect(lines.finn.rematch).toContain(later.spoken[0].line);
  });

  it('boasts of a hunch only when it is the Admiral, and remembers', async () => {
    const game = await start({ seed: 'habit' });
    const boastsIn = async (level) => {
      await game.choose('New game', 'One player', level);
      await game.press('KeyC', 'KeyT');
      for (const berth of ['B2-F2', 'I3-I6', 'B5-B7', 'D9-F9', 'E5-E6']) await game.type(berth);
      await game.press('Enter');
      await game.playOut();
      await goHome(game);
      return game.spoken.splice(0).filter(({ line }) => lines.tusk.hunch.includes(line)).length;
    };
    expect([await boastsIn('Admiral'), await boastsIn('Hard'), await boastsIn('Hard')]).toEqual([0, 0, 0]);
    expect(await boastsIn('Admiral')).toBeGreaterThanOrEqual(2);
  });
});

it('people at one screen pick a character as they take over, and keep it in the save, the file and the next game', async () => {
  const game = await start();
  const cast = ({ engine }) =>
    [0, 1].map((seat) => engine.screen.portraitOf(seat)).map((face) => `${face.name} ${face.character}`);
  await game.choose('New game', 'Two players (hotseat)');
  await game.press('ArrowRight');
  expect(game.status).toContain('Playing as Tusk.');
  // From Lily, past Inky and the Tusk that is taken.
  await game.press('Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'Enter', 'Enter');
  await game.fireAt(game.squares(ENEMY, 'unknown')[0]);
  expect(cast(game)).toEqual(['Player 1 tusk', 'Player 2 finn']);
  const { record } = game.engine.screen.match.session;
  expect(reread(record).entries).toEqual(record.entries);
  await game.ready();

  const later = await start({ storage: game.storage });
  await later.choose('Continue');
  await later.press('Enter');
  expect(cast(later)).toEqual(['Player 1 tusk', 'Player 2 finn']);

  const next = await start({ storage: game.storage });
  await next.startHotseat();
  await next.press('Enter');
  expect(cast(next)).toEqual(['Player 1 tusk', 'Player 2 finn']);
  const { record: nextRecord } = next.engine.screen.match.session;
  expect(reread(nextRecord).header.seats).toEqual(nextRecord.header.seats);
});
