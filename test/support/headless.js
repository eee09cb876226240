// The whole game with no browser: real engine and screens, fake time and storage, and keys pressed by code.
import { vi } from 'vitest';
import { thinkHere } from '../../src/core/match/thinking';
import { allCells, makeCoord } from '../../src/core/rules/coordinates';
import { GameEngine } from '../../src/game/engine';
import { Tickets } from '../../src/game/modes/online/tickets';
import { describeCell } from '../../src/game/shell/board-picture';
import { Later } from '../../src/game/shell/later';
import { entryText } from '../../src/game/shell/menu';
import { FakeTime, settle } from './fake-time';
import { languageSource } from './languages';
import { cell } from './table';

export const ENEMY = 'Enemy waters';
export const OWN = 'Your fleet';

/** Stands in for localforage. Games that share one are tabs of one browser. */
export function memoryBackend(initial = {}) {
  const data = new Map(Object.entries(initial));
  return {
    data,
    getItem: async (key) => structuredClone(data.get(key)) ?? null,
    setItem: async (key, value) => void data.set(key, structuredClone(value)),
    removeItem: async (key) => void data.delete(key),
    keys: async () => [...data.keys()],
  };
}

/** The seed is 1 unless another, or none, is asked for. */
function addressFor({ speed, link, kiosk, query, ...others }) {
  const { seed } = { seed: '1', ...others };
  return new URLSearchParams({
    ...(seed && { seed }),
    ...query,
    ...(speed && { speed }),
    ...(link && { [link.purpose]: link.code }),
    ...(kiosk && { kiosk: '' }),
    ...(kiosk?.skipsPin && { 'no-pin': '' }),
  });
}

let drawnHex = 0;

export class Headless {
  time = new FakeTime();
  cues = [];
  downloads = {};
  siteListeners = new Set();
  /** What the file picker answers with. */
  upload = '';

  static async start({
    storage = memoryBackend(),
    spare,
    server,
    memory = null,
    seatLink = null,
    whileLoading,
    ...wishes
  } = {}) {
    await Later.loadAll();
    const game = new this();
    if (wishes.date) game.time.skew = new Date(wishes.date).getTime();
    game.site = {
      pageAddress: server ?? 'http://static.test/',
      serverAddress: server ?? 'http://static.test/',
      memory,
      remember: (note) => (game.site.memory = note),
      reloadWithUpdate: async () => void game.site.updates++,
      updates: 0,
      hasReloadedInVain: false,
      isOffline: () => false,
      seatLink,
      needsSignIn: async () => false,
      fetchJson: async (address) => (server ? (await fetch(address)).json() : null),
      listen(listeners) {
        game.siteListeners.add(listeners);
        return () => game.siteListeners.delete(listeners);
      },
      alert: (words) => (game.title = words),
    };
    const platform = {
      system: wishes.system ?? 'other',
      randomHex: (bytes) => (++drawnHex).toString(16).padStart(bytes * 2, '0'),
      think: thinkHere,
      closePage() {},
      keepStorage: () => (game.isStorageKept = true),
      copyText: async (words) => !wishes.lacksClipboard && Boolean((game.clipboard = words)),
      share: async (words) => Boolean(wishes.hasShareSheet && (game.shared = words)),
      exclusively: (_, task) => task(),
      download: (name, content) => (game.downloads[name] = content),
      pickFile: async () => ({ ok: true, value: Buffer.from(game.upload) }),
      toggleFullScreen: async () => true,
    };
    game.storage = storage;
    game.engine = new GameEngine({
      scheduler: game.time,
      storage: { main: storage, spare },
      platform,
      site: game.site,
      languages: languageSource((game.browser = wishes.browser ?? {})),
      device: wishes.device ?? 'keyboard',
      address: addressFor(wishes),
      recovering: wishes.recovering,
    });
    game.engine.feedback.cues.listen(({ cue }) => game.cues.push(cue));
    let isLoaded = false;
    void game.engine.load().then(() => (isLoaded = true));
    whileLoading?.(game);
    if (wishes.kiosk) await vi.waitUntil(() => isLoaded, { interval: 1, timeout: 30_000 });
    await game.until(() => isLoaded);
    game.engine.start();
    return game;
  }

  /** The online seats in storage. */
  async tickets() {
    const tickets = new Tickets(this.engine.store, this.engine.platform);
    await tickets.refresh();
    return tickets.list.map(({ ticket }) => ticket);
  }

  get screen() {
    return this.engine.screen.name;
  }
  get outline() {
    return this.engine.screen.outline();
  }
  get status() {
    return this.engine.feedback.status.map((line) => line.text).join(' ');
  }
  get entries() {
    return this.outline.menu.entries.map(entryText);
  }
  entry(label) {
    return this.entries.find((entry) => entry.startsWith(label));
  }

  get cursor() {
    return makeCoord(this.board(ENEMY).cursor);
  }

  board(label) {
    return this.outline.boards?.find((board) => board.label === label);
  }

  cells(label) {
    const board = this.board(label);
    return allCells(board.sea).map((square) => describeCell(board, square));
  }

  squares(label, state) {
    return this.cells(label)
      .map((words) => words.split(' '))
      .filter((words) => words[1] === state)
      .map(([name]) => name);
  }

  async until(condition) {
    await settle();
    while (!condition()) {
      if (this.engine.navigator.isWaiting) await vi.dynamicImportSettled();
      if (!condition() && !(await this.time.step()) && !condition())
        throw new Error(`Stuck on ${this.screen}: ${this.status}`);
    }
  }

  async ready() {
    await this.until(() => !this.engine.isBusy);
    return this.screen;
  }

  keyDown(code, extra = {}) {
    return this.engine.keyboard.down({ code, key: code, ...extra });
  }

  /** Presses keys at once, ready or not. */
  async hit(...codes) {
    for (const code of codes) {
      this.keyDown(code);
      this.engine.keyboard.up(code);
      await settle();
    }
  }

  /** Presses each key when the game is waiting for one. */
  async press(...codes) {
    for (const code of codes) {
      await this.ready();
      await this.hit(code);
    }
  }

  async moveTo(label) {
    const index = this.entries.findIndex((entry) => entry.startsWith(label));
    if (index < 0) throw new Error(`No "${label}" among: ${this.entries.join(' | ')}`);
    while (this.outline.menu.index !== index) await this.hit('ArrowDown');
  }

  async choose(...labels) {
    for (const label of labels) {
      await this.ready();
      await this.moveTo(label);
      await this.hit('Enter');
    }
  }

  pads = [];

  plug(port, pad = {}) {
    this.pads[port] = pad && {
      id: 'Pad',
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array(17).fill({ pressed: false }),
      ...pad,
    };
    this.engine.pads.poll(this.pads);
  }

  /** Presses each of a pad's buttons when the game is waiting for one. */
  async pressPad(port, ...buttons) {
    for (const button of buttons) {
      await this.ready();
      for (const pressed of [true, false])
        this.plug(port, { ...this.pads[port], buttons: this.pads[port].buttons.with(button, { pressed }) });
      await settle();
    }
  }

  /** Moves one axis of a pad through these values. */
  lean(port, axis, ...values) {
    for (const value of values) this.plug(port, { ...this.pads[port], axes: this.pads[port].axes.with(axis, value) });
  }

  get glyphs() {
    return this.engine.controls
      .present(this.engine.screen.prompts())
      .map((prompt) => `${prompt.glyph} ${prompt.label}`);
  }

  /** Plays a hotseat game that the starter wins with 17 hits and this many misses. */
  async winHotseat(misses = 0) {
    const fleets = await this.startHotseat();
    const starter = this.outline.heading.endsWith('1') ? 0 : 1;
    for (let turn = 0; this.outline.heading.startsWith('Pass to'); turn++) {
      await this.press('Enter');
      await this.ready();
      const aimsWell = turn % 2 === 0 && turn >= 2 * misses;
      const rival = fleets[(starter + turn + 1) % 2];
      await this.fireAt(this.squares(ENEMY, 'unknown').find((square) => rival.includes(square) === aimsWell));
      await this.ready();
    }
  }

  async type(value) {
    this.engine.dispatch({ kind: 'text', value, device: 'keyboard' });
    await this.press('Enter');
  }

  async point(label, square, gesture, device = 'mouse') {
    this.engine.dispatch({ kind: 'cell', board: this.board(label).id, cell: cell(square), gesture, device });
    await settle();
  }

  async fireAt(square) {
    await this.ready();
    await this.point(ENEMY, square, 'hover');
    await this.hit('Enter');
  }

  /** From Welcome, makes these the rules of the next game, and comes back. */
  async pickRules(name) {
    await this.choose('New game', 'Rules', name);
    await this.press('Escape');
  }

  /** From Welcome, imports a map file, which makes it the rules of the next game, and comes back. */
  async importMap(map) {
    this.upload = JSON.stringify({ name: 'Test', ...map });
    await this.choose('New game', 'Rules', 'Import');
    await this.press('Escape');
  }

  async startSolo(level = 'Easy') {
    await this.choose('New game', 'One player', level);
    await this.press('Enter');
    await this.ready();
  }

  /** Up to the first hand-over of the battle. Gives each captain's ship squares. */
  async startHotseat() {
    await this.choose('New game', 'Two players (hotseat)');
    const fleets = [];
    while (fleets.length < 2) {
      await this.press('Enter');
      fleets.push(this.squares(OWN, 'ship'));
      await this.press('Enter');
    }
    await this.ready();
    return fleets;
  }

  /** Fires at the first open square until the battle is over. */
  async playOut() {
    while ((await this.ready()) === 'Battle') await this.fireAt(this.squares(ENEMY, 'unknown')[0]);
  }
}
