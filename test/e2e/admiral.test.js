import { expect, it } from 'vitest';
import { ENEMY } from '../../scripts/player';
import { nightfleet } from '../support/command';
import { downloadingProfile, openGame, useBrowser } from './support/browser';

useBrowser();

it('the Admiral thinks in a worker; its game is replayed, scrubbed, coached, exported, checked and imported', async () => {
  const { profile, downloaded } = await downloadingProfile();
  const player = await openGame({ profile, hand: 'mouse', size: { width: 1024, height: 600 } });
  await player.startSolo('Admiral');
  player.hand = 'reader';
  const fired = await player.play();
  player.hand = 'mouse';
  expect(player.page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('thinker-worker')]);

  await player.prompt('Replay');
  await player.at('Replay');
  expect((await player.cells(ENEMY))[44]).toMatch(/^E5 unknown 2\d%/);
  await player.drag({ x: 40, y: 20 }, { x: 512, y: 20 });
  const [turn, turns] = (await player.heading()).match(/\d+/g).map(Number);
  expect(Math.abs(turn - turns / 2)).toBeLessThanOrEqual(1);
  await player.prompt('Coach');
  await player.hears('The Admiral would have needed');
  await player.prompt('Back');

  await player.prompt('Menu');
  await player.choose('Export');
  await player.hears('Exported');
  const path = await downloaded(/game-\w+\.json/.exec(await player.status())[0]);
  expect(nightfleet('check', path).stdout).toMatch(
    new RegExp(`matches its fingerprint.*Player 1, ${fired.length} missiles`, 's'),
  );
  await player.reload();
  await player.choose('Records', 'Replays');
  await player.at('Replays');
  expect(await player.entries()).toHaveLength(2);
  await player.upload('Import', path);
  await player.at('Replay');
  expect(await player.heading()).toBe(`Turn 0 of ${turns}`);
});

/** Runs in the page: every worker is given a script that is not there. */
function breakWorkers() {
  window.Worker = class extends Worker {
    constructor(_, options) {
      super('missing.js', options);
      this.addEventListener('error', () => (window.hasWorkerFailed = true));
    }
  };
}

it('the Admiral thinks in the page when its worker cannot load', async () => {
  const player = await openGame({ prepare: [breakWorkers] });
  await player.startSolo('Admiral');
  expect(await player.play(3)).toHaveLength(3);
  expect(await player.page.evaluate(() => window.hasWorkerFailed)).toBe(true);
});
