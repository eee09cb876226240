// Opens a page in WebKitGTK on a virtual screen, and drives it by plain WebDriver.
// The page has as much of Puppeteer's interface as a `Player` with a mouse needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import which from 'which';
import { freePort } from '../../../scripts/redis';
import { requireProgram } from '../../../scripts/system-packages';
import { scratchFolder } from '../../support/command';

const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth'];
const installed = () => PROGRAMS.every((name) => which.sync(name, { nothrow: true }));

async function post(url, body, method = 'POST') {
  const response = await fetch(url, { method, ...(body && { body: JSON.stringify(body) }) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

/** Resolves to the driver's address. The driver, its screen and its browser end with the test. */
async function startDriver() {
  requireProgram('WebKitWebDriver', installed);
  const [port, home] = [await freePort(), scratchFolder()];
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'], {
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
  });
  const ended = once(driver, 'exit');
  onTestFinished(() => (driver.exitCode === null && process.kill(-driver.pid), ended));
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => post(`${url}/status`, null, 'GET'), { timeout: 60_000, interval: 100 });
  return url;
}

export async function openWebKit(size) {
  const driver = await startDriver();
  const { sessionId } = await post(`${driver}/session`, { capabilities: {} });
  const ask = (path, ...rest) => post(`${driver}/session/${sessionId}${path}`, ...rest);
  onTestFinished(() => ask('', null, 'DELETE'));
  await ask('/window/rect', size);
  const evaluate = (script, ...args) => ask('/execute/sync', { script: `return (${script})(...arguments)`, args });

  return {
    evaluate,
    goto: (url) => ask('/url', { url }),
    reload: () => ask('/refresh', {}),
    screenshot: async () => Buffer.from(await ask('/screenshot', null, 'GET'), 'base64'),

    async waitForFunction(condition, { timeout }, ...args) {
      const value = await vi.waitUntil(() => evaluate(condition, ...args), { timeout, interval: 30 });
      return { jsonValue: () => value };
    },

    async $(selector) {
      const [id] = Object.values(await ask('/element', { using: 'css selector', value: selector }));
      return { uploadFile: (path) => ask(`/element/${id}/value`, { text: path }) };
    },

    mouse: {
      click(x, y) {
        const actions = [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return ask('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
    },
  };
}
