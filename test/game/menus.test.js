import { describe, expect, it } from 'vitest';
import { Headless, memoryBackend } from '../support/headless';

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
