import { expect, it } from 'vitest';
import { BUTTONS, DESKTOP } from '../../../src/core/controls/bindings';
import { BINDABLE_KEYS } from '../../../src/core/controls/control-names';
import { ENEMY, Headless } from '../../support/headless';

async function inControls(options) {
  const game = await Headless.start(options);
  await game.choose('Controls');
  await game.ready();
  return game;
}

async function bind(game, action, code, extra) {
  await game.moveTo(action);
  await game.press(game.engine.controls.bindings.keys.confirm);
  game.keyDown(code, extra);
  game.engine.keyboard.up(code);
  await game.ready();
}

it('a new key shows in the list and the prompts at once, works, and is kept', async () => {
  const game = await inControls();
  await bind(game, 'Confirm', 'KeyK');
  expect([game.entries[4], game.glyphs]).toEqual(['Confirm, fire: K, A', expect.arrayContaining(['K Edit'])]);
  const later = await Headless.start({ storage: game.storage });
  await later.press('Enter');
  expect(later.screen).toBe('Welcome');
  await later.press('KeyK');
  expect(later.screen).toBe('PlayerSelect');
});

it('a key that is taken swaps, and says so', async () => {
  const game = await inControls();
  await bind(game, 'Shuffle', 'Space');
  expect(game.engine.controls.bindings.keys).toEqual({ ...DESKTOP.keys, shuffle: 'Space', rotate: 'KeyR' });
  expect(game.status).toContain('Swapped.');
});

it('Left Ctrl alone can fire', async () => {
  const game = await inControls();
  await bind(game, 'Confirm', 'ControlLeft', { ctrlKey: true });
  await game.press('Escape');
  for (let step = 0; step < 5; step++) {
    if (!step) await game.moveTo('New game');
    await game.ready();
    game.keyDown('ControlLeft', { ctrlKey: true });
  }
  await game.ready();
  expect(game.squares(ENEMY, 'unknown')).toHaveLength(99);
});

it('whichever key is given to Confirm, it confirms, and every action keeps a key of its own', async () => {
  const game = await inControls();
  const flags = { Shift: 'shiftKey', Control: 'ctrlKey', Alt: 'altKey' };
  const strike = async (code) => {
    await game.time.pass(1000);
    game.keyDown(code, { [flags[code.replace(/Left|Right/, '')]]: true });
    game.engine.keyboard.up(code);
  };
  await game.moveTo('Confirm');
  await strike('Enter');
  for (const code of BINDABLE_KEYS.filter((key) => key !== 'Escape')) {
    await strike(code);
    const { keys } = game.engine.controls.bindings;
    expect([keys.confirm, new Set(Object.values(keys).filter(Boolean)).size]).toEqual([code, BUTTONS.length]);
    await strike(code);
    expect([code, game.engine.screen.isListening]).toEqual([code, true]);
  }
});

it('with movement on WASD, no letter of a name reaches the game', async () => {
  const game = await inControls();
  game.upload = JSON.stringify({ keys: { up: 'W', left: 'A', down: 'S', right: 'D' } });
  await game.choose('Load from');
  await game.press('Escape');
  game.engine.screen.menu.select('settings');
  await game.press('Enter');
  game.engine.screen.menu.select(game.outline.menu.entries.find(({ label }) => label === 'Captain 1').id);
  await game.press('Enter');
  await game.ready();
  game.cues.length = 0;
  const taken = [...'Sea Dawg'].filter((key) =>
    game.keyDown(key === ' ' ? 'Space' : `Key${key.toUpperCase()}`, { key, shiftKey: /[A-Z]/.test(key) }),
  );
  expect([taken, game.cues, game.screen]).toEqual([[], [], 'NameEntry']);
  await game.type('Sea Dawg');
  expect(game.entries[game.outline.menu.index]).toBe('Captain 1: Sea Dawg');
});

it('an edit is cancelled by Escape or by waiting, and a key of the browser’s is refused', async () => {
  const game = await inControls();
  await bind(game, 'Up', 'Escape');
  await bind(game, 'Down', 'F5');
  expect(game.status).toContain('belongs to the browser');
  await game.time.pass(8000);
  expect([game.engine.screen.isListening, game.engine.controls.bindings]).toEqual([
    false,
    expect.objectContaining(DESKTOP),
  ]);
});

it('a double press on Edit binds nothing, and a pad mapping that is cancelled half way is undone', async () => {
  const game = await inControls();
  await game.hit('Enter', 'Enter');
  expect(game.entries[0]).toBe('Up: Press now…');
  await game.hit('Escape');
  game.plug(0);
  await game.choose('Map a pad');
  await game.pressPad(0, 4, 9);
  expect([game.engine.screen.isListening, game.engine.controls.bindings]).toEqual([
    false,
    expect.objectContaining(DESKTOP),
  ]);
});

it('Escape can be given back to Pause, and the defaults are a shortcut and a question away', async () => {
  const game = await inControls();
  await bind(game, 'Pause', 'KeyP');
  await bind(game, 'Pause', 'Escape');
  expect(game.engine.controls.bindings.keys.pause).toBe('Escape');
  await bind(game, 'Up', 'KeyW');
  await game.press('KeyR', 'Enter', 'Enter');
  expect(game.engine.controls.bindings.keys.up).toBe('KeyW');
  await game.choose('Reset', 'Reset');
  expect((await Headless.start({ storage: game.storage })).engine.controls.bindings).toMatchObject(DESKTOP);
});

it('on AZERTY a binding follows the physical key and shows that key’s own label, also after a reload', async () => {
  const game = await inControls();
  await bind(game, 'Up', 'KeyW', { key: 'z' });
  const later = await inControls({ storage: game.storage });
  expect(later.entries[0]).toBe('Up: Z, ↑');
  later.keyDown('KeyW', { key: 'z' });
  expect(later.outline.menu.current.id).toBe('reset');
});

it('on AZERTY a prompt shows the key’s own label, and the key that has its US letter does nothing', async () => {
  const game = await inControls();
  await bind(game, 'Confirm', 'KeyQ', { key: 'a' });
  expect(game.glyphs).toContain('A Edit');
  game.keyDown('KeyA', { key: 'q' });
  expect(game.engine.screen.isListening).toBe(false);
  game.keyDown('KeyQ', { key: 'a' });
  expect(game.engine.screen.isListening).toBe(true);
});

it('a pad cannot be left without a button that it needs', async () => {
  const game = await inControls();
  game.plug(0);
  await game.choose('Mute');
  await game.pressPad(0, 0);
  expect(game.status).toContain('would leave "Confirm, fire" with no button');
  await game.pressPad(0, 10);
  expect(game.engine.controls.bindings.pad).toEqual({ ...DESKTOP.pad, mute: 'button-10' });
});

it('controls.json goes out and comes back, and a wrong one changes nothing', async () => {
  const game = await inControls();
  await bind(game, 'Left', 'KeyA');
  await game.choose('Save to', 'Reset', 'Reset');
  game.upload = game.downloads['controls.json'].replace('"KeyA"', '"Banana"');
  await game.choose('Load from');
  expect([game.status, game.engine.controls.bindings.keys.left]).toEqual([
    expect.stringContaining('Line 6, column 13: "Banana" is not a key'),
    'ArrowLeft',
  ]);
  game.upload = game.downloads['controls.json'];
  await game.choose('Load from');
  expect(game.engine.controls.bindings.keys.left).toBe('KeyA');
});

it('the cabinet profile seats two stations of one keyboard, each with its own prompts', async () => {
  const game = await inControls();
  await game.choose('Keyboard');
  await game.press('Escape');
  await game.choose('New game', 'Two players');
  const confirms = ['ControlLeft', 'KeyA'];
  for (const key of confirms) await game.press(key, key);
  expect(game.glyphs).toEqual(['A I am ready', '2 Pause']);
  const onTurn = game.outline.heading.endsWith('1') ? 0 : 1;
  await game.press(confirms[1 - onTurn]);
  expect(game.screen).toBe('Splash');
  await game.press(confirms[onTurn], 'ArrowDown', 'KeyG');
  expect(game.cursor).toBe(['E6', 'F5'][onTurn]);
});
