// Runs `nightfleet kiosk` with a real browser. It waits out the real minute of silence.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer';
import { expect, it, onTestFinished, vi } from 'vitest';
import { findBrowser } from '../../scripts/find-browser';
import { ENEMY, Player } from '../../scripts/player';
import { scratchFile, scratchFolder } from '../support/command';

const PATIENTLY = { timeout: 150_000, interval: 200 };

function startKiosk() {
  const data = scratchFolder();
  const [starts, portFile] = [join(data, 'starts'), join(data, 'kiosk-profile', 'DevToolsActivePort')];
  const flags = '--headless --disable-gpu --window-size=640,480 --remote-debugging-port=0';
  const script = scratchFile(
    `#!/bin/sh\nrm -f '${portFile}'\necho $$ >> '${starts}'\nexec '${findBrowser()}' ${flags} "$@"\n`,
  );
  chmodSync(script, 0o755);
  const command = spawn(
    process.execPath,
    ['dist/cli/nightfleet.js', 'kiosk', '--port', '0', '--data', data, '--browser', script],
    { stdio: 'ignore' },
  );
  const ended = once(command, 'exit');
  const stop = () => {
    command.kill();
    return ended;
  };
  onTestFinished(stop);

  const lines = (path) => (existsSync(path) ? (readFileSync(path, 'utf8').match(/.+(?=\n)/g) ?? []) : []);
  /** Waits for the browser's start of this number, and takes hold of its page. */
  async function browser(number) {
    const pid = Number(await vi.waitUntil(() => lines(starts)[number], PATIENTLY));
    const port = await vi.waitUntil(() => lines(portFile)[0], PATIENTLY);
    const connection = await puppeteer.connect({ browserURL: `http://127.0.0.1:${port}`, defaultViewport: null });
    const target = await connection.waitForTarget((candidate) => candidate.url().includes('?kiosk'), PATIENTLY);
    return { pid, player: Object.assign(new Player(await target.page()), { hand: 'stick' }) };
  }
  return { browser, stop };
}

it.skipIf(process.platform === 'win32')(
  'nightfleet kiosk is back in the same game after a killed browser, and after a silent page',
  async () => {
    const kiosk = startKiosk();
    const first = await kiosk.browser(0);
    await first.player.at('Attract');
    await first.player.press('Escape');
    await first.player.choose('One player', 'Easy');
    await first.player.prompt('Done', 'Enter');
    const fired = await first.player.play(2);
    const expectSameGame = async ({ player }) => {
      await player.at('Battle');
      const open = await player.squares(ENEMY, 'unknown');
      expect([fired.length, open.length > 90, fired.filter((square) => open.includes(square))]).toEqual([2, true, []]);
    };

    process.kill(first.pid, 'SIGKILL');
    const second = await kiosk.browser(1);
    await expectSameGame(second);

    // A page that is stopped in the debugger is as silent as one that hangs, and needs no processor.
    const session = await second.player.page.createCDPSession();
    await session.send('Debugger.enable');
    await session.send('Debugger.pause');
    const third = await kiosk.browser(2);
    await expectSameGame(third);

    expect((await kiosk.stop())[0]).toBe(0);
    for (const { pid } of [second, third]) expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  },
);
