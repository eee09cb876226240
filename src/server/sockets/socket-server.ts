// Creates the Socket.IO server, with this game's time-outs, size limit and origin check.
import type { IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import type { Limits } from '../limits';
import type { Clients } from './clients';

export function createSocketServer(
  limits: Limits,
  clients: Clients,
  isWelcome: (request: IncomingMessage) => boolean,
): Server {
  return new Server({
    serveClient: false,
    maxHttpBufferSize: limits.transportBytes,
    // A connection that dies without a word is noticed within the sum of these.
    pingInterval: 10_000,
    pingTimeout: 15_000,
    connectTimeout: 10_000,
    cors: (request, answer) => answer(null, { origin: isWelcome(request as IncomingMessage) }),
    // The router refuses with a reason. This is for a client that opens more and more regardless.
    allowRequest: (request, answer) => answer(null, clients.of(request).connections < 2 * limits.connectionsPerAddress),
  });
}
