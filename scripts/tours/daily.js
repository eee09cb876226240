// A tour of the daily sea: a first Monday, its result, the calendar, and a past Sunday that is lost.
import { ENEMY } from '../player.js';

/** Runs in the page: its clock reads noon on Monday 11 January 2027, and goes on from there. */
export function onMonday() {
  const { now } = Date;
  const shift = Date.parse('2027-01-11T12:00') - now();
  Date.now = () => now() + shift;
}

/** Asks for hints, and fires where they say, until the battle ends or the shots are spent. */
export async function followHints(player, shots = Infinity) {
  while ((await player.ready()) === 'Battle' && shots > 0) {
    await player.prompt('Hint', 'h');
    const square = (await player.cells(ENEMY)).find((cell) => / unknown(?!.*pencilled).*hinted/.test(cell));
    if (!square) continue;
    // A hint has already aimed there, so a finger needs only one tap.
    if (player.hand === 'touch') await player.point(await player.cellBox(ENEMY, square.split(' ')[0]));
    else await player.fireAt(square.split(' ')[0]);
    shots--;
  }
}

export async function daily(player, snap) {
  const { identifier } = await player.page.evaluateOnNewDocument(onMonday);
  await player.reload();
  await player.choose('Daily');
  await snap('daily-first');
  await followHints(player);
  await snap('daily-won');
  await player.choose('Calendar');
  await snap('daily-calendar');
  await player.press('ArrowLeft');
  await player.choose('Sunday 10');
  await player.at('Battle');
  await followHints(player, 8);
  await player.prompt('Hint', 'h');
  await snap('daily-sunday');
  await player.press('c');
  await snap('daily-log');
  await player.press('c');
  while ((await player.ready()) === 'Battle')
    await player.fireAt((await player.cells(ENEMY)).find((cell) => / unknown(?!.*pencilled)/.test(cell)).split(' ')[0]);
  await snap('daily-lost');
  await player.prompt('Title screen', 'Backspace');
  await snap('daily-welcome');
  await player.page.removeScriptToEvaluateOnNewDocument(identifier);
  await player.reload();
}
