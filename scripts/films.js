// Films each beat of a battle as a strip of eight frames, a moment of it as a still, and a sinking as a moving picture.
import sharp from 'sharp';
import { filmClock } from './film-clock.js';
import { ENEMY, Player } from './player.js';

const FRAMES = 8;
const SINKING = { frames: 36, everyMs: 70, width: 800 };

/** Plays the seed's game at once, and gives the squares of each enemy ship, the longest ship first. */
export async function findFleet(browser, address, level = 'Medium') {
  const context = await browser.createBrowserContext();
  const scout = await Player.open(context, `${address}&speed=instant`, {
    hand: 'reader',
    size: { width: 640, height: 360 },
  });
  await scout.startSolo(level);
  await scout.play();
  const cells = (await scout.cells(ENEMY)).map((cell) => cell.split(' '));
  await context.close();
  const names = new Set(cells.flatMap(([, , ship]) => ship ?? []));
  const ships = [...names].map((name) => cells.filter(([, , ship]) => ship === name).map(([square]) => square));
  return {
    ships: ships.toSorted((a, b) => b.length - a.length),
    water: cells.filter((cell) => !cell[2]).map(([square]) => square),
  };
}

/** Opens the game with its clock in the camera's hands. */
async function openSet(browser, address, size, prefix) {
  const context = await browser.createBrowserContext();
  const player = await Player.open(context, address, { hand: 'reader', size, prepare: [filmClock] });
  const pass = (ms) => player.page.evaluate((time) => window.pass(time ?? Infinity), ms);
  const width = Math.min(size.width, 640);

  async function shoot(count, everyMs, frameWidth) {
    const frames = [];
    while (frames.length < count) {
      await pass(everyMs);
      frames.push(
        await sharp(await player.page.screenshot({ optimizeForSpeed: true }))
          .resize(frameWidth)
          .png()
          .toBuffer(),
      );
    }
    return frames;
  }
  async function saveStrip(name, frames) {
    const small = await Promise.all(frames.map((frame) => sharp(frame).resize(width).toBuffer()));
    const join = { across: size.width > size.height ? 2 : 4, shim: 4 };
    await sharp(small, { join }).toFile(`${prefix}-beat-${name}.png`);
    return frames;
  }
  const film = async (name, ms) => saveStrip(name, await shoot(FRAMES, ms / FRAMES, size.width));
  async function whenReady(act) {
    await pass(null);
    await player.ready();
    await pass(0);
    await act();
  }
  const fire = (square) => whenReady(() => player.fireAt(square));
  async function hurry(squares) {
    for (const square of squares) {
      await fire(square);
      await player.press('Enter');
    }
  }

  async function close() {
    if (player.problems.length) throw new Error(player.problems.join('\n'));
    await context.close();
  }
  return { player, pass, width, shoot, saveStrip, film, whenReady, fire, hurry, close };
}

export async function filmBeats(browser, url, size, prefix, movingPicture) {
  const address = `${url}&seed=11`;
  const { ships, water } = await findFleet(browser, address);
  const set = await openSet(browser, address, size, prefix);
  const { player, pass, width, shoot, saveStrip, film, whenReady, fire, hurry } = set;

  await player.choose('New game', 'One player', 'Medium');
  await whenReady(() => player.press('Enter'));
  await film('versus', 2000);
  await fire(water[37]);
  await film('shot', 1500);
  await hurry([8, 14, 22, 29, 45, 53, 61, 70].map((place) => water[place]));
  const [first, second, ...others] = ships;
  await hurry(first.slice(0, 2));
  await fire(first[2]);
  await film('streak', 1200);
  await hurry([...first.slice(3), ...second.slice(0, -1)]);
  await fire(second.at(-1));
  const sinking = await shoot(SINKING.frames, SINKING.everyMs, movingPicture ? SINKING.width : width);
  const eight = sinking.filter((_, frame) => frame % 4 === 3).slice(1);
  await saveStrip('sinking', eight);
  if (movingPicture)
    await sharp(sinking, { join: { animated: true } })
      .webp({
        quality: 60,
        loop: 0,
        delay: sinking.map((_, frame) => (frame === sinking.length - 1 ? 900 : SINKING.everyMs)),
      })
      .toFile(movingPicture);

  const last = others.pop();
  await hurry(others.flat().slice(0, 1));
  await fire(water[33]);
  for (const ms of [250, 250, 180]) await pass(ms);
  await player.page.screenshot({ path: `${prefix}-battle-live.png` });
  await hurry(others.flat().slice(1, -1));
  await fire(others.flat().at(-1));
  await pass(2000);
  await film('last-ship', 1440);
  await hurry(last.slice(0, -1));
  await fire(last.at(-1));
  await film('last-shot', 3200);
  await film('result', 4400);
  await set.close();
}

/** Each weapon is fired at a ship, after the misses that pay for it. */
export async function filmWeapons(browser, url, size, prefix) {
  const address = `${url}&seed=11`;
  const { ships, water } = await findFleet(browser, address, 'Easy');
  const { player, pass, film, whenReady, hurry, close } = await openSet(browser, address, size, prefix);
  await player.pickRules('Arsenal');
  await player.choose('New game', 'One player', 'Easy');
  await whenReady(() => player.press('Enter'));
  const targets = [
    ['Flare', ships[1][1]],
    ['Depth charges', ships[2][0]],
    ['Torpedo', ships[3][0]],
    ['Air strike', ships[0][2]],
    ['Barrage', ships[4][0]],
  ];
  for (const [weapon, square] of targets) {
    for (await pass(null); ; await pass(null)) {
      await player.prompt('Arsenal', 'Space');
      if ((await player.entries()).some((entry) => entry.startsWith(weapon) && entry.includes('ready'))) break;
      await player.press('Backspace');
      const open = await player.squares(ENEMY, 'unknown');
      const misses = water.filter((name) => open.includes(name));
      await hurry([misses[((misses.length * 0.618 * misses.length) % misses.length) | 0]]);
    }
    await player.choose(weapon);
    await player.aimAt(square);
    if (weapon === 'Torpedo') await player.press('Space', 'Space');
    await whenReady(() => player.press('Enter'));
    const frames = await film(weapon.toLowerCase().replace(' ', '-'), 1920);
    if (weapon === 'Air strike') await sharp(frames[5]).toFile(`${prefix}-arsenal-live.png`);
    if (weapon === 'Flare') await hurry(ships[1]);
  }
  await close();
}
