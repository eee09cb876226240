// A tour of a voyage: the chart, a battle, its result, a refit, the end, and the harbour with all that it leads to.

import { coordOf, ENEMY } from '../player.js';

const isOnWhite = (square) => (coordOf(square).x + coordOf(square).y) % 2 === 0;

async function goOn(player, screen) {
  if (screen === 'Placement') await player.prompt('Done', 'Enter');
  else await player.choose((await player.entries())[0]);
}

/** Takes whatever is first on offer, and fires sensibly, until one of these screens comes up. */
export async function sailUntil(player, ...screens) {
  for (let screen = await player.ready(); !screens.includes(screen); screen = await player.ready()) {
    if (screen === 'Battle') await player.play();
    else await goOn(player, screen);
  }
}

/** Up to a cabinet's Continue. Firing at every other square first sinks nothing for a long time. */
export async function loseVoyage(player) {
  for (let screen = await player.ready(); screen !== 'Continue'; screen = await player.ready()) {
    if (screen === 'Battle')
      await player.fireAt((await player.squares(ENEMY, 'unknown')).find(isOnWhite) ?? (await player.sensibleSquare()));
    else await goOn(player, screen);
  }
}

export async function voyage(player, snap) {
  await player.choose('Voyage');
  await snap('voyage-chart-first');
  await sailUntil(player, 'Placement');
  await snap('voyage-placement');
  await sailUntil(player, 'Splash');
  await snap('voyage-result');
  await sailUntil(player, 'Refit');
  await snap('voyage-refit');
  await sailUntil(player, 'Chart');
  await snap('voyage-chart');
  await sailUntil(player, 'Battle');
  await player.play(3);
  await snap('voyage-battle');
  await sailUntil(player, 'VoyageOver');
  await snap('voyage-over');
  await player.prompt('Done', 'Backspace');
  await player.choose('Voyage');
  await snap('voyage-harbour');
  for (const entry of ['Logbook', 'Medals']) {
    await player.choose(entry);
    await snap(`voyage-${entry.toLowerCase()}`);
    await player.prompt('Back', 'Backspace');
  }
  await player.prompt('Back', 'Backspace');
  await player.ready();
}
