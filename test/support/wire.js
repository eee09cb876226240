// Real servers on loopback, and clients that speak the bare protocol and check all that they hear against its schemas.
import { randomBytes } from 'node:crypto';
import { io } from 'socket.io-client';
import * as v from 'valibot';
import { expect, onTestFinished, vi } from 'vitest';
import { startRedis } from '../../scripts/redis';
import { chooseMove, deployFleet } from '../../src/core/ai/levels';
import { RefusalSchema } from '../../src/core/protocol/refusals';
import { ANSWERS, NEWS } from '../../src/core/protocol/replies';
import { PROTOCOL_VERSION } from '../../src/core/protocol/terms';
import { patchView } from '../../src/core/protocol/view-patch';
import { createRandom } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { PRESETS } from '../../src/core/rules/presets';
import { startServer } from '../../src/server/server';
import { scratchFolder } from './command';
import { FakeTime } from './fake-time';

export const newToken = () => randomBytes(16).toString('hex');
export const until = (check) => vi.waitFor(check, { timeout: 15_000, interval: 5 });

export const healthOf = async ({ url }) => (await fetch(`${url}/health`)).status;
export const eventsOf = ({ logs }, start) => logs.map(({ event }) => event).filter((event) => event.startsWith(start));

export async function scratchRedis(settings) {
  const redis = await startRedis(settings);
  onTestFinished(redis.stop);
  return redis;
}

/** A server under fake time. Any fault that it logs fails the test. `another` starts one more on the same store. */
export async function host(options = {}) {
  const all = {
    folder: 'none',
    host: '127.0.0.1',
    port: 0,
    data: scratchFolder(),
    scheduler: new FakeTime(),
    ...options,
  };
  const logs = [];
  const server = await startServer({ ...all, log: (entry) => logs.push(entry) });
  onTestFinished(async () => {
    await server.close();
    expect(logs.filter(({ event }) => event === 'fault')).toEqual([]);
  });
  const url = `http://127.0.0.1:${server.port}`;
  return {
    ...server,
    url,
    logs,
    data: all.data,
    time: all.scheduler,
    another: (changes) => host({ ...all, ...changes }),
  };
}

export const STORES = {
  SQLite: (options) => host(options),
  Redis: async (options) => host({ redis: (await scratchRedis()).url, ...options }),
};

export class Wire {
  /** Every answer and piece of news, as it came. */
  heard = [];
  token = newToken();
  random = createRandom('wire');

  /** Rejects with the refusal, if the connection is refused. */
  static async to({ url }, options = {}) {
    const wire = new Wire();
    const defaults = {
      auth: { version: PROTOCOL_VERSION },
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
    };
    wire.socket = io(url, { ...defaults, ...options });
    onTestFinished(() => void wire.socket.close());
    wire.socket.onAny((name, news) => wire.hear(name, v.parse(NEWS[name], news), news));
    await new Promise((resolve, reject) =>
      wire.socket.on('connect', resolve).on('connect_error', (error) => reject(error.data ?? error)),
    );
    return wire;
  }

  hear(name, news, raw) {
    this.heard.push({ name, body: raw });
    if (name === 'table') this.table = news;
    if (name === 'snapshot') Object.assign(this, news);
    if (name !== 'turn') return;
    expect([news.game, news.number]).toEqual([this.game.id, this.game.number + 1]);
    this.game = { ...this.game, number: news.number, view: patchView(this.game.view, news) };
  }

  news(name) {
    return this.heard.filter((message) => message.name === name).map(({ body }) => body);
  }

  ask(name, payload = {}) {
    return new Promise((resolve) =>
      this.socket.emit(name, payload, (answer) => {
        this.heard.push({ name: 'answer', body: answer });
        if (answer.ok && ['invite', 'join', 'attend', 'transfer'].includes(name)) Object.assign(this, answer.value);
        resolve(answer);
      }),
    ).then((answer) => {
      v.parse(answer.ok ? ANSWERS[name] : RefusalSchema, answer.ok ? answer.value : answer);
      return answer;
    });
  }

  must = async (name, payload) => unwrap(await this.ask(name, payload));
  /** The refusal's code, or `ok`. */
  verdict = async (name, payload) => (await this.ask(name, payload)).code ?? 'ok';

  invite = (more) => this.must('invite', this.invitation(more));
  invitation = (more) => ({ token: this.token, name: 'Ann', rules: PRESETS.classic, isTimed: false, ...more });
  join = (code, name = 'Bob') => this.must('join', { code, token: this.token, name });
  queue = (preset = 'classic') => this.must('queue', { token: this.token, name: '', preset });

  moveOf = (command) => ({ game: this.game.id, after: this.game.number, command: { seat: this.seat, ...command } });
  move = (command) => this.must('move', this.moveOf(command));
  place = (layout = deployFleet('easy', this.rules, this.random)) => this.move({ kind: 'place', layout });
  aim = () => chooseMove('hard', this.game.view, this.seat, this.random);

  /** The same player on a new connection, as after a reload. */
  async reload(server) {
    this.socket.close();
    const wire = await Wire.to(server);
    wire.token = this.token;
    await wire.must('attend', { code: this.code, token: this.seat === null ? null : this.token });
    return wire;
  }
}

export async function watch(server, code) {
  const watcher = await Wire.to(server);
  await watcher.must('attend', { code, token: null });
  return watcher;
}

/** Waits until all have heard of the latest move that any has. */
export async function inStep(...wires) {
  const isInStep = () =>
    wires.every(({ game }) => game?.id === wires[0].game?.id && game?.number === wires[0].game?.number);
  if (!isInStep()) await new Promise(setImmediate);
  await until(() => expect(isInStep()).toBe(true));
}

/** Two players about to place. */
export async function duel(server, terms, guestServer = server) {
  const [ann, bob] = [await Wire.to(server), await Wire.to(guestServer)];
  bob.random = createRandom('guest');
  await bob.join((await ann.invite(terms)).code);
  await inStep(ann, bob);
  return [ann, bob];
}

/** Two players in battle, the one to move first. */
export async function battle(...setting) {
  const pair = await duel(...setting);
  await Promise.all(pair.map((wire) => wire.place()));
  await inStep(...pair);
  return pair[0].game.view.turn === 0 ? pair : pair.toReversed();
}

export async function playOn(pair, moves = Infinity) {
  for (let move = 0; move < moves && pair[0].game.view.phase === 'battle'; move++) {
    const mover = pair.find(({ seat, game }) => seat === game.view.turn);
    await mover.move(mover.aim());
    await inStep(...pair);
  }
}
