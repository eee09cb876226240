// One short visit each in Firefox and WebKit. Everything else is tested in Chromium.
import { PNG } from 'pngjs';
import { expect, it, onTestFinished } from 'vitest';
import { ENEMY, OWN } from '../../scripts/player';
import { serveBuild } from '../../scripts/serve-build';
import { onMonday } from '../../scripts/tours/daily';
import { makeRecordFile } from '../../src/core/match/record-file';
import { scratchFile } from '../support/command';
import { shipsOn } from '../support/daily';
import { wonIn } from '../support/records';
import { Wire } from '../support/wire';
import { openFirefox } from './support/firefox';
import { Visitor } from './support/visitor';
import { openWebKit } from './support/webkit';

const SIZE = { width: 800, height: 600 };
const PATIENTLY = { timeout: 60_000 };
const boards = async (player) => [await player.cells(ENEMY), await player.cells(OWN)];

async function coloursOnScreen({ page }) {
  const { data } = PNG.sync.read(Buffer.from(await page.screenshot()));
  return new Set(new Uint32Array(new Uint8Array(data).buffer)).size;
}

/** Skirmish against the Admiral, who thinks in a worker, with a save and a reload after the first shot. */
async function playSavedGame(player, url) {
  await player.pickRules('Skirmish');
  await player.startSolo('Admiral');
  await player.play(1);
  const before = await boards(player);
  await expect.poll(() => coloursOnScreen(player), PATIENTLY).toBeGreaterThan(1000);
  await player.prompt('Pause');
  await player.choose('Save and quit');
  await player.hears('Game saved.');
  await player.at('Welcome');
  expect(await player.problemsInPage()).toEqual([]);

  await player.visit(url);
  await player.choose('Load game', 'One player');
  await player.prompt('Load');
  await player.at('Battle');
  expect(await boards(player)).toEqual(before);
  await player.play();
  expect(await player.heading()).toMatch(/^(Victory|Defeat)$/);
}

async function importReplay(player) {
  await player.choose('Settings');
  await player.upload('Import a game', scratchFile(makeRecordFile(wonIn(17)), 'game.json'));
  await player.at('Replay');
  expect(await player.squares(OWN, 'ship')).toHaveLength(17);
}

/** The page makes the sea that Node does. */
async function openDaily(player) {
  await player.page.evaluate(onMonday);
  await player.choose('Daily');
  await player.at('Battle');
  for (const square of shipsOn('2027-01-11'))
    if ((await player.squares(ENEMY, 'unknown')).includes(square)) await player.fireAt(square);
  await player.sees('h1', 'Perfect');
}

/** The rival speaks the bare protocol, and the page must show the shots of both. */
async function playOnline(player, server) {
  await player.choose('New game', 'Two players (online)', 'Invite a friend');
  const link = await player.until(() => document.querySelector('a[href*="join="]')?.href);
  const rival = await Wire.to({ url: new URL(server.url).origin });
  await rival.join(new URL(await link.jsonValue()).searchParams.get('join'));
  await player.at('Placement');
  await rival.place();
  await player.prompt('Done');
  await expect.poll(() => rival.game.view.phase, PATIENTLY).toBe('battle');

  for (let turn = 0; turn < 3; turn++) {
    const { number, view } = rival.game;
    if (view.turn === rival.seat) await rival.move(rival.aim());
    else {
      await player.sees('h1', 'Your turn');
      await player.fireAt(await player.sensibleSquare());
    }
    await expect.poll(() => rival.game.number, PATIENTLY).toBe(number + 1);
  }
  const shotsShown = async () => (await boards(player)).flat().filter((cell) => /^\w+ (miss|hit|sunk)/.test(cell));
  await expect.poll(shotsShown, PATIENTLY).toHaveLength(3);
}

it.for([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])(
  '%s plays a game, saves, reloads, imports a file, wins a daily sea and plays online',
  async ([name, open], { skip }) => {
    skip(name === 'WebKit' && process.platform !== 'linux', 'WebKitGTK is for Linux');
    const server = await serveBuild();
    onTestFinished(server.stop);
    const url = `${server.url}?seed=1&speed=instant`;
    const player = new Visitor(await open(SIZE));

    for (const part of [
      () => playSavedGame(player, url),
      () => importReplay(player),
      () => openDaily(player),
      () => playOnline(player, server),
    ]) {
      await player.visit(url);
      await part();
      expect(await player.problemsInPage()).toEqual([]);
    }
    // The virtual screen has no graphics card, whatever WebKit calls it.
    if (name === 'WebKit')
      expect(await player.page.evaluate(() => document.querySelector('canvas').getContext('2d') !== null)).toBe(true);
  },
);
