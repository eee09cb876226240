// What online play costs the built server, beside a bare Socket.IO relay and beside itself under a lighter load.
import { startProcess, startService } from '../load/processes';
import { median } from './games';
import { openTables, playRound } from './tables';

/** How far above 1 a ratio of costs may lie and still be noise. */
const TOLERANCE = 1.25;
const MOST_MB = 500;

/** The cases take turns, so that a busy moment of the machine costs them all alike. The first round only warms up. */
async function inTurns(rounds, cases) {
  const results = cases.map(() => []);
  for (let round = 0; round <= rounds; round++)
    for (const [index, play] of cases.entries()) results[index][round] = await play();
  return results.map(([, ...measured]) => ({
    ...Object.fromEntries(Object.keys(measured[0]).map((name) => [name, median(measured.map((round) => round[name]))])),
    peakMb: measured.at(-1).peakMb,
  }));
}

const atLeast = (least, name, figure, baseline) => ({ name, figure, baseline, least });
const atMost = (most, name, figure, baseline) => ({ name, figure, baseline, most });

async function throughput(open) {
  const [relay, sqlite, redis] = [await open('relay', 500), await open('SQLite', 500), await open('Redis', 500)];
  const [bare, one, two] = await inTurns(
    5,
    [relay, sqlite, redis].map((load) => () => playRound(load, 20)),
  );
  return [
    atLeast(0.5, 'Moves a second, SQLite : relay', one.perSecond, bare.perSecond),
    { name: 'Moves a second, 2 on Redis : relay', figure: two.perSecond, baseline: bare.perSecond },
    { name: 'µs a move, SQLite : relay', figure: one.cpuUs, baseline: bare.cpuUs },
    { name: 'µs a move, 2 on Redis : relay', figure: two.cpuUs, baseline: bare.cpuUs },
  ];
}

/** Both loads are 2,000 moves a second, so only the number of games differs. */
async function crowd(open, store) {
  const [few, many] = [await open(store, 200), await open(store, 2000)];
  const [light, heavy] = await inTurns(3, [() => playRound(few, 40, 100), () => playRound(many, 4, 1000)]);
  const rows = [
    atLeast(0.95, `2,000 games on ${store}: moves a second`, heavy.perSecond, 2000),
    atMost(1, `2,000 games on ${store}: peak MB`, heavy.peakMb, MOST_MB * many.servers.length),
    atMost(TOLERANCE, `µs a move on ${store}, 2,000 : 200 games`, heavy.cpuUs, light.cpuUs),
    { name: `p99 ms on ${store}, 2,000 : 200 games`, figure: heavy.p99Ms, baseline: light.p99Ms },
  ];
  // Two servers, Redis and the load share the cores here, so the figures on Redis are given and not judged.
  return store === 'SQLite' ? rows : rows.map(({ name, figure, baseline }) => ({ name, figure, baseline }));
}

async function length(open) {
  const old = await open('SQLite', 20, { side: 100 });
  await playRound(old, 3000);
  const young = await open(old.servers, 20, { side: 100 });
  const [early, late] = await inTurns(
    11,
    [young, old].map((load) => () => playRound(load, 50)),
  );
  return [atMost(TOLERANCE, 'µs a move, after 3,000 : first 600', late.cpuUs, early.cpuUs)];
}

/** Gives a benchmark a way to open tables, on a new service or on given servers, and clears up after it. */
async function withServices(measure) {
  const clearUps = [];
  async function serversFor(kind) {
    const relay = kind === 'relay' && (await startProcess('scripts/bench/relay.js'));
    const { servers, stop } = relay ? { servers: [relay], stop: relay.kill } : await startService(kind);
    clearUps.push(stop);
    return servers;
  }
  try {
    return await measure(async (where, count, options) => {
      const servers = Array.isArray(where) ? where : await serversFor(where);
      const load = await openTables(servers, count, { isRelay: where === 'relay', ...options });
      clearUps.push(() => load.tables.forEach((table) => table.close()));
      return load;
    });
  } finally {
    for (const clearUp of clearUps) await clearUp();
  }
}

export async function measureOnline() {
  const rows = [];
  for (const measure of [throughput, (open) => crowd(open, 'SQLite'), length, (open) => crowd(open, 'Redis')])
    rows.push(...(await withServices(measure)));
  return rows;
}
