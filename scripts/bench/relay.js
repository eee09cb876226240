// The baseline of the online benchmarks: Socket.IO passing each move to both players, with no rules and no store.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
new Server(http).on('connection', (socket) => {
  socket.on('join', (room, answer) => {
    socket.join((socket.data.room = room));
    answer({ ok: true });
  });
  socket.on('move', (move, answer) => {
    socket.nsp.to(socket.data.room).emit('turn', move);
    answer({ ok: true });
  });
});
http.listen(0, '127.0.0.1', () => console.log(`The relay is at http://127.0.0.1:${http.address().port}/`));
