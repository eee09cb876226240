// Tables for the online benchmarks: pairs of sockets that fire at open water in turn, so that their game lasts.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../src/core/lists';
import { unwrap } from '../../src/core/result';
import { allCells } from '../../src/core/rules/coordinates';
import { PRESETS } from '../../src/core/rules/presets';
import { connect } from '../load/processes';

const OPENED_AT_ONCE = 50;
const layout = PRESETS.classic.fleet.map((_, y) => ({ x: 0, y, vertical: false }));
const isWater = ({ x, y }) => x >= (PRESETS.classic.fleet[y]?.length ?? 0);
const newToken = () => randomBytes(16).toString('hex');
let players = 0;

async function ask(socket, name, payload) {
  const answer = await socket.emitWithAck(name, payload);
  return answer.code === 'too-fast' ? pause(50).then(() => ask(socket, name, payload)) : unwrap(answer);
}

async function beginGame([host, guest], rules) {
  const { code } = await ask(host, 'invite', { token: newToken(), name: 'Ann', rules, isTimed: true });
  const { game } = await ask(guest, 'join', { code, token: newToken(), name: 'Bob' });
  for (const [seat, socket] of [host, guest].entries())
    await ask(socket, 'move', { game: game.id, after: seat, command: { kind: 'place', seat, layout } });
  return { game: game.id, starter: game.view.turn };
}

async function beginRelay(sockets) {
  const game = randomBytes(12).toString('hex');
  await Promise.all(sockets.map((socket) => ask(socket, 'join', game)));
  return { game, starter: 0 };
}

/** With two servers, the players of each table sit on different ones. */
async function openTable(servers, rules, water, begin) {
  const sockets = [0, 1].map((seat) => connect(servers[seat % servers.length].url, players++));
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  const { game, starter } = await begin(sockets, rules);
  let shots = 0;
  /** Done when the mover has the answer and the rival has the news. */
  async function move() {
    const seat = (starter + shots) % 2;
    const command = { kind: 'fire', seat, target: 1 - seat, cells: [water[shots >> 1]] };
    const heard = new Promise((resolve) => sockets[1 - seat].once('turn', resolve));
    await Promise.all([ask(sockets[seat], 'move', { game, after: 2 + shots++, command }), heard]);
  }
  return { move, close: () => sockets.forEach((socket) => socket.close()) };
}

export async function openTables(servers, count, { side = 10, isRelay = false } = {}) {
  const rules = { ...PRESETS.classic, sea: { width: side, height: side, islands: [] } };
  const water = allCells(rules.sea).filter(isWater);
  const tables = [];
  while (tables.length < count) {
    const batch = range(Math.min(side > 10 ? 10 : OPENED_AT_ONCE, count - tables.length));
    tables.push(
      ...(await Promise.all(batch.map(() => openTable(servers, rules, water, isRelay ? beginRelay : beginGame)))),
    );
  }
  return { servers, tables };
}

/** Each table makes `moves` moves: one each `everyMs`, evenly staggered, or else as fast as it is answered. */
export async function playRound({ servers, tables }, moves, everyMs = 0) {
  const usage = () => Promise.all(servers.map((server) => server.usage()));
  const total = (usages, figure) => usages.reduce((sum, used) => sum + used[figure], 0);
  const [before, start, waits] = [await usage(), performance.now(), []];
  await Promise.all(
    tables.map(async (table, number) => {
      for (let move = 0; move < moves; move++) {
        const due = everyMs ? start + (move + number / tables.length) * everyMs : performance.now();
        if (due > performance.now()) await pause(due - performance.now());
        await table.move();
        waits.push(performance.now() - due);
      }
    }),
  );
  const [seconds, after] = [(performance.now() - start) / 1000, await usage()];
  return {
    perSecond: waits.length / seconds,
    cpuUs: (total(after, 'cpuUs') - total(before, 'cpuUs')) / waits.length,
    p99Ms: waits.sort((a, b) => a - b)[Math.floor(waits.length * 0.99)],
    peakMb: total(after, 'peakMb'),
  };
}
