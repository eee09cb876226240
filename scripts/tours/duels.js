// Tours of the menus, and of duels at one screen.
import { OWN } from '../player.js';

export async function menus(player, snap) {
  await snap('welcome');
  for (const entry of ['How to play', 'Controls', 'Settings']) {
    await player.choose(entry);
    await snap(entry.toLowerCase().replaceAll(' ', '-'));
    await player.prompt('Back', 'Backspace');
  }
  await player.choose('Settings', 'Language');
  await snap('language');
  await player.prompt('Back', 'Backspace');
  await player.choose('Captain 1');
  await player.ready();
  await player.page.keyboard.type('Julieta');
  await snap('name-entry');
  await player.prompt('Done', 'Enter');
  await player.prompt('Back', 'Backspace');
  await player.choose('Quit');
  await snap('powered-off');
  await player.prompt('Power on', 'Enter');
}

export async function solo(player, snap) {
  await player.choose('New game');
  await snap('player-select');
  await player.choose('One player');
  await snap('difficulty');
  await player.choose('Medium');
  await snap('placement');
  await player.press(...Array(9).fill('ArrowLeft'), ...Array(9).fill('ArrowUp'), 'Enter');
  await snap('placement-refused');
  await player.prompt('Shuffle', 'r');
  await player.prompt('Done', 'Enter');
  await snap('battle-first-turn');
  await player.play(27);
  await player.aimAt(await player.sensibleSquare());
  await snap('battle');
  await player.press('c');
  await snap('battle-log');
  await player.press('c');
  await player.prompt('Pause', 'Escape');
  await snap('pause');
  await player.choose('Leave');
  await snap('question');
  await player.choose('Cancel', 'Settings', 'Boards');
  await player.prompt('Back', 'Backspace');
  await player.choose('Resume');
  await snap('battle-side-by-side');
  await player.play();
  await snap('winner');
  await player.choose('Continue');
  await player.at('Welcome');
}

export async function hotseat(player, snap) {
  await player.startHotseat();
  await player.prompt('I am ready', 'Enter');
  await player.at('Battle');
  await player.fireAt((await player.squares(OWN, 'water'))[0]);
  await player.at('Splash');
  await snap('hand-over');
  await player.prompt('Pause', 'Escape');
  await player.choose('Leave', 'Leave');
}

export async function spectate(player, snap) {
  await player.choose('Settings', 'Boards');
  await player.prompt('Back', 'Backspace');
  await player.choose('New game', 'No players', 'Hard', 'Medium');
  await player.until(() => document.body.dataset.screen === 'Battle');
  await player.press(...Array(36).fill('Space'));
  await snap('watching');
  await player.prompt('Menu', 'Escape');
  await player.choose('Leave');
  await player.at('Welcome');
}

export async function variants(player, snap) {
  const leave = async () => {
    await player.prompt('Pause', 'Escape');
    await player.choose('Leave', 'Leave');
  };
  await player.choose('New game', 'Rules');
  await snap('rule-gallery');
  await player.choose('Stealth');
  await snap('player-select-stealth');
  await player.choose('One player', 'Hard');
  await snap('placement-stealth');
  await player.prompt('Done', 'Enter');
  await player.at('Battle');
  for (const square of ['B2', 'E3', 'H2', 'C6', 'G6']) {
    await player.aimAt(square);
    await player.prompt('Scan', 'Space');
  }
  await player.play(8);
  await player.aimAt('E8');
  await snap('battle-stealth');
  await player.prompt('Type', 't');
  await player.type('K11');
  await snap('battle-typed');
  await player.prompt('Cancel', player.hand === 'pad' ? 'Backspace' : 'Escape');
  await leave();

  for (const [rules, shots] of [
    ['Salvo', 8],
    ['Sea Battle', 14],
    ['Skirmish', 3],
  ]) {
    await player.pickRules(rules);
    await player.startSolo();
    await player.play(shots);
    await snap(`battle-${rules.toLowerCase().replace(' ', '-')}`);
    await leave();
  }

  await player.choose('New game', 'Rules', 'Custom', 'Islands');
  await player.press('Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'ArrowDown');
  await snap('islands');
  await player.prompt('Done', 'Backspace');
  await player.choose('Fleet', 'Fleet from sizes');
  await player.type('14');
  await player.type('8,6,5,5,5,4,4,4,3,3,3,2,2,60');
  await snap('rule-editor-fleet');
  await player.prompt('Back', 'Backspace');
  for (const side of ['Width', 'Height']) {
    await player.moveTo(side);
    await player.press('Enter');
    await player.type('100');
  }
  await snap('rule-editor');
  await player.choose('Save and use', 'One player', 'Hard');
  await snap('placement-large');
  await player.prompt('Done', 'Enter');
  await player.play(4);
  await snap('battle-large');
  await leave();
  await player.pickRules('Classic');
  await player.ready();
}
