import { describe, expect, it } from 'vitest';
import { ENEMY, Headless } from '../../support/headless';

const [A, B, X, Y, START, UP, DOWN, RIGHT] = [0, 1, 2, 3, 9, 12, 13, 15];
const HAT_AT_REST = 3.28571;
const ENCODER = { id: 'Generic USB Joystick', mapping: '', axes: [0, 0, -1, 0, 0, 0, 0, 0, 0, HAT_AT_REST] };

async function inBattle(pad) {
  const game = await Headless.start({ speed: 'instant' });
  game.plug(0, null);
  game.plug(1, pad);
  await game.pressPad(1, A, A, A, A);
  expect(await game.ready()).toBe('Battle');
  return game;
}

describe('one pad', () => {
  it('steers with the stick past a dead zone, one way at a time, and repeats while held', async () => {
    const game = await inBattle();
    game.lean(1, 0, 0.3, 0.5, 0);
    expect(game.cursor).toBe('E5');
    game.lean(1, 0, 0.9, 0.5, 0.6);
    game.lean(1, 1, 0.58);
    expect(game.cursor).toBe('F5');
    await game.time.pass(470);
    expect(game.cursor).toBe('H5');
  });

  it('with a hat on axis 9 does not drift, and goes all four ways', async () => {
    const game = await inBattle(ENCODER);
    await game.time.pass(2000);
    const path = [0, -1, -0.42857, 0.14286, 0.71429].map((value) => {
      game.lean(1, 9, value, HAT_AT_REST);
      return game.cursor;
    });
    expect(path).toEqual(['E5', 'E4', 'F4', 'F5', 'E5']);
  });

  it('with a hat on its last two axes, as Linux has it, goes all four ways, and not by its triggers', async () => {
    const game = await inBattle({ id: 'Linux pad', mapping: '', axes: [0, 0, -1, 0, 0, -1, 0, 0] });
    const path = [
      [7, -1],
      [6, 1],
      [7, 1],
      [6, -1],
      [5, 1],
    ].map(([axis, value]) => {
      game.lean(1, axis, value, 0);
      return game.cursor;
    });
    expect(path).toEqual(['E4', 'F4', 'F5', 'E5', 'E5']);
  });

  it('whose last two axes are a stick does not steer by them', async () => {
    const game = await inBattle({ id: 'Linux pad', mapping: '' });
    game.lean(1, 2, 0.4, 1, 0);
    expect(game.cursor).toBe('E5');
  });

  it('that comes back during a pause does not end it', async () => {
    const game = await inBattle();
    await game.pressPad(1, START);
    game.plug(1, null);
    game.plug(2);
    await game.pressPad(2, A);
    expect([game.outline.heading, game.engine.feedback.notice]).toEqual(['Paused', 'The pad is back.']);
    await game.pressPad(2, B);
    expect(game.screen).toBe('Battle');
  });

  it.each([
    ['Xbox Wireless Controller', 'A Fire at E5'],
    ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'B Fire at E5'],
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)', '✕ Fire at E5'],
  ])('%s is prompted with %s', async (id, prompt) => {
    expect((await inBattle({ id })).glyphs).toContain(prompt);
  });

  it('from Nintendo is prompted with the letters on all four of its face buttons', async () => {
    const game = await Headless.start();
    game.plug(0, { id: 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)' });
    await game.pressPad(0, A, A, A);
    expect(game.glyphs).toEqual(expect.arrayContaining(['B Done', 'A Back', 'Y Rotate', 'X Next ship']));
  });

  it('unplugged with a direction held stops the cursor and pauses, and goes on from another port', async () => {
    const game = await inBattle();
    game.lean(1, 0, 1);
    game.plug(1, null);
    expect([game.screen, game.status]).toEqual(['Splash', expect.stringContaining('unplugged')]);
    game.plug(3);
    await game.pressPad(3, A);
    await game.time.pass(2000);
    expect([game.screen, game.cursor]).toEqual(['Battle', 'F5']);
  });

  it('types a name on the screen’s keyboard, in more than one alphabet', async () => {
    const game = await Headless.start();
    await game.choose('Settings');
    await game.moveTo('Captain 1');
    game.plug(0);
    await game.pressPad(0, A, RIGHT, A, A, A, B, Y, Y, X, A, START);
    expect(game.entries).toContain('Captain 1: AaА');
  });

  it('that is unknown is mapped step by step, and other pads keep their buttons', async () => {
    const game = await Headless.start();
    game.plug(0, ENCODER);
    await game.choose('Controls', 'Map a pad');
    for (const value of [-1, 0.14286, 0.71429, -0.42857]) game.lean(0, 9, value, HAT_AT_REST);
    await game.pressPad(0, 7, 7, 6, 5, 4, 8, 6);
    expect(game.screen).toBe('Welcome');
    const later = await Headless.start({ storage: game.storage });
    later.plug(0, ENCODER);
    later.plug(1);
    await later.pressPad(0, 7);
    await later.pressPad(1, A);
    expect(later.screen).toBe('Difficulty');
  });
});

describe('a device that nobody uses', () => {
  const PEDALS = { id: 'Pedals', mapping: '', buttons: [], axes: [1, -1, 1, -1] };
  const buttonsWith = (number) => Array.from({ length: 17 }, (_, button) => ({ pressed: button === number }));

  it.each([
    ['pedals that rest at their ends', [PEDALS]],
    ['pedals that are late to report', [{ ...PEDALS, axes: [0, 0, 0, 0] }, PEDALS]],
    ['a wheel that passes for a pad', [{ ...PEDALS, mapping: 'standard' }]],
    ['a gear lever that holds a button', [{ ...PEDALS, buttons: buttonsWith(DOWN) }]],
  ])('moves nothing and does not count: %s', async (_, readings) => {
    const game = await Headless.start();
    for (const reading of [...readings, ...Array(8).fill(readings.at(-1))]) {
      game.plug(0, reading);
      await game.time.pass(1000);
    }
    expect([game.cues, game.engine.pads.inUse, game.engine.controls.lastDevice]).toEqual([[], [], 'keyboard']);
  });

  it('has a pedal that takes one step when it is trodden, and none when it comes back', async () => {
    const game = await inBattle({ id: 'Wheel', mapping: '', axes: [0, 1, 1] });
    game.lean(1, 1, 0.5, 0, -1, 0, 0.7, 1);
    await game.time.pass(2000);
    game.lean(1, 0, 0.6, 0);
    expect(game.cursor).toBe('F4');
  });

  it.each([{}, ENCODER])('has a stick that works both ways, though it was held at first', async (pad) => {
    const game = await inBattle({ ...pad, axes: (pad.axes ?? [0, 0]).with(0, 1) });
    game.lean(1, 0, 0);
    await game.time.pass(500);
    game.lean(1, 0, 1, 0, 1, 0, -1, 0);
    expect(game.cursor).toBe('F5');
  });

  it('loses neither the nudge nor the press with which a person starts to use it', async () => {
    const game = await Headless.start({ speed: 'instant' });
    game.plug(0, ENCODER);
    game.lean(0, 1, 1, 0);
    expect(game.outline.menu.index).toBe(1);
    game.lean(0, 1, -1, 0);
    for (const button of [A, null]) game.plug(1, { ...ENCODER, buttons: buttonsWith(button) });
    expect(game.screen).toBe('PlayerSelect');
  });
});

describe('two entries in the list', () => {
  /** Each frame is the button that each port holds. */
  async function frames(game, ...all) {
    for (const frame of all) {
      frame.forEach((held, port) => {
        const { buttons } = game.pads[port];
        game.pads[port] = { ...game.pads[port], buttons: buttons.map((_, button) => ({ pressed: button === held })) };
      });
      game.engine.pads.poll(game.pads);
      await game.time.pass(16);
    }
    await game.ready();
  }
  const NONE = [null, null];
  const together = (button, raw = button) => [[raw, button], NONE];
  const late = (button) => [[button, null], [button, button], [null, button], NONE];
  const early = (button) => late(button).map((frame) => frame.toReversed());

  async function listed(first) {
    const game = await Headless.start({ speed: 'instant' });
    await game.startSolo();
    game.plug(0, first);
    game.plug(1);
    return game;
  }

  it.each([
    ['in the same frame', {}, [together, together]],
    ['a frame apart, either way round', { id: 'DualSense' }, [late, early]],
    ['under other numbers', ENCODER, Array(2).fill((button) => together(button, button === START ? 7 : 5))],
  ])('that are one pad, %s, act once', async (_, first, [once, again]) => {
    const game = await listed(first);
    await frames(game, ...once(RIGHT), ...again(RIGHT), ...once(DOWN));
    expect(game.cursor).toBe('G6');
    await frames(game, ...again(START));
    expect([game.outline.heading, game.engine.pads.inUse.length]).toEqual(['Paused', 1]);
  });

  it('that are one pad stay so after a press that only one of them showed', async () => {
    const game = await listed();
    await frames(game, ...Array(5).fill(together(UP)).flat(), [DOWN, null], NONE);
    const { cursor } = game;
    await frames(game, ...together(RIGHT));
    expect(game.cursor).toBe(cursor.replace('E', 'F'));
  });

  it('that are two pads both act, also in the same frame', async () => {
    const game = await listed();
    await frames(game, [RIGHT, DOWN], NONE, ...together(RIGHT), ...together(DOWN));
    expect(game.cursor).toBe('H8');
  });

  it('that are two pads whose first presses came together are told apart at the next', async () => {
    const game = await listed();
    await frames(game, ...together(RIGHT), [null, DOWN], NONE, ...together(RIGHT));
    expect(game.cursor).toBe('H6');
  });
});

describe('hotseat', () => {
  /** Each captain passes their first hand-over with the pad in the port of their seat's number. */
  async function seated(pad) {
    const game = await Headless.start({ speed: 'instant' });
    for (const port of [0, 1]) game.plug(port, pad);
    await game.choose('New game', 'Two players');
    for (const port of [0, 1]) await game.pressPad(port, A, A);
    await game.ready();
    const onTurn = game.outline.heading.endsWith('1') ? 0 : 1;
    return { game, onTurn, waiting: 1 - onTurn };
  }

  it.each([
    ['pads', {}],
    ['encoders with the same id', ENCODER],
  ])('with two %s, only the captain on turn passes the hand-over or fires', async (_, pad) => {
    const { game, onTurn, waiting } = await seated(pad);
    await game.pressPad(waiting, A);
    await game.press('Enter');
    expect([game.screen, game.status]).toEqual([
      'Splash',
      expect.stringContaining(`Only Player ${onTurn + 1}'s device`),
    ]);
    await game.pressPad(onTurn, A);
    await game.pressPad(waiting, UP, A);
    expect([game.cursor, game.squares(ENEMY, 'unknown').length]).toEqual(['E5', 100]);
    await game.pressPad(onTurn, DOWN, A);
    expect(game.squares(ENEMY, 'unknown')).not.toContain('E6');
  });

  it('on one shared pad, any device may act', async () => {
    const game = await Headless.start();
    game.plug(0);
    await game.choose('New game', 'Two players');
    await game.pressPad(0, A, A, A, A);
    await game.press('Enter');
    expect(game.screen).toBe('Battle');
  });

  it('a lost pad’s seat is taken up from another port, and not by the rival', async () => {
    const { game, onTurn, waiting } = await seated();
    game.plug(onTurn, null);
    expect(game.outline.heading).toBe('Paused');
    await game.pressPad(waiting, A, A);
    expect(game.outline.heading).toMatch(/^Pass to/);
    game.plug(2);
    await game.pressPad(2, A);
    expect(game.screen).toBe('Battle');
  });

  it.each([
    [
      'both have dropped out',
      async (game) => {
        for (const port of [0, 1]) game.plug(port, null);
        await game.press('Enter');
        return game;
      },
    ],
    [
      'a reload',
      async ({ storage }) => {
        const later = await Headless.start({ storage, speed: 'instant' });
        await later.choose('Continue');
        return later;
      },
    ],
  ])('after %s, the pad that presses first does not get its rival’s seat', async (_, interrupt) => {
    const { game: before, onTurn, waiting } = await seated();
    const game = await interrupt(before);
    game.plug(waiting);
    await game.pressPad(waiting, A, A);
    expect([game.outline.heading, game.engine.feedback.notice]).toEqual([
      `Pass to Player ${onTurn + 1}`,
      expect.stringContaining('choose devices again'),
    ]);
    game.plug(onTurn);
    await game.pressPad(onTurn, A);
    expect(game.screen).toBe('Battle');
  });

  it('after a restart each pad has its captain', async () => {
    const { game } = await seated();
    await game.press('Escape');
    await game.choose('Restart', 'Restart');
    await game.pressPad(1, A);
    expect(game.outline.heading).toBe('Pass to Player 1');
    await game.pressPad(0, A);
    expect(game.screen).toBe('Placement');
  });

  it('anybody can pause and have the devices chosen again', async () => {
    const { game, waiting } = await seated();
    await game.pressPad(waiting, START);
    await game.choose('Choose devices again');
    await game.press('Enter');
    expect(game.screen).toBe('Battle');
  });
});
