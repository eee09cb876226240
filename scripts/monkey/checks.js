// What must hold wherever the monkey has got to. Each throws if it does not.
import { text } from '../../src/core/text';

const TIMEOUT_MS = 30_000;
const MOST_STEPS_HOME = 60;

/** Runs in the page: the state of each square on show, while a battle waits for its player. */
async function readBattle() {
  if (!(await window.mirrorDriver.ready(1500)) || document.body.dataset.screen !== 'Battle') return null;
  const squares = [...document.querySelectorAll('[role=gridcell]')].map((cell) => {
    const [square, state] = cell.textContent.split(/[ ,]+/);
    return [`${cell.closest('[role=grid]').ariaLabel} ${square}`, state];
  });
  return Object.fromEntries(squares);
}

/** Runs in the page: the title of a daily sea, which has its date. */
const readDailyTitle = () =>
  [...document.querySelectorAll('.mirror :is(h1, p, li)')]
    .map((node) => node.textContent)
    .find((words) => words.startsWith('Daily ·'));

/** The routes and checks read English, and the monkey may have chosen another language. */
export async function returnToEnglish(player) {
  const { page } = player;
  if ((await page.evaluate(() => document.documentElement.lang)) === 'en') return;
  const address = new URL(page.url());
  address.searchParams.set('lang', 'en');
  await page.goto(address.href);
  await player.ready();
}

export async function checkWayHome({ page, home }) {
  const stuck = await page.evaluate((...args) => window.mirrorDriver.goHome(...args), home, MOST_STEPS_HOME);
  if (stuck) throw new Error(`A dead end at ${stuck}`);
}

/** Reloads. A battle that was running must be there again with all its shots. Resolves to whether there was one. */
export async function checkReload(player) {
  const { page, home } = player;
  const before = await page.evaluate(readBattle);
  const daily = await page.evaluate(readDailyTitle);
  await page.reload();
  const isHome = (await player.ready()) === home;
  if (!before) return false;
  // A cabinet pays back a game at which it has restarted again and again.
  if (isHome && (await player.status()).includes(text.cabinet.refunded)) return false;

  const steps = [...(isHome ? [daily ? 'Daily' : 'Continue'] : []), 'I am ready?'];
  const stuck = await page.evaluate((...args) => window.mirrorDriver.follow(...args), steps, TIMEOUT_MS);
  if (stuck || (await player.screen()) === home) throw new Error(`A lost save. ${stuck ?? (await player.status())}`);
  // A past day's sea is behind the calendar.
  if ((await page.evaluate(readDailyTitle)) !== daily) return false;
  const after = (await page.evaluate(readBattle)) ?? {};
  const isShot = (state) => ['miss', 'hit', 'sunk'].includes(state);
  const lost = Object.keys(after).filter((square) => isShot(before[square]) && !isShot(after[square]));
  if (lost.length) throw new Error(`A save has lost its shots at ${lost.join(', ')}`);
  return true;
}
