// Opens a socket to the server by whichever transport gets through first, and goes on trying until one does.
// Socket.IO's own reconnection leaves a hung handshake open, and tries polling only after a WebSocket has failed aloud.

import { io, type Socket } from 'socket.io-client';
import { parseRefusal } from '../../../core/protocol/refusals';
import { PROTOCOL_VERSION } from '../../../core/protocol/terms';
import type { Refusal } from '../../../core/result';
import type { Stop } from '../../../core/signal';

export type Transport = 'websocket' | 'polling';
export const otherTransport = (transport: Transport): Transport => (transport === 'polling' ? 'websocket' : 'polling');

/** How long the first transport has to itself. */
const HEAD_START_MS = 1500;
const HANDSHAKE_MS = 7000;
const RETRY_MS = { least: 400, most: 2500 };
/** Longer than the server lets a poll wait. A browser has only six connections to a host, so none may hang for good. */
const POLL_MS = 15_000;

export interface DialListeners {
  readonly connected: (socket: Socket, transport: Transport) => void;
  /** Both transports have failed once more, and are tried again. */
  readonly failed: () => void;
  /** The server has turned this page away, which ends the dialling. */
  readonly refused: (why: Refusal) => void;
}

/** Closes a socket in any state. A browser opens no other WebSocket to a host while one handshake hangs. */
export function hangUp(socket: Socket): void {
  const { engine } = socket.io;
  const isOpening = engine.readyState === 'opening';
  socket.disconnect();
  if (isOpening) engine.transport.close();
}

function openSocket(address: string, transport: Transport): Socket {
  const { origin, pathname } = new URL(address);
  return io(origin, {
    path: `${pathname}socket.io/`,
    auth: { version: PROTOCOL_VERSION },
    transports: [transport],
    requestTimeout: POLL_MS,
    reconnection: false,
    forceNew: true,
  });
}

/** Spread out, so that a server that comes back is not called by everybody at once. */
const retryMs = (failures: number) => Math.min(RETRY_MS.most, RETRY_MS.least * 2 ** failures) * (1 - Math.random() / 2);

export function dial(address: string, first: Transport, listeners: DialListeners): Stop {
  const second = otherTransport(first);
  const sockets = new Map<Transport, Socket>();
  const timers = new Map<Transport, ReturnType<typeof setTimeout>>();
  const failedNow = new Set<Transport>();
  let hasTriedSecond = false;

  const abandon = (transport: Transport) => {
    const socket = sockets.get(transport);
    sockets.delete(transport);
    clearTimeout(timers.get(transport));
    if (socket) hangUp(socket.off());
  };
  const stop = () => [first, second].forEach(abandon);
  const later = (transport: Transport, ms: number, task: () => void) => timers.set(transport, setTimeout(task, ms));

  const attempt = (transport: Transport, failures = 0) => {
    const fail = (waitMs: number) => {
      abandon(transport);
      later(transport, waitMs, () => attempt(transport, failures + 1));
      if (!hasTriedSecond) attempt(second);
      if (failedNow.add(transport).size < 2) return;
      failedNow.clear();
      listeners.failed();
    };
    abandon(transport);
    hasTriedSecond ||= transport === second;
    const socket = openSocket(address, transport);
    sockets.set(transport, socket);
    later(transport, HANDSHAKE_MS, () => fail(0));
    socket.on('connect', () => {
      sockets.delete(transport);
      stop();
      listeners.connected(socket.off(), transport);
    });
    socket.on('disconnect', () => fail(retryMs(failures)));
    socket.on('connect_error', (error) => {
      const why = parseRefusal('data' in error && error.data);
      if (!why) return fail(retryMs(failures));
      stop();
      listeners.refused(why);
    });
  };
  later(second, HEAD_START_MS, () => attempt(second));
  attempt(first);
  return stop;
}
