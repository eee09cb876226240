// Socket server: Socket.IO as this game sets it up.
// Takes the limits, the clients' accounts and the origin check; gives a server that is yet to be attached.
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
    // The gate refuses with a reason. This is for a client that opens more and more regardless.
    allowRequest: (request, answer) => answer(null, clients.of(request).connections < 2 * limits.connectionsPerAddress),
  });
}
