// Tours of play with others: online, at a party, and on a cabinet.
import { loseVoyage } from './voyage.js';
import { Player } from '../player.js';

export async function online(player, snap) {
  await player.choose('New game', 'Two players (online)');
  await snap('lobby');
  await player.choose('Enter a code');
  await snap('lobby-code');
  await player.prompt('Cancel', player.hand === 'pad' ? 'Backspace' : 'Escape');
  await player.choose('Quick match');
  await snap('lobby-search');
  await player.choose('Cancel', 'Clock', 'Invite a friend');
  await snap('lobby-invitation');
  const link = await player.page.$eval('a', (anchor) => anchor.href);
  const rival = await Player.open(await player.page.browser().createBrowserContext(), link.replace(/\?.*/, ''), {
    size: player.page.viewport(),
    hand: player.hand,
  });
  await rival.page.goto(`${link}&speed=instant`);
  await rival.at('Lobby');
  await snap('lobby-briefing', rival);
  await rival.choose('Join');
  await rival.at('Placement');
  await rival.prompt('Done', 'Enter');
  await snap('online-placement');
  await player.prompt('Done', 'Enter');
  await player.until(() => document.querySelector('h1').textContent.endsWith(' turn'));
  const order = (await player.heading()) === 'Your turn' ? [player, rival] : [rival, player];
  for (let turn = 0; turn < 12 || order[turn % 2] !== player; turn++) {
    await order[turn % 2].ready();
    await order[turn % 2].fireAt(await order[turn % 2].sensibleSquare());
  }
  await player.prompt('React', 'r');
  await snap('online-emotes');
  await player.choose('Nice shot');
  await rival.page.browserContext().close();
  await player.hears('is away');
  await snap('online-battle');
  await player.prompt('Menu', 'Escape');
  await snap('online-menu');
  await player.choose('Move to another device', 'Show the QR code');
  await snap('online-private-link');
  await player.prompt('Back', 'Backspace');
  await player.choose('Resign', 'Resign');
  await player.hears('You resigned');
  await snap('online-defeat');
  await player.choose('Continue');
  await player.at('Welcome');
}

export async function party(player, snap) {
  await player.choose('New game', 'Party');
  await player.prompt('Join', 'Enter');
  await player.prompt('Confirm', 'Enter');
  await player.prompt('Add', 'Tab');
  await snap('party-players');
  await player.prompt('Confirm', 'Enter');
  await player.at('GameSetup');
  for (const [row, key, presses] of [
    ['Lives', 'ArrowRight', 1],
    ['Rounds', 'ArrowLeft', 2],
    ['Bots', 'ArrowRight', 2],
  ]) {
    await player.moveTo(row);
    await player.press(...Array(presses).fill(key));
  }
  await snap('party-setup');
  await player.prompt('Next', 'Enter');
  await player.prompt('None', 'Tab');
  await player.moveTo('Hot Pursuit');
  await player.press('ArrowRight');
  await snap('party-maps');
  await player.prompt('Start', 'Enter');
  await snap('party-round');
  await player.prompt('Begin', 'Enter');
  await player.play(12);
  await snap('party-battle');
  await player.press('c');
  await snap('party-log');
  await player.press('c');
  await player.play();
  await snap('party-round-over');
  await player.prompt('Final score', 'Enter');
  await snap('party-game-over');
  await player.prompt('Play again', 'Enter');
  await player.ready();
  await player.press('Escape');
  await player.choose('Leave');
}

export async function kiosk(player, snap) {
  const home = player.page.url();
  await player.page.goto(`${home.replace('seed=7&', '')}&kiosk`);
  await player.ready();
  await player.press('F2', 'ArrowRight');
  await snap('kiosk-pin');
  await player.press('ArrowUp', '1');
  await snap('kiosk-operator');
  await player.press('F2');
  await snap('kiosk-attract');
  await player.press('5', '5', '5', '1');
  await player.moveTo('Rules');
  await player.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await snap('kiosk-player-select');
  await player.choose('One player', 'Easy');
  await snap('kiosk-placement');
  for (let hasWon = false; !hasWon;) {
    await player.prompt('Done', 'Enter');
    await player.play(2);
    await snap('kiosk-battle');
    await player.play();
    hasWon = (await player.heading()) === 'Victory';
    await player.press('5');
    await player.choose(hasWon ? 'Continue' : 'Rematch');
  }
  await player.at('Dials');
  await player.press('ArrowUp', 'Enter', 'ArrowDown');
  await snap('kiosk-initials');
  await player.press('1');
  await snap('kiosk-leaderboard');
  await player.press('5', '1');
  await player.at('Attract');
  await player.press('1');
  await player.choose('Voyage');
  await loseVoyage(player);
  await snap('kiosk-continue');
  await player.page.goto(home);
  await player.at('Welcome');
}
