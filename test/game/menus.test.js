import { describe, expect, it } from 'vitest';
import { makeRecordFile } from '../../src/core/match/record-file';
import { layOutModeCards } from '../../src/view/layout/mode-cards';
import { rect } from '../../src/view/layout/rect';
import { layOutTitleMenu } from '../../src/view/layout/title-menu';
import { Headless, memoryBackend } from '../support/headless';
import { wonIn } from '../support/records';

describe('the menus', () => {
  it('reach a battle with Enter four times', async () => {
    const game = await Headless.start();
    const screens = [];
    for (let press = 0; press < 4; press++) {
      await game.press('Enter');
      screens.push(game.screen);
    }
    expect(screens).toEqual(['PlayerSelect', 'Difficulty', 'Placement', 'Battle']);
  });

  it('go back one step with Backspace, and to Welcome with Escape', async () => {
    const game = await Headless.start();
    await game.press('Enter', 'Enter', 'Enter', 'Backspace');
    expect(game.entries.slice(0, 4).map((entry) => entry.split(', ', 2).join(' '))).toEqual([
      'Easy Pip',
      'Medium Pinch',
      'Hard Finn',
      'Admiral Tusk',
    ]);
    await game.press('Escape');
    expect(game.screen).toBe('Welcome');
  });

  it.each(['How to play', 'Controls', 'Settings'])('%s has a way back', async (entry) => {
    const game = await Headless.start();
    await game.choose(entry);
    expect(game.outline.heading).toBe(entry);
    await game.press('Backspace');
    expect(game.screen).toBe('Welcome');
  });

  it.each(['KeyQ', 'KeyM', 'Enter'])('Quit powers off, and %s comes back', async (key) => {
    const game = await Headless.start();
    await game.choose('Quit');
    expect(game.screen).toBe('PoweredOff');
    await game.press(key);
    expect([game.screen, game.outline.menu.index]).toEqual(['Welcome', 0]);
  });

  it('take one step for a held or a doubled Enter', async () => {
    const game = await Headless.start();
    await game.hit('Enter', 'Enter');
    expect(game.screen).toBe('PlayerSelect');
    await game.ready();
    game.keyDown('Enter');
    await game.time.pass(2000);
    game.keyDown('Enter', { repeat: true });
    expect(game.screen).toBe('Difficulty');
  });

  it('take one step for a double tap, whatever comes up under the finger', async () => {
    const game = await Headless.start();
    await game.choose('Settings');
    await game.ready();
    game.engine.dispatch({ kind: 'button', button: 'back', phase: 'down', device: 'touch' });
    const tapQuit = () => game.engine.dispatch({ kind: 'entry', id: 'quit', gesture: 'tap', device: 'touch' });
    await game.time.pass(350);
    tapQuit();
    expect(game.screen).toBe('Welcome');
    await game.ready();
    tapQuit();
    expect(game.screen).toBe('PoweredOff');
  });

  it('take Tab only where it selects something, and leave the browser its shortcuts', async () => {
    const game = await Headless.start();
    expect(game.keyDown('Tab')).toBe(false);
    await game.press('Enter', 'Enter', 'Enter');
    expect([
      game.keyDown('Tab'),
      game.keyDown('Tab', { shiftKey: true }),
      game.keyDown('KeyR', { ctrlKey: true }),
    ]).toEqual([true, false, false]);
  });
});

describe('nothing is offered empty or unasked:', () => {
  it('Records come with the first game, which a fresh profile can import, and go with the last', async () => {
    const fresh = ['New game', 'Voyage', 'Daily', 'How to play', 'Controls', 'Settings', 'Quit'];
    const game = await Headless.start();
    expect(game.entries).toEqual(fresh);
    game.upload = makeRecordFile(wonIn(17));
    await game.choose('Settings', 'Import a game');
    expect(await game.ready()).toBe('Replay');

    const later = await Headless.start({ storage: game.storage });
    await later.choose('Records');
    expect(later.entries).toEqual(['Replays', 'Medals, 0 of 20', 'Import a game']);
    await later.choose('Replays');
    await later.press('Space');
    await later.choose('Delete');
    await later.press('Backspace');
    expect(later.entries).toEqual(['Medals, 0 of 20', 'Import a game']);
    await later.press('Backspace');
    expect(later.entries).toEqual(fresh);
  });

  it('the fingerprint waits in the menu, which a finger can open before placing', async () => {
    const game = await Headless.start({ device: 'touch' });
    const shown = () => [...game.engine.badges.map(({ text }) => text), ...game.outline.notes, game.status].join();
    await game.choose('New game', 'One player', 'Easy');
    expect([await game.ready(), shown()]).toEqual(['Placement', expect.not.stringMatching(/[0-9a-f]{64}/)]);
    expect(game.engine.screen.prompts()).toContainEqual({ button: 'pause', label: 'Menu' });
    await game.press('Escape');
    await game.choose('Fair play');
    expect(shown()).toMatch(/[0-9a-f]{64}/);
  });
});

it('the shared screen is offered beside hotseat, and spares its hand-overs', async () => {
  const game = await Headless.start({ speed: 'instant' });
  await game.choose('New game');
  await game.moveTo('Two players (hotseat)');
  expect(game.outline.notes[0]).toContain('Shared screen spares you about 90 hand-overs');
  await game.choose('Shared screen');
  expect(game.entry('Shared screen')).toBe('Shared screen: On, Hotseat with no hand-overs');
  await game.press('Escape');
  await game.startHotseat();
  expect(game.screen).toBe('Battle');
});

describe('arrows in a grid', () => {
  /** Lays the menu out as its scene would, and gives the entry that each key leads to. */
  async function walk(game, boxes, keys) {
    const { menu } = game.outline;
    menu.places = new Map(menu.entries.map(({ id }, place) => [id, boxes[place]]));
    const visited = [];
    for (const key of keys.split(' ')) {
      await game.press(`Arrow${key}`);
      visited.push(menu.current.id);
    }
    return visited.join(' ');
  }

  it('on Welcome go to the entry that lies that way', async () => {
    const boxes = layOutTitleMenu(rect(0, 0, 460, 400), 3, 4);
    expect(await walk(await Headless.start(), boxes, 'Right Down Down Down Right Down Left Up Right Up')).toBe(
      'new voyage daily how settings quit controls how settings daily',
    );
  });

  it.each([
    [
      'wide',
      rect(0, 0, 1216, 520),
      'Right Down Right Up Left Left Left',
      'hotseat online party watch hotseat solo solo',
    ],
    ['tall', rect(0, 0, 340, 510), 'Right Down Right Left Up', 'solo hotseat hotseat hotseat solo'],
  ])(
    'on a %s PlayerSelect do so too, while Down reaches every entry and an option turns',
    async (shape, body, keys, ids) => {
      const game = await Headless.start();
      await game.choose('New game');
      const { entries } = layOutModeCards(body, shape, 5, 2);
      expect(await walk(game, entries, keys)).toBe(ids);
      expect(await walk(game, entries, 'Down Down Down Down Down Down Up Left')).toBe(
        'hotseat online watch party rules shared rules rules',
      );
      expect(game.entry('Rules')).not.toBe('Rules: Classic');
    },
  );
});

describe('settings', () => {
  it('are kept, and a speed from the address is not', async () => {
    const storage = memoryBackend();
    const game = await Headless.start({ storage, speed: 'instant' });
    await game.choose('Settings', 'Boards');
    await game.moveTo('Music');
    await game.hit(...Array(8).fill('ArrowLeft'), 'KeyM');
    await game.choose('Captain 1');
    await game.type('  Sea   Dawg ');

    const later = await Headless.start({ storage });
    await later.choose('Settings');
    expect(later.entries).toEqual(
      expect.arrayContaining([
        'Music volume: 0%',
        'Sound: Off',
        'Speed: Normal',
        'Boards: Side by side',
        'Captain 1: Sea Dawg',
      ]),
    );
  });

  it('keep what two tabs each changed', async () => {
    const storage = memoryBackend();
    const [one, other] = [await Headless.start({ storage }), await Headless.start({ storage })];
    await one.choose('Settings', 'Speed');
    await other.choose('Settings', 'Shared screen');
    expect(storage.data.get('settings')).toMatchObject({ speed: 'fast', sharedScreen: true });
  });

  it('from a newer version are named and left untouched', async () => {
    const storage = memoryBackend({ settings: { version: 99, speed: 'warp' } });
    const game = await Headless.start({ storage });
    expect(game.status).toContain('newer version');
    await game.choose('Settings', 'Speed');
    expect(storage.data.get('settings')).toEqual({ version: 99, speed: 'warp' });
  });

  it('rest the bindings while a name is typed', async () => {
    const game = await Headless.start();
    await game.choose('Settings', 'Captain 2');
    expect(['KeyM', 'Space', 'Backspace', 'ArrowLeft'].map((code) => game.keyDown(code))).toEqual([
      false,
      false,
      false,
      false,
    ]);
    expect([game.screen, game.engine.settings.current.muted]).toEqual(['NameEntry', false]);
  });
});
