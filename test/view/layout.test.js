import { describe, expect, it } from 'vitest';
import { hasControlsCorner, layOutBattle } from '../../src/view/layout/battle-layout';
import { flatProjection, tiltedProjection } from '../../src/view/layout/projection';
import { measureDisplay } from '../../src/view/layout/display';
import { bottom, rect, right } from '../../src/view/layout/rect';
import { colours } from '../../src/view/theme';

const SIZES = [
  [360, 640],
  [640, 360],
  [844, 390],
  [800, 600],
  [1024, 768],
  [768, 1024],
  [1280, 720],
  [1366, 650],
  [1080, 1920],
  [3840, 2160],
  [3440, 1440],
];
const PROMPT_BAR = 52;
const overlap = (a, b) =>
  Math.min(right(a), right(b)) - Math.max(a.x, b.x) > 0.5 && Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y) > 0.5;

describe.each(['stacked', 'side-by-side'])('a %s battle', (arrangement) => {
  it.each(SIZES)('fits %i×%i with nothing overlapping and squares of at least 24 px', (width, height) => {
    const display = measureDisplay(width, height, 1);
    const { shape } = display;
    const needs = { shape, arrangement, isEven: false };
    const room = rect(0, 0, display.width, display.height - (hasControlsCorner(needs) ? 0 : PROMPT_BAR));
    const {
      horizon: _horizon,
      vanishX: _vanishX,
      speech: _speech,
      arsenal: _arsenal,
      log,
      ...layout
    } = layOutBattle(room, needs);
    const boxes = Object.values(layout).flat().filter(Boolean);
    for (const box of boxes) {
      expect(Math.min(box.x, box.y, room.width - right(box), room.height - bottom(box))).toBeGreaterThanOrEqual(0);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    }
    const [enemy, own] = layout.boards;
    expect(overlap(log, enemy)).toBe(false);
    expect(log.height).toBeGreaterThan(150);
    expect(display.zoom).toBeGreaterThanOrEqual(1);
    expect(flatProjection(enemy, { width: 10, height: 10 }).cell).toBeGreaterThanOrEqual(24);
    const isBeside = shape === 'short' || (shape === 'wide' && arrangement === 'side-by-side');
    expect(isBeside ? own.x - right(enemy) : own.y - bottom(enemy)).toBeGreaterThanOrEqual(0);
  });
});

it('the boards fill at least 40% of a screen of 1280×720', () => {
  const { boards } = layOutBattle(rect(0, 0, 1280, 720), { shape: 'wide', arrangement: 'stacked', isEven: false });
  const areas = boards.map((room) => {
    const [farLeft, farRight, nearRight, nearLeft] = tiltedProjection(
      room,
      { width: 10, height: 10 },
      { least: 12 },
    ).outline;
    return ((farRight.x - farLeft.x + nearRight.x - nearLeft.x) / 2) * (nearLeft.y - farLeft.y);
  });
  expect((areas[0] + areas[1]) / (1280 * 720)).toBeGreaterThan(0.4);
});

it.each(['text', 'muted', 'amber', 'hitText', 'sonar'])('%s text has a contrast of 4.5:1 on every surface', (ink) => {
  const channel = (hex, at) => ((parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4;
  const light = (hex) => 0.2126 * channel(hex, 1) + 0.7152 * channel(hex, 3) + 0.0722 * channel(hex, 5) + 0.05;
  for (const surface of ['night', 'dusk', 'panel', 'key', 'amberPanel'])
    expect(light(colours[ink]) / light(colours[surface])).toBeGreaterThan(4.5);
});

it.each([
  [360, 640],
  [640, 360],
  [390, 844],
  [1280, 720],
])('large text gains at least 30%% at %i×%i', (width, height) => {
  const [usual, large] = [false, true].map((isLarge) => measureDisplay(width, height, 2, isLarge).zoom);
  expect(large / usual).toBeGreaterThanOrEqual(1.3);
});
