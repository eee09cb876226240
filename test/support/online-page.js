// The headless game against a real server on loopback. The page's time and the server's are both the test's to move.

import { setTimeout as breathe } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { startServer } from '../../src/server/server';
import { layCable } from './cable';
import { scratchFolder } from './command';
import { FakeTime, settle } from './fake-time';
import { ENEMY, Headless, OWN } from './headless';

/** Waits as short as those of animations pass by themselves; pulses and patience do not. */
const SHORT_MS = 950;

export async function hostServer(options) {
  const time = new FakeTime();
  const settings = {
    folder: 'dist/game',
    host: '127.0.0.1',
    port: 0,
    data: scratchFolder(),
    scheduler: time,
    log() {},
    ...options,
  };
  let server = await startServer(settings);
  const { port } = server;
  onTestFinished(() => server.close());
  const restart = async () => {
    await server.close();
    server = await startServer({ ...settings, port });
  };
  return { port, time, restart };
}

export class OnlinePage extends Headless {
  /** `isBusy`: the page will open on a screen that does not wait for its player. */
  static async open({ port }, { name, isBusy = false, ...options } = {}) {
    const cable = await layCable(port);
    const page = await OnlinePage.start({ server: cable.url, speed: 'instant', seed: undefined, ...options });
    if (name) await page.engine.settings.update({ names: [name, ''] });
    if (!isBusy) await page.ready();
    return Object.assign(page, { cable, port });
  }

  get badges() {
    return this.engine.badges.map((badge) => badge.text).join(' | ');
  }

  get link() {
    const [[purpose, code]] = new URL(this.outline.link).searchParams;
    return { purpose, code };
  }

  async until(condition) {
    const start = performance.now();
    for (await settle(); !condition();) {
      if (performance.now() - start > 30_000)
        throw new Error(`Stuck on ${this.outline.heading}: ${this.status} (${this.badges})`);
      if (!(await this.time.step(this.time.now() + SHORT_MS))) await breathe(1);
    }
  }

  /** Until the heading, the status or a badge holds these words. */
  shows(words) {
    return this.until(() => [this.outline.heading, this.status, this.badges].some((shown) => shown.includes(words)));
  }

  reload(options) {
    this.cable.cut();
    return OnlinePage.open(this, { storage: this.storage, memory: this.site.memory, ...options });
  }

  async goOffline() {
    this.cable.cut();
    await this.shows('Reconnecting…');
  }

  /** Mends the cable, and tells the page so as a browser does. */
  comeOnline() {
    this.cable.mend();
    for (const { wake } of this.siteListeners) wake();
  }

  stored() {
    return this.until(() => this.engine.store.isSettled);
  }

  async storedTicket() {
    await this.stored();
    return (await this.tickets())[0]?.value;
  }

  /** The squares that a board calls pending. */
  pending(label) {
    return this.cells(label).flatMap((words) => (words.endsWith(' pending') ? [words.split(' ')[0]] : []));
  }

  async lobby(...labels) {
    await this.choose('New game', 'Two players (online)', ...labels);
    await this.ready();
  }

  /** Gives the ships' squares. */
  async place() {
    await this.shows('Place your fleet');
    const squares = this.squares(OWN, 'ship');
    await this.press('Enter');
    await this.until(() => this.screen === 'Battle');
    return squares;
  }

  get isOnTurn() {
    return this.outline.heading === 'Your turn' && !this.engine.isBusy;
  }

  get shots() {
    return ['miss', 'hit', 'sunk'].flatMap((state) => this.squares(ENEMY, state));
  }
}

/** Ann has invited Bo, and both are placing. */
export async function invited(server, before = async () => {}) {
  const ann = await OnlinePage.open(server, { name: 'Ann' });
  await before(ann);
  await ann.lobby('Invite a friend');
  const { link } = ann;
  const bo = await OnlinePage.open(server, { name: 'Bo', link });
  await bo.choose('Join the battle');
  await Promise.all([ann, bo].map((page) => page.shows('Place your fleet')));
  return { ann, bo, code: link.code };
}

/** Both place. Gives them in firing order, each knowing the squares that would win. */
export async function inBattle(one, other) {
  [other.targets, one.targets] = await Promise.all([one.place(), other.place()]);
  await Promise.all([one, other].map((page) => page.shows(' turn')));
  return one.outline.heading === 'Your turn' ? [one, other] : [other, one];
}

/** The first sinks the whole fleet, while the second misses. */
export async function fightOut(first, second) {
  for (const square of first.targets) {
    await first.fireAt(square);
    if (square === first.targets.at(-1)) break;
    await second.ready();
    await second.fireAt(second.squares(ENEMY, 'unknown').find((open) => !second.targets.includes(open)));
  }
  await Promise.all([first, second].map((page) => page.until(() => page.screen === 'Splash')));
}
