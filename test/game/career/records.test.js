// Replays and the service record, as stores.
import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { makeRecordFile } from '../../../src/core/match/record-file';
import { replayView } from '../../../src/core/match/replay';
import { PRESETS } from '../../../src/core/rules/presets';
import { showLeaderboard } from '../../../src/game/results/score-flow';
import { collectGarbage } from '../../support/garbage';
import { Headless } from '../../support/headless';
import { wonIn } from '../../support/records';

const viewOf = (record) => replayView(record, 'public').value;
const people = (...names) => ({ seats: names.map((name) => ({ name, level: null })) });

async function imported(game, record) {
  game.upload = makeRecordFile(record);
  await game.choose('Import');
  await game.press('Escape');
  await game.choose('Leave');
}

it('an imported game is kept once, never in place of another, until the player deletes it', async () => {
  const game = await Headless.start();
  const [own, namesake] = [wonIn(30, 'same'), wonIn(40, 'same', people('Cy', 'Di'))];
  await game.engine.replays.keep(own, viewOf(own), 1);
  await game.choose('Records', 'Replays');
  for (const record of [own, namesake, namesake]) await imported(game, record);
  const labels = (page) => page.entries.map((entry) => entry.split(',')[0]);
  expect(labels(game)).toEqual(['Cy beat Di', 'Ann beat Hard AI', 'Import a game']);

  const later = await Headless.start({ storage: game.storage });
  await later.choose('Records', 'Replays');
  await later.press('Space', 'Enter');
  expect(labels(later)).toEqual(labels(game));
  await later.press('Space');
  await later.choose('Delete');
  expect([labels(later), later.status]).toEqual([['Ann beat Hard AI', 'Import a game'], 'Replay deleted.']);
  expect(await later.engine.replays.list()).toHaveLength(1);
});

it('a list of replays leaves none of them in memory', async () => {
  const { replays } = (await Headless.start()).engine;
  await replays.import(wonIn(30), 1);
  const listed = await replays.list().then(([{ value }]) => new WeakRef(value.value));
  expect(listed.deref()).toHaveProperty('record');
  await nextTask();
  collectGarbage();
  expect([listed.deref(), replays.hasAny]).toEqual([undefined, true]);
});

it('a game between two seats of one name counts for each, once', async () => {
  const { captains } = (await Headless.start()).engine;
  const record = wonIn(30, 'a', people('ann', 'Ann'));
  for (const seat of [1, 0, 1, 0]) await captains.enter(record, viewOf(record), seat, 1);
  expect(captains.list).toMatchObject([{ tallies: { people: { games: 2, wins: 1 } }, wins: [{ missiles: 30 }] }]);
});

it('a win with hints is counted, and not charted', async () => {
  const { captains } = (await Headless.start()).engine;
  const won = wonIn(20);
  for (const record of [wonIn(30), { ...won, entries: won.entries.toSpliced(2, 0, { kind: 'hint', seat: 0 }) }])
    await captains.enter(record, viewOf(record), 0, 1);
  expect(captains.list).toMatchObject([{ tallies: { hard: { wins: 2 } }, wins: [{ missiles: 30 }] }]);
});

it('no other table opens after a game whose own has no scores', async () => {
  const game = await Headless.start();
  await game.engine.scores.enter(wonIn(30), 1);
  const view = viewOf(wonIn(30));
  const opens = (rules) => {
    showLeaderboard(game.engine, { ...view, rules }, null, () => {});
    return game.engine.screen.title;
  };
  expect([opens(PRESETS.salvo), opens(PRESETS.classic)]).toEqual([undefined, 'Classic, against the computer']);
});
