// A tour of a battle with weapons: the arsenal, a weapon armed, and the flashes and flares that stay on the sea.
import { ENEMY } from '../player.js';

/** Misses until the arsenal has this weapon ready, and leaves it open. */
export async function saveUpFor(player, weapon) {
  for (;;) {
    await player.prompt('Arsenal', 'Space');
    const entry = (await player.entries()).find((words) => words.startsWith(weapon));
    if (entry.includes('ready')) return;
    if (entry.includes('sunk')) throw new Error(entry);
    await player.prompt('Close', 'Backspace');
    await player.play(1);
  }
}

export async function weapons(player, snap) {
  await player.pickRules('Arsenal');
  await player.startSolo('Easy');
  await saveUpFor(player, 'Flare');
  await snap('arsenal');
  await player.choose('Flare');
  await player.fireAt('G7');
  await saveUpFor(player, 'Air strike');
  await player.choose('Air strike');
  await player.prompt('Turn', 'Space');
  await player.aimAt((await player.squares(ENEMY, 'unknown'))[44]);
  await snap('battle-armed');
  await player.prompt('Fire at', 'Enter');
  await player.play(6);
  await snap('battle-flashes');
  await player.prompt('Pause', 'Escape');
  await player.choose('Leave', 'Leave');
  await player.pickRules('Classic');
  await player.ready();
}
