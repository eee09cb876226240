// Every rule that holds in a game is said somewhere that its player looks.
import { expect, it } from 'vitest';
import { Headless } from '../support/headless';

const REEF = {
  name: 'Reef',
  sea: ['......', '......', '......', '......', '......'],
  fleet: [
    { name: 'Ghost', length: 3, stealth: true },
    { name: 'Ferry', length: 2, civilian: true },
  ],
  shipsMayTouch: false,
  shots: 'again-on-hit',
  hitsNameShip: true,
  scan: true,
};

it('a custom map’s preview names each of its rules', async () => {
  const game = await Headless.start();
  await game.importMap(REEF);
  await game.choose('New game');
  await game.moveTo('Rules');
  expect(game.outline.notes[0]).toBe(
    '6×5 sea. Again after a hit. Ships may not touch. Hits name the ship. Scans allowed. ' +
      'Ghost 3 (stealth), Ferry 2 (civilian). No scan shows a stealth ship. One hit sinks a civilian ship.',
  );
});

it('Stealth says which ships are stealth or civilian, what that means, and how long they are', async () => {
  const game = await Headless.start({ speed: 'instant' });
  await game.pickRules('Stealth');
  await game.choose('New game', 'One player', 'Easy');
  await game.hit('Tab');
  expect(game.outline.notes[0]).toContain('No scan shows a stealth ship.');
  await game.press('Enter');
  await game.ready();
  expect(game.outline.lists[0].items).toEqual([
    'Carrier: afloat, 5 long',
    'Battleship: afloat, 4 long, stealth',
    'Submarine: afloat, 3 long, stealth',
    'Clipper: afloat, 3 long, civilian',
    'Dinghy: afloat, 1 long, civilian',
  ]);
  const tips = [];
  for (const square of ['A1', 'C3', 'E5']) {
    await game.fireAt(square);
    await game.ready();
    tips.push(game.status);
  }
  expect(tips.join(' ')).toMatch(/stealth ship: no scan shows it.*civilian ship: one hit sinks it/);
});
