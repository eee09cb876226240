// A loopback relay in front of a server, which a test can cut, stall, hang, lead elsewhere, or make lose what the server says.

import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

export async function layCable(port) {
  const sockets = new Set();
  const stalled = new WeakSet();
  const cable = {
    /** Where new connections go. */
    farPort: port,
    /** Changes what the server says. */
    reword: (data) => data,
    /** The present connections, past the first `spared`, stay open and carry nothing more. New ones work. */
    stall: (spared = 0) => [...sockets].slice(2 * spared).forEach((socket) => stalled.add(socket)),
    /** Says by its first bytes whether a new connection is accepted and then never answered. */
    hangs: () => false,
    /** Those of them that the page has not closed. */
    hung: new Set(),
    isCut: false,
    isDeaf: false,
    cut() {
      cable.isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => Object.assign(cable, { isCut: false, isDeaf: false }),
  };
  const relay = createServer({ noDelay: true }, (near) => {
    if (cable.isCut) return void near.destroy();
    const far = connect({ port: cable.farPort, host: '127.0.0.1', noDelay: true });
    near.once('data', (data) => {
      if (!cable.hangs(String(data))) return;
      stalled.add(near);
      cable.hung.add(near.on('close', () => cable.hung.delete(near)));
    });
    near.on('data', (data) => stalled.has(near) || far.write(data)).on('end', () => far.end());
    far.on('data', (data) => cable.isDeaf || stalled.has(far) || near.write(cable.reword(data)));
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket
        .on('error', () => {})
        .on('close', () => sockets.delete(socket) && [near, far].forEach((end) => end.destroy()));
    }
  });
  await new Promise((listening) => relay.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    cable.cut();
    relay.close();
  });
  return Object.assign(cable, { url: `http://127.0.0.1:${relay.address().port}/` });
}
