// An online rival with no page: it takes up the invitation that a player is showing, and plays at the Easy level.
import { randomBytes } from 'node:crypto';
import { io } from 'socket.io-client';
import { rulesOf } from '../../src/core/rules/view';
import { chooseMove, deployFleet } from '../../src/core/ai/levels';
import { PROTOCOL_VERSION } from '../../src/core/protocol/terms';
import { patchView } from '../../src/core/protocol/view-patch';
import { unwrap } from '../../src/core/result';

/** Resolves, once the player is placing, to a way to disconnect. */
export async function joinAsRival(player, random) {
  // A handle to the link itself would keep it alive, and the soak would count it.
  const link = await player.until(() => document.querySelector('a[href]')?.href);
  const code = new URL(await link.jsonValue()).searchParams.get('join');
  const socket = io(new URL(player.page.url()).origin, {
    auth: { version: PROTOCOL_VERSION },
    transports: ['websocket'],
    forceNew: true,
  });
  let seat, game;

  function act() {
    const { id, number, view } = game;
    const move = (command) => socket.emit('move', { game: id, after: number, command }, () => {});
    if (view.phase === 'over') socket.emit('rematch', { game: id }, () => {});
    else if (!view.captains[seat].afloat)
      move({ kind: 'place', seat, layout: deployFleet('easy', rulesOf(view, seat), random) });
    else if (view.phase === 'battle' && view.turn === seat) move(chooseMove('easy', view, seat, random));
  }

  function hearSnapshot(snapshot) {
    ({ seat, game } = snapshot);
    act();
  }

  socket.on('snapshot', hearSnapshot).on('turn', ({ number, ...change }) => {
    game = { ...game, number, view: patchView(game.view, change) };
    act();
  });
  const joined = unwrap(
    await socket.emitWithAck('join', { code, token: randomBytes(16).toString('hex'), name: 'Bob' }),
  );
  if (!game) hearSnapshot(joined);
  await player.at('Placement');
  return () => void socket.close();
}
