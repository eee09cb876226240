// Starts the server, which serves the game and hosts online matches on one port.
// Starting rejects with `StoreUnusable` or the system's error.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import type { Health } from '../core/protocol/health';
import { PROTOCOL_VERSION } from '../core/protocol/terms';
import type { Scheduler } from '../core/scheduler';
import { BEAT_MS, Cluster } from './cluster';
import { serveGameOnly } from './game-only';
import { isWelcome } from './http/policy';
import { proxyTest } from './http/proxy';
import { reachOf, type Reach } from './http/reach';
import { createSite } from './http/site';
import { SERVER_LIMITS, type Limits } from './limits';
import { logTo, messageOf, type Log, type LogEntry } from './log';
import { Matches } from './match/matches';
import { Matchmaker } from './match/matchmaker';
import { Sweeper } from './match/sweeper';
import { Relay } from './relay';
import { reportFault } from './services';
import { Clients } from './sockets/clients';
import { RequestRouter } from './sockets/request-router';
import { Lobby } from './sockets/lobby';
import { createSocketServer } from './sockets/socket-server';
import { RedisStore } from './store/redis-store';
import { StoreDown, StoreUnusable, type Store } from './store/store';
import { ThrottledQueue } from './throttled-queue';

export interface ServerOptions {
  /** Hears each sign of life from a kiosk's page. */
  readonly onWatchdog?: () => void;
  /** The built game. */
  readonly folder: string;
  readonly host: string;
  readonly port: number;
  /** The folder for SQLite. It is not touched when there is `redis`. */
  readonly data: string;
  readonly redis?: string | undefined;
  /** Consent to a Redis that can lose games, or will not show that it cannot. */
  readonly allowsUnsafeRedis?: boolean;
  readonly publicUrl?: string | undefined;
  /** Of pages on other hosts that may use this server. */
  readonly allowedOrigins?: readonly string[];
  /** Another server, which the built game has been told to use. */
  readonly pageServer?: string | undefined;
  /** Takes every peer for a proxy. */
  readonly trustsProxy?: boolean;
  /** Drives deadlines and expiry. Rates and heartbeats keep real time. */
  readonly scheduler?: Scheduler;
  readonly limits?: Partial<Limits>;
  readonly log?: (entry: LogEntry) => void;
}

export interface RunningServer extends Reach {
  readonly port: number;
  /** False where SQLite cannot be loaded, and only the game is served. */
  readonly hostsMatches: boolean;
  /** How many matches are in memory. */
  readonly liveMatches: () => number;
  close(): Promise<void>;
}

const realTime: Scheduler = {
  now: () => Math.floor(performance.now()),
  date: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

const originsOf = (...urls: (string | undefined)[]) => urls.flatMap((url) => (url ? [new URL(url).origin] : []));

/** `null` on a system for which libsql has no binary. */
async function openStore(
  { data, redis, allowsUnsafeRedis = false }: ServerOptions,
  limits: Limits,
  log: Log,
): Promise<Store | null> {
  if (redis) return RedisStore.open(redis, allowsUnsafeRedis, log);
  try {
    // A failed `import` of CommonJS would end the process, even if caught.
    createRequire(import.meta.url)('libsql');
  } catch (error) {
    log('error', 'sqlite-missing', { reason: messageOf(error) });
    return null;
  }
  const { SqliteStore } = await import('./store/sqlite-store');
  return SqliteStore.open(data, limits.lockWaitMs, log);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { folder, publicUrl, scheduler = realTime } = options;
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const log = logTo(options.log ?? (() => {}));
  const report = (error: unknown) => reportFault(log, error);
  const origins = originsOf(publicUrl, ...(options.allowedOrigins ?? []));
  const welcomes = (request: IncomingMessage) => isWelcome(request, origins);

  const servers = originsOf(publicUrl, options.pageServer);
  const site = { folder, origins, servers, onWatchdog: options.onWatchdog, log };

  const store = await openStore(options, limits, log);
  if (!store) return { ...(await serveGameOnly(site, options)), hostsMatches: false, liveMatches: () => 0 };
  const cluster = new Cluster(store, scheduler, log);
  const clients = new Clients(limits, proxyTest(publicUrl, options.trustsProxy ?? false));
  const io = createSocketServer(limits, clients, welcomes);
  const relay = new Relay(cluster.id, log);
  relay.heard.listen((message) => message.kind === 'beat' && cluster.catchUpWith(message.clock));
  const searches = new ThrottledQueue(limits.workShare);
  const services = { store: cluster.store, cluster, relay, scheduler, searches, limits, log };
  const matches = new Matches(services);
  const matchmaker = new Matchmaker(services, matches);
  const sweeper = new Sweeper(services);
  const router = new RequestRouter(services, new Lobby(services, matches, matchmaker), clients, welcomes);

  let where: Reach = { listening: [], reach: 'computer', address: '' };
  async function health(): Promise<Health> {
    // A store that hangs must not make this hang too.
    if (!cluster.isRunning) await Promise.race([cluster.beat().catch(report), pause(BEAT_MS, null, { ref: false })]);
    const { reach, address } = where;
    return { service: 'nightfleet', ok: cluster.isRunning && relay.isUp, protocol: PROTOCOL_VERSION, reach, address };
  }
  const http = createServer(createSite({ ...site, health }));
  const connections = new Set<Socket>();
  http.on('connection', (socket) => connections.add(socket.once('close', () => connections.delete(socket))));

  // The heartbeat never waits for the maintenance, which may be long.
  let maintenance: Promise<unknown> | null = null;
  async function beat(): Promise<void> {
    clients.tend();
    await cluster.beat(matches.hasDeadlines);
    void relay.beat(cluster.now());
    sweeper.maintain();
    maintenance ??= Promise.all([matches.maintain().catch(report), matchmaker.maintain().catch(report)]).then(
      () => (maintenance = null),
    );
    await maintenance;
  }
  const heartbeat = setInterval(() => http.listening && beat().catch(report), BEAT_MS);

  async function stop(): Promise<void> {
    clearInterval(heartbeat);
    router.close();
    await matches.close();
    const closed = io.close();
    // Pages that take their time to hang up are not waited for.
    await new Promise(setImmediate);
    for (const socket of connections) socket.destroy();
    await Promise.all([closed, maintenance, sweeper.close()]);
    await matchmaker.maintain().catch(report);
    await cluster.leave().catch(report);
    relay.close();
    await cluster.store.close().catch(report);
  }

  try {
    if (options.redis && store instanceof RedisStore) await relay.connect(options.redis, store.client);
    router.open(io.attach(http));
    await beat();
    await once(http.listen(options.port, options.host), 'listening');
  } catch (error) {
    if (!io.httpServer) io.attach(http);
    await stop();
    throw error instanceof StoreDown ? new StoreUnusable(`Cannot write to the store: ${error.message}`) : error;
  }
  http.on('error', report);
  const address = http.address() as AddressInfo;
  where = reachOf(address, publicUrl);
  log('info', 'started', { port: address.port, reach: where.reach, store: options.redis ? 'redis' : 'sqlite' });

  let stopping: Promise<void> | undefined;
  const close = () => (stopping ??= stop().then(() => log('info', 'stopped')));
  return { ...where, port: address.port, hostsMatches: true, liveMatches: () => matches.size, close };
}
