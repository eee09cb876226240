// Keyboards as they really are: number pads, Cmd, and layouts other than the US one.
import { describe, expect, it } from 'vitest';
import { DESKTOP } from '../../../src/core/controls/bindings';
import { Headless, memoryBackend } from '../../support/headless';

it('the number pad’s arrows move, whatever Num Lock says', async () => {
  const game = await Headless.start();
  await game.startSolo();
  const cursors = Object.entries({ Numpad8: 'ArrowUp', Numpad4: 'ArrowLeft', Numpad2: '2', Numpad6: '6' }).map(
    ([code, key]) => game.keyDown(code, { key }) && game.cursor,
  );
  expect(cursors).toEqual(['E4', 'D4', 'D5', 'E5']);
});

it('a held arrow stops when Cmd goes down, since its release will not be heard', async () => {
  const game = await Headless.start();
  await game.startSolo();
  game.keyDown('ArrowRight');
  game.keyDown('MetaLeft', { key: 'Meta', metaKey: true });
  await game.time.pass(700);
  expect(game.cursor).toBe('F5');
});

describe('keys that are named for a letter', () => {
  const AZERTY = { m: ['Semicolon', { key: 'm' }], comma: ['KeyM', { key: ',' }] };
  const mutes = (game, key) => {
    const before = JSON.stringify(game.engine.settings.current);
    game.keyDown(...key);
    return JSON.stringify(game.engine.settings.current) !== before;
  };
  const whichMute = (game) =>
    Object.keys(AZERTY)
      .toReversed()
      .filter((key) => mutes(game, AZERTY[key]));

  async function bind(game, action, ...key) {
    await game.choose(action);
    await game.ready();
    game.keyDown(...key);
    await game.ready();
  }

  it('follow it on AZERTY, also once another key is rebound, and after a reload', async () => {
    const game = await Headless.start();
    await game.choose('Controls');
    await bind(game, 'Up', 'KeyW', { key: 'z' });
    expect([mutes(game, AZERTY.comma), game.entry('Mute')]).toEqual([false, 'Mute: M']);
    expect([whichMute(game), game.entry('Mute')]).toEqual([['m'], 'Mute: M']);
    expect(whichMute(await Headless.start({ storage: game.storage }))).toEqual(['m']);
  });

  it.each([
    ['Colemak', { KeyS: 'r', KeyF: 't', KeyE: 'f', KeyR: 'p', KeyT: 'g' }, 'KeyS KeyH KeyF KeyE'],
    ['Dvorak', { KeyO: 'r', KeyJ: 'h', KeyK: 't', KeyY: 'f', KeyF: 'u', KeyH: 'd' }, 'KeyO KeyJ KeyK KeyY'],
    ['Russian, which keeps their places', { KeyR: 'к', KeyH: 'р', KeyT: 'е', KeyF: 'а' }, 'KeyR KeyH KeyT KeyF'],
  ])('are found on %s', async (_, layout, codes) => {
    const { controls } = (await Headless.start()).engine;
    for (const [code, key] of Object.entries(layout)) controls.learnLabel({ code, key });
    const buttons = codes.split(' ').map((code) => controls.resolveKey(code).button);
    expect(buttons).toEqual(['shuffle', 'hint', 'type', 'fullScreen']);
    expect(new Set(Object.values(controls.bindings.keys)).size).toBe(Object.keys(DESKTOP.keys).length);
  });

  it('stay on the key that the player chose, until a reset', async () => {
    const game = await Headless.start();
    await game.choose('Controls');
    await bind(game, 'Mute', ...AZERTY.comma);
    expect([whichMute(game), game.entry('Mute')]).toEqual([['comma'], 'Mute: ,']);
    await game.choose('Reset', 'Reset');
    expect(whichMute(game)).toEqual(['m']);
  });

  it('stay where stored bindings or a file have them', async () => {
    const controls = { version: 1, ...DESKTOP, labels: { KeyM: ',' }, profile: 'desktop' };
    expect(whichMute(await Headless.start({ storage: memoryBackend({ controls }) }))).toEqual(['comma']);
    const game = await Headless.start();
    game.upload = JSON.stringify({ keys: { mute: 'KeyM' } });
    await game.choose('Controls', 'Load from');
    expect(whichMute(game)).toEqual(['comma']);
  });
});
