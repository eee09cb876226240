// Admits connections, and passes each one's requests in order through the limits and schemas to a handler.
// Every request gets one answer, whatever was sent and whatever fails.
import type { IncomingMessage } from 'node:http';
import type { Server, Socket } from 'socket.io';
import type { Answer } from '../../core/protocol/replies';
import type { Request, RequestName } from '../../core/protocol/requests';
import { refuse, type Refusal, type Result } from '../../core/result';
import { TokenBucket } from '../token-bucket';
import { SerialQueue } from '../serial-queue';
import { reportFault, type Services } from '../services';
import { StoreDown } from '../store/store';
import type { Client, Clients } from './clients';
import type { Lobby } from './lobby';
import { checkHandshake, isRequestName, parseRequest, sizeOf } from './messages';
import { draft, emote, move, pulse, rematch } from './play';
import { Connection } from './connection';

type Handlers = {
  [Name in RequestName]: (
    connection: Connection,
    request: Request<Name>,
    services: Services,
  ) => Promise<Result<Answer<Name>>>;
};

/** Refusals that an operator may want to know of. A flood of them must not flood the log. */
const LOGGED = /^(too-|bad-message|message-too-large|foreign-origin|newer-|older-client|unreadable-match)/;
const LOG_RATE = { burst: 50, perSecond: 1 };

export class RequestRouter {
  private readonly handlers: Handlers;
  private readonly logged = new TokenBucket(LOG_RATE);
  private isClosed = false;

  constructor(
    private readonly services: Services,
    private readonly lobby: Lobby,
    private readonly clients: Clients,
    private readonly isWelcome: (request: IncomingMessage) => boolean,
  ) {
    this.handlers = {
      invite: (connection, request) => lobby.invite(connection, request),
      join: (connection, request) => lobby.join(connection, request),
      queue: (connection, request) => lobby.queue(connection, request),
      attend: (connection, request) => lobby.attend(connection, request),
      transfer: (connection, request) => lobby.transfer(connection, request),
      look: (connection, request) => lobby.look(connection, request),
      leave: (connection) => lobby.leave(connection),
      move,
      draft,
      emote,
      rematch,
      pulse,
    };
  }

  open(io: Server): void {
    const owners = new WeakMap<object, Client>();
    // Counted from the transport, so that connections which never shake hands count too.
    io.engine.prependListener('connection', (transport: Socket['conn']) => {
      const client = this.clients.of(transport.request);
      owners.set(transport, client);
      client.connections++;
      transport.once('close', () => client.connections--);
    });
    const clientOf = (socket: Socket) => owners.get(socket.conn) ?? this.clients.of(socket.request);
    io.use((socket, next) => {
      const admitted = this.admit(socket, clientOf(socket));
      if (admitted.ok) return next();
      next(Object.assign(new Error(admitted.message), { data: this.logRefusal(admitted, clientOf(socket)) }));
    });
    io.on('connection', (socket) => this.serve(socket, clientOf(socket)));
  }

  /** Later requests get no answer, so the page asks again when it is connected again. */
  close(): void {
    this.isClosed = true;
  }

  private admit({ request, handshake }: Socket, client: Client): Result {
    if (!this.isWelcome(request)) return refuse('foreign-origin');
    if (client.connections > this.services.limits.connectionsPerAddress) return refuse('too-many-connections');
    return checkHandshake(handshake.auth);
  }

  private serve(socket: Socket, client: Client): void {
    const { limits, log } = this.services;
    const connection = new Connection(socket, client, limits);
    const tasks = new SerialQueue();
    let unread = 0;
    socket.conn.on('drain', () => (unread = 0));
    // An event that a client calls "error" would otherwise be thrown.
    socket.on('error', () => {});
    socket.on('disconnect', () => void tasks.run(() => this.lobby.disconnect(connection)));

    socket.onAny((name: unknown, ...values: unknown[]) => {
      if (this.isClosed || !socket.connected) return;
      // Answers to a client that asks and never reads would pile up in memory.
      if (++unread > 4 * limits.messagesPerConnection.burst) return void socket.conn.close(true);
      const ack = typeof values.at(-1) === 'function' ? (values.pop() as (answer: unknown) => void) : undefined;
      const reply = (answer: Result<unknown>) => ack?.(answer.ok ? answer : this.logRefusal(answer, client));

      const size = sizeOf(values);
      if (!connection.maySend(size ?? limits.messageBytes)) return reply(refuse('too-fast'));
      if (size === null) return reply(refuse('bad-message', { problem: 'too-deep' }));
      if (size > limits.messageBytes) return reply(refuse('message-too-large', limits.messageBytes / 1000));
      if (!isRequestName(name)) return reply(refuse('bad-message', { problem: 'unknown-request' }));
      tasks
        .run(() => this.answer(connection, name, values[0]))
        .then(reply)
        .catch((error: unknown) => {
          reportFault(log, error);
          if (!this.isClosed) reply(refuse(error instanceof StoreDown ? 'store-down' : 'server-fault'));
        });
    });
  }

  private async answer<Name extends RequestName>(connection: Connection, name: Name, payload: unknown) {
    const request = parseRequest(name, payload);
    if (!request.ok) return request;
    // The first request after an outage finds out at once whether it is over.
    if (!this.services.cluster.isRunning) await this.services.cluster.beat();
    return this.handlers[name](connection, request.value, this.services);
  }

  private logRefusal(refusal: Refusal, { address }: Client): Refusal {
    if (LOGGED.test(refusal.code) && this.logged.take())
      this.services.log('warn', 'refused', { refusal: refusal.code, address });
    return refusal;
  }
}
