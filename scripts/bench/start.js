// What a first visit fetches and how long it waits until Welcome takes input, beside a bare Phaser page.
import { median } from './games';
import { besideBarePage, inTurns } from './visits';

const STARTS = 101;

const readiness = ({ page }) => page.evaluate(() => window.readiness);

export const measureStart = () =>
  besideBarePage(async ({ bare, game, on }) => {
    const [bareStarts, starts] = await inTurns(STARTS, [on(bare, readiness), on(game, readiness)]);
    const row = (name, most, pick) => ({
      name,
      figure: median(starts.map(pick)),
      baseline: median(bareStarts.map(pick)),
      most,
    });
    return [row('kB before Welcome', 1, ({ bytes }) => bytes / 1000), row('ms until input', 1.5, ({ ms }) => ms)];
  });
