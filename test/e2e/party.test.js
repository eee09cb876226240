import { expect, it } from 'vitest';
import { openGame, useBrowser } from './support/browser';

useBrowser();

const NAMES = ['Inky', 'Tusk', 'Finn', 'Pinch'];

/** From Game setup to the first round's intro: so many rounds on the smallest map. */
async function setUp(player, rows) {
  await player.at('GameSetup');
  for (const [row, ...keys] of rows) {
    await player.moveTo(row);
    await player.press(...keys);
  }
  await player.press('Enter', 'Tab');
  await player.moveTo('Duck Pond');
  await player.press('ArrowRight', 'Enter');
}

/** Gives each captain's rounds won. `beforeShot` hears whose turn it is. */
async function playMatch(player, beforeShot = () => {}) {
  for (let screen = await player.ready(); screen !== 'GameOver'; screen = await player.ready()) {
    if (screen !== 'Battle') {
      await player.press('Enter');
      continue;
    }
    expect(await player.texts('[role=gridcell]')).not.toContainEqual(expect.stringMatching(/\d ship/));
    await beforeShot(NAMES.indexOf((await player.heading()).split("'")[0]));
    await player.fireAt(await player.sensibleSquare());
  }
  expect(await player.heading()).toMatch(/the match$/);
  return (await player.texts('li')).filter((item) => item.endsWith(' won')).map((item) => parseInt(item));
}

it('four pads play a whole match, and one of them is unplugged and comes back', async () => {
  const player = await openGame({ hand: 'pad' });
  const ports = [0, 1, 2, 3];
  for (const port of ports) await player.plug(port);
  await player.choose('New game', 'Party');
  await player.at('PlayerSetup');
  for (const port of [...ports, ...ports]) await player.pressPad(0, port);
  await setUp(player, [['Rounds', 'ArrowLeft', 'ArrowLeft']]);

  let hasUnplugged = false;
  const rounds = await playMatch(player, async (seat) => {
    player.port = seat;
    if (hasUnplugged) return;
    hasUnplugged = true;
    await player.pressPad(0, (seat + 1) % 4);
    await player.hears('device can do that');
    await player.plug(seat, null);
    await player.at('PlayerSetup');
    await player.plug(seat);
    await player.press('Enter');
    await player.at('Battle');
    expect(await player.texts('[role=gridcell]')).not.toContainEqual(expect.stringMatching(/miss|hit/));
  });
  expect(rounds.sort()).toEqual([0, 0, 0, 1]);
  await player.press('Enter');
  await player.at('GameSetup');
  await player.press('Backspace');
  await player.at('PlayerSetup');
});
