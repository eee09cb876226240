// Tours of what is kept: saves, scores, the Admiral's memory, replays and the service record.

/** A game with a fixed seed does not score, so this one has none. */
export async function career(player, snap) {
  const home = player.page.url();
  await player.page.goto(home.replace('seed=7&', ''));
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
  if ((await player.ready()) !== 'NameEntry') return player.page.goto(home);
  await player.plug(0);
  for (const button of [15, 0, 13, 0]) await player.pressPad(button);
  await snap('name-entry-pad');
  await player.pressPad(9);
  await snap('leaderboard');
  await player.page.goto(home);
}

export async function admiral(player, snap) {
  await player.pickRules('Skirmish');
  for (let game = 0; game < 3; game++) {
    await player.startSolo('Easy');
    await player.play();
    await player.choose('Continue');
    if ((await player.ready()) === 'Leaderboard') await player.prompt('Done', 'Enter');
  }
  await player.pickRules('Classic');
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
  await player.choose('Records');
  await snap('admiral-records');
  for (const entry of ['Replays', 'Service record']) {
    await player.choose(entry);
    await snap(`admiral-${entry.toLowerCase().replace(' ', '-')}`);
    await player.prompt('Back', 'Backspace');
  }
  await player.prompt('Back', 'Backspace');
  await player.ready();
}
