// The page's socket to the server. It reconnects by itself, and checks every answer and piece of news against the
// protocol.

import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { parseRefusal } from '../../../core/protocol/refusals';
import { ANSWERS, NEWS, type Answer, type News, type NewsName } from '../../../core/protocol/replies';
import type { Request, RequestName } from '../../../core/protocol/requests';
import { PROTOCOL_VERSION } from '../../../core/protocol/terms';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { Signal, type Stop } from '../../../core/signal';
import type { Site } from '../../platform/site';

const TIMEOUT_MS = 8000;
const RECONNECTION = { reconnectionDelay: 400, reconnectionDelayMax: 3000, timeout: TIMEOUT_MS };

/** Makes a call over a connection that lasts for that call only. */
export function callOnce<T>(site: Site, call: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = new Connection(site);
  return call(connection).finally(() => connection.close());
}

export class Connection {
  /** The connection has come or gone. */
  readonly changed = new Signal();
  /** The server has refused to be connected to, because this page is too old for it. */
  readonly outdated = new Signal<Refusal>();
  private readonly socket: Socket;
  private readonly stopListening: Stop;
  /** Why the server turned the last call away. */
  private lastRefusal: Refusal | null = null;

  constructor(private readonly site: Site) {
    const { origin, pathname } = new URL(site.serverAddress);
    this.socket = io(origin, {
      ...RECONNECTION,
      path: `${pathname}socket.io/`,
      auth: { version: PROTOCOL_VERSION },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
    });
    this.socket.on('connect_error', (error) => {
      this.lastRefusal = parseRefusal('data' in error && error.data);
      if (this.lastRefusal?.code === 'older-client') this.outdated.emit(this.lastRefusal);
    });
    for (const event of ['connect', 'disconnect'] as const) this.socket.on(event, () => this.changed.emit());
    this.stopListening = site.listen({
      wake: () => this.isUp || this.socket.disconnect().connect(),
      leave: () => this.socket.disconnect(),
    });
  }

  get isUp(): boolean {
    return this.socket.connected;
  }

  /** Socket.IO gives up on a server that has turned it away, which may have been for a moment only. */
  reconnect(): void {
    if (!this.socket.active) this.socket.connect();
  }

  /** After `no-answer` the request may or may not have been carried out. It is safe to ask again. */
  async ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Result<Answer<Name>>> {
    const { socket } = this;
    if (!this.isUp && !(await this.connects())) return this.lastRefusal ?? this.noAnswer();
    const transport = socket.io.engine;
    const answer: unknown = await socket
      .timeout(TIMEOUT_MS)
      .emitWithAck(name, request)
      .catch(() => undefined);
    if (answer === undefined) {
      // A transport that is dead can look alive for long, so it is closed and opened again.
      transport.close();
      return this.noAnswer();
    }
    const parsed = v.safeParse(v.object({ ok: v.literal(true), value: v.optional(ANSWERS[name]) }), answer);
    return parsed.success ? ok(parsed.output.value as Answer<Name>) : (parseRefusal(answer) ?? refuse('bad-answer'));
  }

  /** News that does not parse is dropped, and made good by the next pulse. */
  listen<Name extends NewsName>(name: Name, listener: (news: News<Name>) => void): Stop {
    const hear = (data: unknown) => {
      const parsed = v.safeParse(NEWS[name], data);
      if (parsed.success) listener(parsed.output);
    };
    this.socket.on<string>(name, hear);
    return () => void this.socket.off<string>(name, hear);
  }

  close(): void {
    this.stopListening();
    this.socket.disconnect();
  }

  private noAnswer(): Refusal {
    return this.site.isOffline() ? refuse('offline') : refuse('no-answer');
  }

  /** Resolves when the next call has got through or failed. */
  private connects(): Promise<boolean> {
    const { socket } = this;
    this.reconnect();
    return new Promise((resolve) => {
      const settle = () => {
        socket.off('connect', settle).off('connect_error', settle);
        resolve(socket.connected);
      };
      socket.on('connect', settle).on('connect_error', settle);
    });
  }
}
