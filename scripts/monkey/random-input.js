// Random keys, taps, pad presses and resizes. A burst is sent without waiting for each answer.
import { CABINET_STATIONS } from '../../src/core/controls/profiles';
import { DESKTOP } from '../../src/core/controls/bindings';
import { below, pick } from '../../src/core/random';

const often = (times, ...things) => Array(times).fill(things).flat();
const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const UNBOUND_KEYS = ['KeyQ', 'Digit0', 'Digit5', 'Comma', 'Delete', 'Home', 'F2'];
const KEYS = [...Object.values(DESKTOP.keys), ...UNBOUND_KEYS, ...often(24, ...ARROWS), ...often(12, 'Enter')];
const STATION_KEYS = CABINET_STATIONS.flatMap(Object.values).filter(Boolean);
const KIOSK_KEYS = [...KEYS, ...STATION_KEYS];
const PAD_BUTTONS = [...Array(17).keys(), ...often(3, 0, 12, 13, 14, 15)];
export const SIZES = [
  [640, 360],
  [360, 640],
  [320, 480],
  [800, 600],
  [900, 300],
  [480, 480],
].map(([width, height]) => ({ width, height, hasTouch: true }));

/** For `prepare`: two pretend pads, which take one queued press at each poll. */
export function installPads() {
  const rig = (window.padRig = { plugged: [false, false], queue: [], held: null });
  navigator.getGamepads = () => {
    const [next] = rig.queue;
    const isSameAgain = rig.held && next?.port === rig.held.port && next.button === rig.held.button;
    rig.held = isSameAgain ? null : rig.queue.shift();
    if (rig.held) rig.plugged[rig.held.port] = rig.held.button !== null;
    return rig.plugged.map((isIn, index) => {
      const buttons = Array.from({ length: 17 }, (_, button) => {
        const pressed = rig.held?.port === index && rig.held.button === button;
        return { pressed, value: Number(pressed) };
      });
      return isIn ? { index, id: 'Pad', mapping: 'standard', connected: true, axes: [0, 0, 0, 0], buttons } : null;
    });
  };
}

/** Runs in the page: once the pads are at rest, gives the middles of some things that can be tapped. */
async function findTargets() {
  const { padRig } = window;
  while (padRig.queue.length || padRig.held) await new Promise(window.hurryFrame);
  return [...document.querySelectorAll('[role=menuitem], [role=gridcell], button, .hotspot')].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

export class RandomInput {
  /** The latest actions, for the report of a failure. */
  recent = [];
  targets = [];

  constructor(page, cdp, random, { isKiosk, counts }) {
    Object.assign(this, { page, cdp, random, counts, keys: isKiosk ? KIOSK_KEYS : KEYS });
  }

  async burst(length) {
    await Promise.all(Array.from({ length }, () => this.act()).flat());
    this.targets = await this.page.evaluate(findTargets);
  }

  async unplug() {
    await this.page.evaluate(() => window.padRig.queue.push({ port: 0, button: null }, { port: 1, button: null }));
    await this.burst(0);
  }

  note(kind, detail = '') {
    this.counts[kind]++;
    this.recent = [...this.recent.slice(-39), `${kind.slice(0, -1)} ${detail}`];
  }

  /** Each action takes the same share of the random stream, whatever the page is showing. */
  act() {
    const [chance, ...draws] = Array.from({ length: 5 }, this.random);
    const draw = () => draws.pop();
    if (chance < 0.002) return this.resize(draw);
    if (chance < 0.04) return this.pressPad(draw);
    return chance < 0.12 ? this.tap(draw) : this.pressKey(draw);
  }

  pressKey(draw) {
    const key = pick(this.keys, draw);
    this.note('keys', key);
    return [this.page.keyboard.down(key), this.page.keyboard.up(key)];
  }

  /** Now and then the pad is pulled out instead. Its next press plugs it in again. */
  pressPad(draw) {
    const press = { port: draw() < 0.8 ? 0 : 1, button: draw() < 0.02 ? null : pick(PAD_BUTTONS, draw) };
    this.note('pads', `${press.port}:${press.button}`);
    return this.page.evaluate((queued) => void window.padRig.queue.push(queued), press);
  }

  tap(draw) {
    const { cdp, page, targets } = this;
    const { width, height } = page.viewport();
    const isAimed = draw() < 0.7 && targets.length;
    const { x, y } = isAimed ? pick(targets, draw) : { x: below(width, draw), y: below(height, draw) };
    const isFinger = draw() < 0.4;
    this.note('taps', `${isFinger ? 'finger' : 'mouse'} ${Math.round(x)},${Math.round(y)}`);
    if (isFinger)
      return [
        cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }),
        cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
      ];
    return ['mousePressed', 'mouseReleased'].map((type) =>
      cdp.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 }),
    );
  }

  resize(draw) {
    const size = pick(SIZES, draw);
    this.note('resizes', `${size.width}x${size.height}`);
    return this.page.setViewport(size);
  }
}
