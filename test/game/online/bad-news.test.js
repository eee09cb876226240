// Whatever a server says, the page does not throw. Real messages are recorded, changed, and said again by a stand-in.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, it, onTestFinished } from 'vitest';
import { PRESETS } from '../../../src/core/rules/presets';
import { describeCell } from '../../../src/game/shell/board-picture';
import { Connection } from '../../../src/game/modes/online/connection';
import { Headless } from '../../support/headless';
import { expectValueOrNamedRefusal, holdsLater, mutatedData } from '../../support/mutations';
import { OnlinePage } from '../../support/online-page';
import { battle, host, playOn } from '../../support/wire';

const RUNS = Number(process.env.BAD_INPUT_RUNS ?? 20);

/** What one captain is told: a snapshot of the battle, the turn after it that sinks a ship, and the end. */
async function realMessages() {
  const server = await host();
  const pair = await battle(server, { rules: PRESETS.skirmish });
  const [{ code, token }] = pair;
  let before;
  while (
    !pair[0]
      .news('turn')
      .at(-1)
      ?.events.some(({ outcome }) => outcome === 'sunk')
  ) {
    before = await pair[0].must('look', { code, token });
    await playOn(pair, 1);
  }
  const turn = pair[0].news('turn').at(-1);
  await playOn(pair);
  const health = await (await fetch(`${server.url}/health`)).json();
  return { pass: { code, token }, health, before, turn, end: pair[0].news('snapshot').at(-1) };
}

/** Answers every request with `answer`. */
async function standIn(health) {
  const http = createServer((_, response) => response.end(JSON.stringify(health)));
  const sockets = new Server(http);
  const server = { answer: null };
  sockets.on('connection', (socket) => {
    server.hangUp = () => socket.disconnect(true);
    // A turn of no known game makes the page ask for a pulse, which shows that it has heard all before it.
    server.tell = (...news) =>
      new Promise((heard) => {
        socket.once('pulse', heard).emit(...news);
        socket.emit('turn', { game: 'none', number: 0, events: [], patch: [], clockMs: null });
      });
    socket.onAny((name, _, reply) => reply(server.answer(name)));
  });
  await new Promise((listening) => http.listen(0, '127.0.0.1', listening));
  onTestFinished(() => sockets.close());
  return Object.assign(server, { url: `http://127.0.0.1:${http.address().port}/` });
}

it('any answer is a value or a named refusal', async () => {
  const { before, health, pass } = await realMessages();
  const server = await standIn(health);
  const connection = new Connection((await Headless.start({ server: server.url })).site);
  onTestFinished(() => connection.close());
  const check = async (answer) => {
    server.answer = () => answer ?? null;
    const result = await connection.ask('attend', pass);
    expectValueOrNamedRefusal(result);
    if (result.ok) expect(result.value).toHaveProperty('rules.sea.width');
  };
  await holdsLater(mutatedData({ ok: true, value: before }), check, 5 * RUNS);
});

it.each(['before', 'turn', 'end'])('a page in battle survives a changed "%s"', async (changed) => {
  const real = await realMessages();
  const server = await standIn(real.health);
  let battles = 0;
  const check = async (bad) => {
    const { before, turn, end } = { ...real, [changed]: bad };
    server.answer = (name) => {
      if (name === 'attend') return { ok: true, value: before };
      return { ok: false, code: 'store-down', values: [], message: 'Down.' };
    };
    const page = await OnlinePage.start({ server: server.url, memory: real.pass, speed: 'instant' });
    const read = async () => {
      await page.time.pass(500);
      const { heading, notes, boards = [] } = page.outline;
      const squares = boards.map((board) => describeCell(board, { x: board.sea.width - 1, y: board.sea.height - 1 }));
      expect(JSON.stringify([heading, notes, squares, page.status, page.badges])).not.toMatch(/undefined|NaN/);
    };
    await page.until(() => !page.engine.navigator.isWaiting);
    await read();
    if (page.screen === 'Welcome') return expect(page.status).not.toBe('');
    battles++;
    for (const news of [
      ['turn', turn],
      ['snapshot', end],
    ]) {
      await server.tell(...news);
      await read();
    }
    server.hangUp();
  };
  await holdsLater(mutatedData(real[changed]), check, RUNS);
  expect(battles).toBeGreaterThan(0);
});
