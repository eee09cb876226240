// How smoothly the game runs and how quickly it answers, beside a bare Phaser page, with no graphics card.
import { findFleet } from '../films';
import { countDrawing, framesUntilKeyShows } from '../probes';
import { saveUpFor } from '../tours/weapons';
import { median } from './games';
import { besideBarePage, inTurns } from './visits';

const ROUNDS = 5;
const WATCHED_MS = 3000;

/** The rate, and how many of the display's frames went by with none drawn. */
const watchFrames = ({ page }) =>
  page.evaluate(async (ms) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
    const gaps = times.slice(1).map((time, frame) => time - times[frame]);
    const beat = gaps.toSorted((a, b) => a - b)[gaps.length >> 1];
    const span = times.at(-1) - times[0];
    return {
      rate: (gaps.length * 1000) / span,
      missed: gaps.reduce((sum, gap) => sum + Math.round(gap / beat) - 1, 0),
    };
  }, WATCHED_MS);

/** Two computers at the fast speed, with both seas and fleets in view, some turns into the game. */
async function watching(player, rules, level, turns) {
  await player.pickRules(rules);
  await player.choose('New game', 'No players', level, level);
  await player.until(() => document.body.dataset.screen === 'Battle');
  while ((await player.texts('[role=gridcell]')).filter((cell) => /miss|hit|sunk/.test(cell)).length < turns)
    await player.press('Space');
  await player.press('ArrowRight', 'Enter');
}

/** The busiest beat: the last shot and its sinking, for which the camera leans in and every picture is scaled. */
async function watchLastShot(player, ships) {
  const squares = ships.toReversed().flat();
  player.hand = 'reader';
  await player.startSolo('Medium');
  for (const square of squares.slice(0, -1)) {
    await player.fireAt(square);
    await player.press('Enter');
    await player.ready();
  }
  await player.fireAt(squares.at(-1));
  return watchFrames(player);
}

/** The busiest weapon: nine shells in the air, and their nine splashes. */
async function watchBarrage(player) {
  player.hand = 'reader';
  await player.pickRules('Arsenal');
  await player.startSolo('Easy');
  await saveUpFor(player, 'Barrage');
  await player.choose('Barrage');
  await player.fireAt('E7');
  return watchFrames(player);
}

const DUELS = [...['Easy', 'Medium', 'Hard', 'Admiral'].map((level) => ['Classic', level]), ['Arsenal', 'Hard']];

async function drawnWhileHidden(player) {
  await player.page.evaluate(countDrawing);
  await watching(player, 'Classic', 'Easy', 2);
  await (await player.page.browserContext().newPage()).bringToFront();
  await player.page.waitForFunction(() => document.hidden, { polling: 50 });
  return player.page.evaluate(async (ms) => {
    const before = window.drawings;
    await new Promise((later) => setTimeout(later, ms));
    return window.drawings - before;
  }, WATCHED_MS);
}

export const measureResponse = () =>
  besideBarePage(async ({ browser, bare, game, on }) => {
    const battle = (...terms) => on(game, (player) => watching(player, ...terms).then(() => watchFrames(player)));
    const { ships } = await findFleet(browser, game);
    const [bareRuns, lastShots, barrages, salvos, ...duels] = await inTurns(ROUNDS, [
      on(bare, watchFrames),
      on(game, (player) => watchLastShot(player, ships)),
      on(game, watchBarrage),
      battle('Salvo', 'Easy', 70),
      ...DUELS.map(([rules, level]) => battle(rules, level, 20)),
    ]);
    const typical = (runs, figure) => median(runs.map((run) => run[figure]));
    const keyFrames = await on(game, (player) => player.startSolo().then(() => framesUntilKeyShows(player)))();
    return [
      ...Object.entries({ 'the last shot': lastShots, 'a barrage': barrages, 'salvos of five': salvos }).map(
        ([name, runs]) => ({
          name: `Frames a second, ${name}`,
          figure: typical(runs, 'rate'),
          baseline: typical(bareRuns, 'rate'),
          least: 0.9,
        }),
      ),
      ...DUELS.map(([rules, level], place) => ({
        name: `Frames missed, ${level} against itself in ${rules}`,
        figure: typical(duels[place], 'missed'),
        baseline: 1,
        most: 0,
      })),
      { name: 'Frames until a key shows', figure: keyFrames, baseline: 1, most: 1 },
      { name: 'Drawing calls in a hidden tab', figure: await on(game, drawnWhileHidden)(), baseline: 1, most: 0 },
    ];
  });
