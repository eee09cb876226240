import { describe, expect, it } from 'vitest';
import { CLOCKS } from '../../../src/core/protocol/terms';
import { Connection } from '../../../src/game/modes/online/connection';
import { ENEMY, OWN } from '../../support/headless';
import { fightOut, hostServer, inBattle, invited, OnlinePage } from '../../support/online-page';

const timed = (page) => page.engine.settings.update({ timesInvitations: true });

async function battle(before) {
  const server = await hostServer();
  const { ann, bo, code } = await invited(server, before);
  const [first, second] = await inBattle(ann, bo);
  return { server, code, ann, bo, first, second };
}

async function resign(page) {
  await page.until(() => page.screen === 'Battle' && page.engine.screen.playback.isIdle);
  await page.hit('Escape');
  await page.choose('Resign', 'Resign');
}

it('a whole game: the winner scores against people, and a watcher sees ships only as they sink', async () => {
  const { code, first, second } = await battle();
  const watcher = await OnlinePage.start({
    server: first.cable.url,
    link: { purpose: 'watch', code },
    speed: 'instant',
  });
  await watcher.until(() => watcher.screen === 'Battle');
  await first.shows('1 watching');
  const seen = new Set();
  const look = () =>
    watcher.screen === 'Battle' &&
    watcher.outline.heading !== 'Battle over' &&
    watcher.outline.boards.flatMap(({ ships }) => ships).forEach((ship) => seen.add(ship.sunk));
  watcher.engine.feedback.changes.listen(look);
  await fightOut(first, second);
  await watcher.shows(' wins');
  expect([...seen]).toEqual([true]);
  expect(watcher.squares("Ann's waters", 'ship').length + watcher.squares("Bo's waters", 'ship').length).toBe(17);
  expect([first.outline.heading, second.outline.heading]).toEqual(['Victory', 'Defeat']);
  expect(first.engine.scores.tables).toMatchObject([{ isAgainstPeople: true, scores: [{ missiles: 17 }] }]);
  expect(second.engine.scores.tables).toEqual([]);

  const again = await first.reload();
  await again.shows('Victory');
  await again.choose('Continue');
  await again.ready();
  await again.type('Ace');
  await again.shows('Ace is number 1');
  await again.press('Enter');
  await again.ready();
  expect(again.engine.scores.tables[0].scores).toHaveLength(1);
  expect([again.entries.includes('Load game'), again.badges, again.site.memory]).toEqual([false, '', null]);
});

it('a turn is called with a chime and the tab title', async () => {
  const { first, second } = await battle();
  expect([first.title, second.title]).toEqual(['● Your turn', null]);
  second.cues.length = 0;
  await first.fireAt('A1');
  await second.until(() => second.cues.includes('chime'));
  await first.shows('Enemy turn');
  expect([first.title, second.title]).toEqual([null, '● Your turn']);
});

it('emotes reach the rival, unless they are muted', async () => {
  const { first, second } = await battle();
  await first.press('KeyR');
  await first.choose('Good luck!');
  await second.shows(': Good luck!');
  await second.hit('KeyR');
  await second.choose('Show reactions');
  await second.press('Backspace');
  await first.press('KeyR');
  await first.choose('Ouch!');
  await first.shows(': Ouch!');
  await first.fireAt('A1');
  await second.shows('A1');
  expect(second.cues.filter((cue) => cue === 'emote')).toHaveLength(1);
});

describe('a break in the line', () => {
  it('in placement brings back the layout on show', async () => {
    const { ann, bo } = await invited(await hostServer());
    await ann.press('KeyR');
    const shown = ann.cells(OWN);
    await ann.time.pass(300);
    const line = new Connection(ann.site);
    const stored = async () => (await line.ask('look', ann.site.memory)).value.game.draft;
    await expect.poll(stored, { timeout: 30_000 }).toEqual(ann.engine.screen.editor.berths);
    line.close();
    await bo.place();
    const back = await ann.reload();
    await back.shows('Place your fleet');
    expect(back.cells(OWN)).toEqual(shown);
  });

  it('that loses the answer doubles nothing, and the missed shots are still told', async () => {
    const { first, second } = await battle();
    first.cable.isDeaf = true;
    await first.fireAt('C3');
    await second.fireAt('D4');
    await second.shows('You: D4');
    first.cable.cut();
    first.cable.mend();
    await first.until(() => first.isOnTurn);
    expect(first.status).toMatch(/You: C3 .* D4 /);
    expect([first.shots, first.cues.includes('refuse')]).toEqual([['C3'], false]);
  });

  it('at the last shot still gives both the result, and the winner one score', async () => {
    const { first, second } = await battle((page) => page.pickRules('Skirmish'));
    for (const square of first.targets.slice(0, -1)) {
      await first.fireAt(square);
      await second.ready();
      await second.fireAt(second.squares(ENEMY, 'unknown').find((open) => !second.targets.includes(open)));
    }
    await first.until(() => first.isOnTurn);
    first.cable.isDeaf = true;
    await first.fireAt(first.targets.at(-1));
    await second.shows('Defeat');
    for (const page of [first, second]) page.cable.cut();
    await Promise.all([first.shows('Reconnecting…'), second.shows('Reconnecting…')]);
    for (const page of [first, second]) page.cable.mend();
    await Promise.all([first.shows('You win with 5 missiles'), second.shows('is here')]);
    expect([first.outline.heading, second.outline.heading]).toEqual(['Victory', 'Defeat']);
    expect(first.engine.scores.tables).toMatchObject([{ scores: [{ missiles: 5 }] }]);
  });

  it('on both sides at once leaves one of them on turn, and not each waiting for the other', async () => {
    const { first, second } = await battle();
    second.cable.cut();
    first.cable.isDeaf = true;
    await first.fireAt('C3');
    first.cable.cut();
    for (const page of [first, second]) page.cable.mend();
    await first.shows('Enemy turn');
    await second.until(() => second.isOnTurn);
    expect([first.shots, second.shots]).toEqual([['C3'], []]);
  });

  it('by a restart of the server loses nothing', async () => {
    const { server, first, second } = await battle();
    await first.fireAt('C3');
    await second.shows('C3');
    await server.restart();
    await second.fireAt('D4');
    await first.shows('D4');
    expect(first.shots).toEqual(['C3']);
  });
});

describe('an untimed game', () => {
  it('is saved, and loaded days later', async () => {
    const { server, ann, bo, first } = await battle();
    await first.fireAt('C3');
    await Promise.all([ann.shows('C3'), bo.shows('C3')]);
    const boards = [ann.cells(ENEMY), ann.cells(OWN)];
    await ann.hit('Escape');
    await ann.press('Enter');
    await ann.shows('Game saved');
    await bo.shows('Ann is away. Wait, or save and quit');
    await server.time.pass(6.9 * 24 * 3_600_000);

    const later = await ann.reload();
    await later.choose('Load game', 'Online, against Bo');
    await later.shows('Load this game?');
    expect([later.cells(ENEMY), later.cells(OWN)]).toEqual(boards);
    await later.press('Enter');
    await later.until(() => later.screen === 'Battle');
    expect([later.cells(ENEMY), later.cells(OWN)]).toEqual(boards);
  });

  it('is offered after the tab was closed, and deleting it does not leave the rival waiting', async () => {
    const { ann, bo } = await battle();
    const later = await ann.reload({ memory: null });
    expect(later.entries[0]).toBe('Continue, Online, against Bo');
    await later.choose('Load game');
    await later.press('Space');
    await later.choose('Delete');
    await bo.shows('Ann resigned.');
    expect(bo.engine.scores.tables).toEqual([]);
  });
});

describe.each(['placement', 'placement, with the other ready', 'battle'])(
  'a rival who goes for good in %s',
  (phase) => {
    async function deserted(before) {
      const server = await hostServer();
      const { ann, bo } = await invited(server, before);
      const [gone, stayer] = phase === 'battle' ? await inBattle(ann, bo) : [ann, bo];
      if (phase.endsWith('ready')) await stayer.place();
      gone.cable.cut();
      return { server, stayer };
    }

    it('is counted down in a timed game, and then loses', async () => {
      const { server, stayer } = await deserted(timed);
      await stayer.shows('is away: forfeit in 1:');
      await server.time.pass(CLOCKS.absenceMs);
      await stayer.shows('stayed away too long.');
      expect(stayer.outline.heading).toBe('Victory');
    });

    it('is told of in an untimed game, which can be saved and left', async () => {
      const { stayer } = await deserted();
      await stayer.shows('is away. Wait, or save and quit');
      await stayer.hit('Escape');
      await stayer.choose('Save and quit');
      expect([await stayer.ready(), (await stayer.tickets()).length]).toEqual(['Welcome', 1]);
    });

    it('does not hold the other in an untimed game, which can be left for good', async () => {
      const { stayer } = await deserted();
      await stayer.shows('is away. Wait, or save and quit');
      await stayer.hit('Escape');
      await stayer.choose('Resign', 'Resign');
      await stayer.shows('You resigned.');
      await stayer.choose('Continue');
      expect([await stayer.ready(), await stayer.tickets()]).toEqual(['Welcome', []]);
    });
  },
);

describe('a timed game', () => {
  it('keeps the layout on show when time to place runs out', async () => {
    const server = await hostServer();
    const { ann, bo } = await invited(server, timed);
    const shown = ann.squares(OWN, 'ship');
    await ann.shows('1:30');
    await bo.place();
    await server.time.pass(CLOCKS.placeMs - 1000);
    await ann.time.pass(4000);
    await ann.shows('0:01');
    await server.time.pass(1000);
    await ann.shows('your fleet stands as it was');
    expect(ann.squares(OWN, 'ship')).toEqual(shown);
  });

  it('fires at random for a late captain, who forfeits the third time after a countdown', async () => {
    const { server, first, second } = await battle(timed);
    for (const square of ['A1', 'A2']) {
      await server.time.pass(CLOCKS.turnMs);
      await first.shows('You ran out of time, so');
      await second.fireAt(square);
      await first.shows(`: ${square}`);
      first.engine.feedback.clearStatus();
    }
    expect(first.shots).toHaveLength(2);
    await first.shows('Forfeit in ');
    await server.time.pass(CLOCKS.turnMs);
    await first.shows('You ran out of time three times in a row.');
    await second.shows('Victory');
  });

  it('offers to resign, and not to save', async () => {
    const { first } = await battle(timed);
    await first.press('Escape');
    expect(first.entries).toContain('Resign');
    expect(first.entries).not.toContain('Save and quit');
  });
});

describe('a rematch', () => {
  it('that both ask for at once is one new game, with nothing of the last', async () => {
    const { ann, bo, first } = await battle();
    await first.fireAt('C3');
    await resign(bo);
    await Promise.all([ann.shows('Victory'), bo.shows('You resigned.')]);
    await Promise.all([ann.choose('Rematch'), bo.choose('Rematch')]);
    const [starter, other] = await inBattle(ann, bo);
    await starter.fireAt('J10');
    await Promise.all([starter.shows('J10'), other.shows('J10')]);
    expect([starter.shots, other.shots]).toEqual([['J10'], []]);
  });

  it('waits for a high score to be signed and seen, and keeps a series that outlives a reload', async () => {
    const { first, second } = await battle();
    await fightOut(first, second);
    const { name } = first.engine.screen.graded;
    await first.choose('Rematch');
    expect(await first.ready()).toBe('NameEntry');
    await first.type('Ace');
    expect([await first.ready(), second.badges]).toEqual(['Leaderboard', expect.not.stringContaining('rematch')]);
    await first.press('Enter');
    await second.shows('wants a rematch');
    await second.choose('Rematch');
    await inBattle(first, second);
    const later = await second.reload({ isBusy: true });
    await later.until(() => later.screen === 'Battle');
    expect(later.engine.screen.rivalry).toBe(`${name} leads 1–0`);
    await resign(first);
    await Promise.all([first, later].map((page) => page.shows(' 1–1.')));
  });

  it('is shown to the rival, and refused clearly once they have left', async () => {
    const { ann, bo } = await battle();
    await resign(bo);
    await ann.shows('Victory');
    await ann.choose('Rematch');
    await bo.shows('Ann wants a rematch');
    await bo.shows('Defeat');
    await bo.choose('Continue');
    await ann.shows('Bo has left');
    await ann.choose('Rematch');
    await ann.shows('no rematch');
  });
});
