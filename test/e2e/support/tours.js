// Takes one of scripts/tours as a screen reader does, for a test that looks at every screen.
import { onTestFinished } from 'vitest';
import { serveBuild } from '../../../scripts/serve-build';
import { TOURS } from '../../../scripts/tours';
import { openGame } from './browser';

/** `look` is given each screen's name, and the player who sees it. */
export async function takeTour(tour, look, size) {
  // On the shared server, its quick match could be paired with another test's.
  const server = tour === 'online' ? await serveBuild() : null;
  if (server) onTestFinished(server.stop);
  const player = await openGame({ query: 'seed=7&speed=instant', hand: 'reader', url: server?.url, size });
  await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  // A tour fires many shots for the sake of its screenshots. The same screens need only a few.
  const play = player.play.bind(player);
  player.play = (shots) => play(shots && Math.min(shots, 3));
  await TOURS[tour](player, async (sight, visitor = player) => {
    await visitor.ready();
    await look(sight, visitor);
  });
}
