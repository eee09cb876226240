// A loopback relay in front of a server, which a test can cut, or make lose what the server says.

import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

export async function layCable(port) {
  const sockets = new Set();
  const cable = {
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
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    near.pipe(far);
    far.on('data', (data) => cable.isDeaf || near.write(data));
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
