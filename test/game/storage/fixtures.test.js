// Each fixture is what a version of a format really wrote. They are never regenerated: a new version adds new ones.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openReplay } from '../../../src/game/career/replays';
import { seal, unseal } from '../../../src/game/storage/seal';
import { ENEMY, Headless, memoryBackend } from '../../support/headless';

const fixture = (name) => readFileSync(`test/fixtures/${name}`);
const storedAs = (...formats) =>
  memoryBackend(Object.assign({}, ...formats.map((format) => JSON.parse(fixture(`stored-${format}.json`)))));
const opening = (...formats) => Headless.start({ storage: storedAs(...formats), speed: 'instant' });

async function uploading(name, ...entries) {
  const game = await Headless.start();
  game.upload = fixture(name);
  await game.choose(...entries);
  return game;
}

it('stored settings, version 1', async () => {
  const game = await opening('settings-v1');
  expect(game.engine.settings.current).toMatchObject({ arrangement: 'side-by-side', names: ['Julieta', ''] });
});

it('stored controls, version 1', async () => {
  const { controls } = (await opening('controls-v1')).engine;
  expect([controls.bindings.keys.up, controls.keyLabel('up')]).toEqual(['KeyW', 'Z']);
});

it('a stored save, version 1', async () => {
  const game = await opening('save-v1');
  await game.choose('Load game', 'One player, Easy');
  await game.press('Enter');
  expect([await game.ready(), game.squares(ENEMY, 'unknown').length]).toEqual(['Battle', 45]);
});

it('a stored save, version 2, and the times of saves, version 1', async () => {
  const game = await opening('save-v2', 'save-times-v1');
  await game.choose('Continue');
  expect([await game.ready(), game.board(ENEMY).marked.length]).toEqual(['Battle', 2]);
  expect(game.storage.data.get('save-times')).toEqual(JSON.parse(fixture('stored-save-times-v1.json'))['save-times']);
});

it('a stored party, version 2, with who had which pad', async () => {
  const game = await opening('party-v2');
  await game.choose('Continue');
  game.plug(1);
  await game.pressPad(1, 0);
  expect(game.entries).toEqual(['Captain 1: Inky, Waiting', 'Captain 2: Tusk, Pad 2, Ready!']);
});

it("an operator's settings, version 2", async () => {
  const game = await Headless.start({ storage: storedAs('operator-v2'), kiosk: {} });
  await game.press('F2', 'ArrowUp', 'Digit1');
  expect(game.entry('Price')).toBe('Price: 1 credit');
});

it.each([
  ['save-v1', (game) => game.engine.saves.open(game.engine.saves.ids[0])],
  ['party-v1', (game) => game.engine.saves.open(game.engine.saves.ids[0])],
  ['score-v1', (game) => game.engine.scores.tables[0].scores[0].record],
  [
    'logbook-v1',
    async (game) => [
      game.engine.captains.list,
      (await game.engine.replays.list()).map((one) => [one.value.value.seats, openReplay(one)]),
    ],
  ],
])('%s names ships, presets and levels by id once it is opened', async (format, open) => {
  const opened = JSON.stringify(await open(await opening(format)), (key, value) =>
    key === 'bookmark' ? undefined : value,
  );
  expect(opened).toMatch(/"id":"(carrier|cruiser|destroyer)","name":""/);
  expect(opened).not.toMatch(/"name":"(Carrier|Cruiser|Destroyer|Submarine|Classic|\w+ AI)"/);
});

it('a save with a command that this version does not know is newer, and is left as it is', async () => {
  const [[key, save]] = storedAs('save-v1').data;
  const page = unseal(save.pages[0]).value.with(9, { kind: 'torpedo', seat: 0 });
  const newer = { ...save, pages: [seal(page, '0'.repeat(32))] };
  const game = await Headless.start({ storage: memoryBackend({ [key]: newer }) });
  await game.choose('Load game', 'One player');
  expect([game.status, game.storage.data.get(key)]).toEqual([expect.stringContaining('newer version'), newer]);
});

it("a replay, a captain's file, a score and a rule set, version 2", async () => {
  const game = await opening('career-v2');
  const { captains, scores, maps } = game.engine;
  expect([captains.list, scores.tables, maps.list]).toMatchObject([
    [{ name: 'Ann', fleets: [{ rules: { id: 'classic' } }] }],
    [{ scores: [{ missiles: 30, opponent: 'Hard AI' }] }],
    [{ rules: { name: 'Reef', fleet: [{ id: 'submarine' }] } }],
  ]);
  await game.choose('Records', 'Replays', 'Ann beat Hard AI');
  expect(game.outline.heading).toBe('Turn 0 of 59');
});

it('a stored party, version 1', async () => {
  const game = await opening('party-v1');
  await game.choose('Load game', 'Party, round 2 of 3');
  await game.press('Enter', 'Enter');
  expect(await game.ready()).toBe('Battle');
  expect(game.outline.boards).toHaveLength(3);
});

it('a stored party of version 1 names its maps and characters by id once it is opened', async () => {
  const { saves } = (await opening('party-v1')).engine;
  const { record, earlier, party } = (await saves.open(saves.ids[0])).value;
  const headers = [record, ...earlier].map(({ header }) => header);
  for (const map of [...party.plan.maps, ...headers.map(({ rules }) => rules)])
    expect(map).toMatchObject({ id: expect.any(String), name: '' });
  const seats = party.plan.characters.map((character) => ({ name: '', character }));
  expect(headers).toMatchObject([{ seats }, { seats }]);
});

it("a cabinet's till and settings, version 1", async () => {
  const game = await Headless.start({ storage: storedAs('cabinet-v1'), kiosk: {} });
  const { till, operator } = game.engine.venue.cabinet;
  expect(await game.ready()).toBe('Placement');
  expect([till.state, operator.current]).toMatchObject([{ credits: 2, coins: 3, plays: 1 }, { price: 1 }]);
});

it("a stored replay and captain's file, version 1", async () => {
  const game = await opening('logbook-v1');
  expect(game.engine.captains.list).toMatchObject([{ name: 'Ann', tallies: { hard: { wins: 1 } }, fleets: [{}] }]);
  await game.choose('Records', 'Replays', 'Ann beat Hard AI');
  expect(game.outline.heading).toBe('Turn 0 of 59');
});

it('a game record file, version 1', async () => {
  expect((await uploading('record-v1.json', 'Settings', 'Import a game')).outline.heading).toBe('Turn 0 of 59');
});

it('a stored ticket to an online match, version 1', async () => {
  const game = await opening('ticket-v1');
  await game.choose('Load game');
  expect(game.entries).toEqual([expect.stringMatching(/^Online, against Bo, .* Classic$/)]);
  expect((await game.tickets())[0].value).toMatchObject({ code: 'K7M2QX', token: 'ab'.repeat(16), seat: 1 });
});

it('stored tickets to online matches, version 2', async () => {
  const game = await opening('ticket-v2');
  await game.choose('Load game');
  expect(game.entries).toEqual([
    expect.stringMatching(/^Online, invitation, Withdrawal pending · /),
    expect.stringMatching(/^Online, against Cy, \d.* Salvo$/),
    expect.stringMatching(/^Online, against Bo, Shot pending · .* Classic$/),
  ]);
  expect((await game.tickets()).find(({ value }) => value.rival === 'Cy').value.begun.draft.cells).toEqual([
    { x: 2, y: 2 },
  ]);
});

it('the stored list of ended games, version 1', async () => {
  const game = await opening('ended-games-v1');
  const [ended] = game.storage.data.get('ended-games').ids;
  expect((await game.engine.saves.bookmark(ended).guard(null)).code).toBe('overtaken');
});

it.each([
  ['a stored score', () => opening('score-v1')],
  ['leaderboard.bin', () => uploading('leaderboard-v1.bin', 'Settings', 'Import scores')],
])('%s, version 1', async (_, open) => {
  expect((await open()).engine.scores.tables).toMatchObject([
    { preset: 'classic', scores: [{ name: 'Ann', missiles: 30, level: 'hard' }] },
  ]);
});

it.each([
  ['a stored rule set', () => opening('map-v1')],
  ['a map file', () => uploading('map-v1.json', 'New game', 'Rules', 'Import')],
])('%s, version 1', async (_, open) => {
  const fleet = [
    { name: 'Eel', stealth: true },
    { name: 'Punt', civilian: true },
  ];
  expect((await open()).engine.maps.list).toMatchObject([
    { rules: { name: 'The Sound', sea: { islands: [{ x: 1, y: 1 }] }, fleet, scan: true } },
  ]);
});

it('controls.json, version 1', async () => {
  expect((await uploading('controls-v1.json', 'Controls', 'Load from')).engine.controls.bindings.keys.up).toBe('KeyW');
});

it('a voyage under way, with what voyages have opened, a score and medals, version 1', async () => {
  const game = await opening('voyage-v1');
  await game.choose('Voyage');
  await game.ready();
  expect([game.entry('Rank'), game.entry('Medals')]).toEqual([
    'Rank: Lieutenant',
    expect.not.stringContaining(' 0 of'),
  ]);
  await game.choose('Continue the voyage');
  await game.ready();
  expect(game.engine.badges.map(({ text }) => text)).toEqual(['Outlast 3 salvos', 'Reserve 11']);
});

it.each([
  ['a stored voyage score, version 1', () => opening('voyage-v1')],
  ['leaderboard.bin, version 2', () => uploading('leaderboard-v2.bin', 'Settings', 'Import scores')],
])('%s', async (_, open) => {
  const game = await open();
  await game.until(() => game.engine.scores.voyages.topTen.length);
  expect(game.engine.scores.voyages.topTen).toMatchObject([{ name: 'Ann', points: 15_840, sunkAt: null }]);
});

it("a month of daily seas, version 1, and a captain's file, version 3", async () => {
  const game = await Headless.start({ storage: storedAs('daily-v1', 'captain-v3'), date: '2027-01-05T12:00' });
  expect(game.engine.captains.list).toMatchObject([{ tallies: { easy: { games: 1 } }, fleets: [{}] }]);
  expect(game.engine.badges).toMatchObject([{ text: expect.stringContaining('Streak: 1 day') }]);
  await game.choose('Daily');
  await game.ready();
  expect([game.engine.badges[0].text, game.cells(ENEMY).join()]).toEqual([
    'Misses 1/3',
    expect.stringContaining('pencilled'),
  ]);
});
