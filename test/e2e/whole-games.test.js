// Whole games by each device, on the smallest sea, with their sound; and the gestures of a touch screen.
import { expect, it } from 'vitest';
import { ENEMY, OWN } from '../../scripts/player';
import { listenToSpeakers, newProfile, openGame, useBrowser } from './support/browser';

useBrowser();

const FLEET_SQUARES = 5;

const loudest = (player) => player.page.evaluate(() => window.loudest);

const expectSound = (player) => expect.poll(() => loudest(player), { timeout: 30_000 }).toBeGreaterThan(0.1);

/** The winner splash shows both fleets whole, one of them sunk. */
async function expectWinner(player) {
  await player.at('Splash');
  const states = (await player.texts('[role=gridcell]')).map((cell) => cell.split(' ')[1]);
  expect(states.filter((state) => ['ship', 'hit', 'sunk'].includes(state))).toHaveLength(2 * FLEET_SQUARES);
  expect(states.filter((state) => state === 'sunk').length).toBeGreaterThanOrEqual(FLEET_SQUARES);
  expect(await player.status()).toMatch(/wins? with \d+ missiles fired and \d+% accuracy/);
}

it('one player, by keys, with sound', async () => {
  const player = await openGame({ prepare: [listenToSpeakers] });
  await player.pickRules('Skirmish');
  await player.startSolo('Easy');
  const fired = await player.play();
  await expectWinner(player);
  expect(await player.status()).toContain(`You win with ${fired.length} missiles`);
  await expectSound(player);
  await player.press('Enter');
  expect(await player.ready()).toBe('Welcome');
});

it('hotseat, by keys, with sound, and with no fleet in the page at a hand-over', async () => {
  const player = await openGame({ prepare: [listenToSpeakers] });
  await player.pickRules('Skirmish');
  const fleets = await player.startHotseat();
  for (let heading = await player.heading(); heading.startsWith('Pass to'); heading = await player.heading()) {
    expect((await player.texts('body'))[0]).not.toMatch(/\d (ship|water)|hit your/);
    const rival = fleets[heading.endsWith('1') ? 1 : 0];
    await player.press('Enter');
    await player.at('Battle');
    expect(await player.squares(ENEMY, 'ship')).toEqual([]);
    await player.fireAt((await player.squares(ENEMY, 'unknown')).find((square) => rival.includes(square)));
    await player.at('Splash');
  }
  await expectWinner(player);
  expect(await player.status()).toContain('5 missiles fired and 100% accuracy');
  await expectSound(player);
});

it('computer against computer, by keys, with sound', async () => {
  const player = await openGame({ query: 'seed=2&speed=fast', prepare: [listenToSpeakers] });
  await player.pickRules('Skirmish');
  await player.choose('New game', 'No players', 'Hard', 'Medium');
  await player.hears('Hard AI:');
  await player.press('Space');
  await player.at('Battle');
  const shots = async () => (await player.texts('[role=gridcell]')).filter((cell) => /miss|hit|sunk/.test(cell)).length;
  const before = await shots();
  await player.press('Space');
  await player.at('Battle');
  expect(await shots()).toBe(before + 1);
  await player.press('ArrowRight', 'Enter');
  await expectWinner(player);
  await expectSound(player);
});

it.each([
  ['mouse', { width: 800, height: 450 }],
  ['touch', 'phone'],
])('one player, by %s alone, with a ship dragged and turned', async (hand, size) => {
  const player = await openGame({ hand, size });
  await player.pickRules('Skirmish');
  await player.choose('New game', 'One player', 'Medium');
  await player.at('Placement');
  const submarine = async () =>
    (await player.cells(OWN)).filter((cell) => cell.includes('Submarine')).map((cell) => cell.split(' ')[0]);
  const before = await submarine();
  await player.drag(await player.cellBox(OWN, before[0]), await player.cellBox(OWN, 'B2'));
  const dragged = await submarine();
  expect(dragged).not.toEqual(before);
  await player.point(await player.cellBox(OWN, 'B2'));
  expect([dragged, await submarine()].sort()).toEqual([
    ['B2', 'B3'],
    ['B2', 'C2'],
  ]);

  await player.prompt('Shuffle');
  await player.prompt('Done');
  const fired = await player.play();
  await expectWinner(player);
  expect(
    [
      ...(await player.squares(ENEMY, 'miss')),
      ...(await player.squares(ENEMY, 'hit')),
      ...(await player.squares(ENEMY, 'sunk')),
    ].sort(),
  ).toEqual(fired.sort());
  await player.choose('Rematch');
  expect(await player.ready()).toBe('Placement');
});

it('a tap straight after a flick counts, and counts once', async () => {
  const player = await openGame({ hand: 'touch', size: 'phone' });
  await player.choose('New game', 'One player', 'Easy');
  await player.at('Placement');
  const [from, back] = [await player.cellBox(OWN, 'A1'), await player.boxOf('button', 'Back')];
  const cdp = await player.page.createCDPSession();
  const start = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchMove', 'touchMove', 'touchMove', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: from.x + 60 * step, y: from.y + 50 * step }];
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step / 100 });
  }
  await player.frames();
  await player.point(back);
  await player.frames(10);
  expect(await player.ready()).toBe('Difficulty');
});

it('a swipe scrolls a menu from its first inch, and chooses nothing', async () => {
  const player = await openGame({ hand: 'touch', size: 'phone' });
  await player.choose('Settings');
  await player.at('Settings');
  const [before, sound] = [await player.entries(), await player.boxOf('[role=menuitem]', 'Sound')];
  const x = sound.x - sound.width / 3;
  await player.drag({ x, y: sound.y + 15 }, { x, y: sound.y - 15 });
  await player.drag({ x, y: sound.y }, { x, y: sound.y - 110 });
  await player.until(() => !document.querySelector('[role=menuitem]').style.height);
  expect(await player.entries()).toEqual(before);
});

it('music plays by itself, and the mute key silences everything', async () => {
  const player = await openGame({ prepare: [listenToSpeakers] });
  await player.press('q');
  await player.page.waitForFunction(() => window.loudest > 0.01);
  await player.press('m');
  await player.page.waitForFunction(() => window.level() === 0);
  await player.page.evaluate(() => (window.loudest = 0));
  await player.startSolo();
  await player.play(3);
  expect(await loudest(player)).toBe(0);
});

it('sound stops in a hidden tab, and resumes on coming back', async () => {
  const profile = await newProfile();
  const player = await openGame({ profile, prepare: [listenToSpeakers] });
  const hearsState = (state) =>
    player.page.waitForFunction((wanted) => window.speakers?.state === wanted, { polling: 50 }, state);
  await player.press('q');
  await hearsState('running');
  await (await profile.newPage()).bringToFront();
  await hearsState('suspended');
  await player.page.bringToFront();
  await hearsState('running');
});
