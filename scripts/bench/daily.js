// Daily seas: the steps that each weekday needs, how long a Sunday takes to make, and whether that costs a frame.
import { addDays } from '../../src/core/daily/dates';
import { makeDailySea, puzzleOf } from '../../src/core/daily/sea';
import { Solver } from '../../src/core/daily/solver';
import { STEP_NAMES } from '../../src/core/daily/steps';
import { range, sum } from '../../src/core/lists';
import { launchBrowser } from '../find-browser';
import { Player } from '../player';
import { serveBuild } from '../serve-build';
import { median } from './games';

const FIRST_MONDAY = '2027-01-04';
const WEEKS = 522;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MOST_MS = 1000;
const VISITS = 5;

function measureDay(date) {
  const start = performance.now();
  const sea = makeDailySea(date);
  const ms = performance.now() - start;
  const solver = new Solver(puzzleOf(sea), sea.opening, true);
  solver.solve();
  return { date, ms, steps: solver.steps.map(({ name }) => name), hurdles: solver.hurdles };
}

/** Runs in the page: opens the sea, and counts the frames missed up to the last one in which it is being made. */
async function watchMaking(date) {
  Date.now = () => Date.parse(`${date}T12:00`);
  const { postMessage } = Worker.prototype;
  const times = [];
  let [asked, answered] = [];
  Worker.prototype.postMessage = function (...message) {
    asked ??= performance.now();
    // The worker's first answer only says that it has started.
    this.addEventListener('message', ({ data }) => data.value?.date === date && (answered ??= performance.now()));
    postMessage.apply(this, message);
  };
  [...document.querySelectorAll('[role=menuitem]')].find((entry) => entry.textContent.startsWith('Daily')).click();
  for (;;) {
    const time = await new Promise(requestAnimationFrame);
    if (answered) break;
    if (asked) times.push(time);
  }
  const gaps = times.slice(1).map((time, frame) => time - times[frame]);
  return { ms: answered - asked, missed: gaps.reduce((total, gap) => total + Math.round((gap * 60) / 1000) - 1, 0) };
}

async function inBrowser(date) {
  const [server, browser] = await Promise.all([serveBuild(), launchBrowser()]);
  const visits = [];
  try {
    while (visits.length < VISITS) {
      const player = await Player.open(await browser.createBrowserContext(), server.url);
      await player.page.waitForNetworkIdle();
      await player.frames(120);
      visits.push(await player.page.evaluate(watchMaking, date));
      await player.page.browserContext().close();
    }
  } finally {
    await browser.close();
    server.stop();
  }
  return { ms: Math.round(median(visits.map(({ ms }) => ms))), missed: median(visits.map(({ missed }) => missed)) };
}

export async function measureDaily() {
  const week = range(7).map((day) => range(WEEKS).map((number) => measureDay(addDays(FIRST_MONDAY, 7 * number + day))));
  const mean = (days, count) => +(sum(days.map(count)) / days.length).toFixed(2);
  const slowest = week.map((days) => days.reduce((slow, day) => (day.ms > slow.ms ? day : slow)));
  const { ms, missed } = await inBrowser(slowest[6].date);
  return [
    ...week.map((days, day) => [
      WEEKDAYS[day],
      {
        ...Object.fromEntries(
          STEP_NAMES.map((name) => [name, mean(days, ({ steps }) => steps.filter((step) => step === name).length)]),
        ),
        hurdles: [2, 3].map((tier) => mean(days, ({ hurdles }) => hurdles.filter((one) => one === tier).length)).join(),
        ms: Math.round(median(days.map((one) => one.ms))),
        most: Math.round(slowest[day].ms),
        holds: slowest[day].ms < MOST_MS,
      },
    ]),
    [`${slowest[6].date} in Chromium`, { most: ms, missed, holds: ms < MOST_MS && missed === 0 }],
  ];
}
