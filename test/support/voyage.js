// Sails voyages with no browser, by keys, reading the rival's fleet from the save so that a test decides who wins.
import { unwrap } from '../../src/core/result';
import { makeCoord } from '../../src/core/rules/coordinates';
import { cellsOf } from '../../src/core/rules/layout';
import { ENEMY } from './headless';

export const badges = (game) => game.engine.badges.map(({ text }) => text).join(' | ');

export async function savedVoyage({ engine: { saves } }) {
  return unwrap(await saves.open(saves.running));
}

/** The squares of the rival's warships, the longest first. */
async function rivalsSquares(game) {
  const { header, entries } = (await savedVoyage(game)).record;
  const { fleet } = header.seats[1].forces;
  const { layout } = entries.find(({ kind, seat }) => kind === 'place' && seat === 1);
  return layout.flatMap((berth, ship) =>
    fleet[ship].civilian ? [] : cellsOf(berth, fleet[ship].length).map(makeCoord),
  );
}

/** From a placement or a battle to its result. */
export async function fight(game, aimsWell = true, shots = Infinity) {
  if ((await game.ready()) === 'Placement') await game.press(game.confirm ?? 'Enter');
  await game.ready();
  const ships = game.screen === 'Battle' ? await rivalsSquares(game) : [];
  while ((await game.ready()) === 'Battle' && shots--) {
    const open = game.squares(ENEMY, 'unknown');
    const wanted = aimsWell
      ? ships.find((square) => open.includes(square))
      : open.find((square) => !ships.includes(square));
    await game.point(ENEMY, wanted ?? open[0], 'tap');
  }
}

/** Takes whatever is first on offer, until one of these screens comes up. */
export async function sailUntil(game, screens, aimsWell = true) {
  while (!screens.includes(await game.ready()))
    if (['Placement', 'Battle'].includes(game.screen)) await fight(game, aimsWell);
    else await game.press(game.confirm ?? 'Enter');
}
