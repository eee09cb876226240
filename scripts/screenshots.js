// Plays through the game and saves a picture of every screen in screenshots/.
// Usage: npm run screenshots [-- SIZE… TOUR…]. Sizes are those of scripts/player.js or like 800x600, and tours are in TOURS.
import { mkdirSync } from 'node:fs';
import { launchBrowser } from './find-browser.js';
import { OWN, Player, SIZES } from './player.js';
import { serveBuild } from './serve-build.js';

async function menus(player, snap) {
  await snap('welcome');
  for (const entry of ['How to play', 'Controls', 'Settings']) {
    await player.choose(entry);
    await snap(entry.toLowerCase().replaceAll(' ', '-'));
    await player.prompt('Back', 'Backspace');
  }
  await player.choose('Settings', 'Captain 1');
  await player.ready();
  await player.page.keyboard.type('Julieta');
  await snap('name-entry');
  await player.prompt('Done', 'Enter');
  await player.prompt('Back', 'Backspace');
  await player.choose('Quit');
  await snap('powered-off');
  await player.prompt('Power on', 'Enter');
}

async function solo(player, snap) {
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
}

async function hotseat(player, snap) {
  await player.startHotseat();
  await player.prompt('I am ready', 'Enter');
  await player.at('Battle');
  await player.fireAt((await player.squares(OWN, 'water'))[0]);
  await player.at('Splash');
  await snap('hand-over');
  await player.prompt('Pause', 'Escape');
  await player.choose('Leave', 'Leave');
}

async function variants(player, snap) {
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
  await player.prompt('Cancel', 'Escape');
  await leave();

  for (const [rules, shots] of [
    ['Salvo', 18],
    ['Sea Battle', 30],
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
  await player.play(12);
  await snap('battle-large');
  await leave();
  await player.pickRules('Classic');
  await player.ready();
}

/** A game with a fixed seed does not score, so this one has none. */
async function career(player, snap) {
  await player.page.goto(player.page.url().replace('seed=7&', ''));
  await player.at('Welcome');
  await player.startSolo('Easy');
  await player.play(12);
  await player.reload();
  await snap('welcome-continue');
  await player.choose('Load game');
  await snap('load-game');
  await player.choose('One player');
  await snap('load-preview');
  await player.prompt('Load', 'Enter');
  await player.play();
  await snap('victory');
  await player.choose('Continue');
  if ((await player.ready()) !== 'NameEntry') return;
  await player.plug(0);
  for (const button of [15, 0, 13, 0]) await player.pressPad(button);
  await snap('name-entry-pad');
  await player.pressPad(9);
  await snap('leaderboard');
}

async function spectate(player, snap) {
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

async function online(player, snap) {
  await player.choose('New game', 'Two players (online)');
  await snap('lobby');
  await player.choose('Quick match');
  await snap('lobby-search');
  await player.choose('Cancel', 'Clock', 'Invite a friend');
  await snap('lobby-invitation');
  const link = await player.page.$eval('a', (anchor) => anchor.href);
  const rival = await Player.open(await browser.createBrowserContext(), server.url, {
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
  await player.choose('Resign', 'Resign');
  await player.hears('You resigned');
  await snap('online-defeat');
  await player.choose('Continue');
  await player.at('Welcome');
}

async function party(player, snap) {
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
  await player.play();
  await snap('party-round-over');
  await player.prompt('Final score', 'Enter');
  await snap('party-game-over');
  await player.prompt('Play again', 'Enter');
  await player.ready();
  await player.press('Escape');
  await player.choose('Leave');
}

async function admiral(player, snap) {
  for (let game = 0; game < 2; game++) {
    await player.startSolo('Easy');
    await player.play();
    await player.choose('Continue');
    if ((await player.ready()) === 'Leaderboard') await player.prompt('Done', 'Enter');
  }
  await player.choose('New game', 'One player');
  await player.moveTo('Admiral');
  await snap('admiral');
  await player.choose('Admiral');
  await snap('admiral-placement');
  await player.prompt('Done', 'Enter');
  await player.play(14);
  await player.prompt('Hint', 'h');
  await player.choose('Hint');
  await snap('admiral-hint');
  await player.play();
  await snap('admiral-winner');
  await player.prompt('Fair play', 'Tab');
  await snap('admiral-fair-play');
  await player.prompt('Back', 'Backspace');
  await player.prompt('Replay', 'Space');
  await player.prompt('Coach', 'r');
  await snap('admiral-coach');
  await player.choose('Shot');
  await snap('admiral-replay');
  await player.prompt('Menu', 'Escape');
  await player.choose('Leave', 'Continue');
  if ((await player.ready()) === 'Leaderboard') await player.prompt('Done', 'Enter');
  await snap('admiral-welcome');
  for (const entry of ['Replays', 'Service record']) {
    await player.choose(entry);
    await snap(`admiral-${entry.toLowerCase().replace(' ', '-')}`);
    await player.prompt('Back', 'Backspace');
  }
  await player.ready();
}

async function kiosk(player, snap) {
  const home = player.page.url();
  await player.page.goto(`${home.replace('seed=7&', '')}&kiosk`);
  await player.ready();
  await player.press('F2', 'ArrowRight');
  await snap('kiosk-operator');
  await player.press('F2');
  await snap('kiosk-attract');
  await player.press('5', '5', '5', '1');
  await player.moveTo('Rules');
  await player.press('ArrowRight', 'ArrowRight');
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
  await player.press('Enter');
  await player.until(
    () => document.querySelectorAll('[role=grid]').length === 2 && /hit/.test(document.body.textContent),
  );
  await snap('kiosk-demo');
  await player.page.goto(home);
  await player.at('Welcome');
}

const TOURS = { menus, solo, hotseat, spectate, online, party, variants, admiral, career, kiosk };
const words = process.argv.slice(2);
const only = (asked, all) => (asked.length ? asked : all);
const tours = only(
  words.filter((word) => word in TOURS),
  Object.keys(TOURS),
);
const names = only(
  words.filter((word) => !(word in TOURS)),
  ['desktop', 'phone', 'phone-sideways'],
);
const [server, browser] = await Promise.all([serveBuild(), launchBrowser()]);
mkdirSync('screenshots', { recursive: true });
try {
  for (const name of names) {
    const [width, height] = name.split('x').map(Number);
    const size = SIZES[name] ?? { width, height };
    const context = await browser.createBrowserContext();
    const player = await Player.open(context, `${server.url}?seed=7&speed=instant`, {
      size,
      hand: size.hasTouch ? 'touch' : 'keys',
    });
    const snap = async (screen, of = player) => {
      await of.ready();
      await of.frames();
      await of.page.screenshot({ path: `screenshots/${name}-${screen}.png` });
    };
    for (const tour of tours) await TOURS[tour](player, snap);
    if (player.problems.length) throw new Error(player.problems.join('\n'));
    await context.close();
    console.log(`screenshots/${name}-*.png`);
  }
} finally {
  await browser.close();
  server.stop();
}
