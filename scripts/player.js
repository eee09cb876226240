// A player in a real browser: presses real keys, clicks and taps, and reads only the page's HTML mirror.
// The browser tests and the screenshots both play through it.

export const SIZES = {
  desktop: { width: 1280, height: 720 },
  phone: { width: 360, height: 640, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  'phone-sideways': { width: 640, height: 360, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  'cabinet-4x3': { width: 1024, height: 768 },
  'cabinet-upright': { width: 1080, height: 1920 },
  '4k': { width: 3840, height: 2160 },
};

export const ENEMY = 'Enemy waters';
export const OWN = 'Your fleet';
/** The standard pad's button for each key. */
const PAD_BUTTONS = {
  Enter: 0,
  Backspace: 1,
  Space: 2,
  Tab: 3,
  h: 4,
  r: 5,
  Escape: 9,
  ArrowUp: 12,
  ArrowDown: 13,
  ArrowLeft: 14,
  ArrowRight: 15,
};
/** The first station of a cabinet. */
const STICK_KEYS = { Enter: 'ControlLeft', Backspace: 'AltLeft', Tab: 'ShiftLeft', Escape: 'Digit1' };
const WAIT = { polling: 'mutation', timeout: 60_000 };

/** At a party, the sea that has the cursor stands in for the enemy's waters. */
const cellsOf = (board) =>
  `[role=grid]:is([aria-label="${board}"]${board === ENEMY ? `, [aria-label$="'s waters"]:has([aria-selected])` : ''}) [role=gridcell]`;

export function coordOf(square) {
  const [, letters, digits] = /^([A-Z]+)(\d+)/.exec(square);
  return { x: [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1, y: digits - 1 };
}

export class Player {
  /** Uncaught errors, console errors and requests to anywhere but the game's server. */
  problems = [];
  /**
   * How `choose`, `prompt` and `fireAt` act: `keys`, `mouse`, `touch`, `pad`, `stick` or `reader`.
   * A screen reader clicks squares and menu entries, which is the quickest, and uses keys for the rest.
   */
  hand = 'keys';
  /** The port of the pad in that hand. */
  port = 0;

  constructor(page) {
    this.page = page;
  }

  /** Opens the game in a new tab of a browser context. `prepare` runs in the page before any of the game does. */
  static async open(context, url, { size = 'desktop', hand = 'keys', prepare = [] } = {}) {
    const player = new Player(await context.newPage());
    const { page, problems } = player;
    player.hand = hand;
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on(
      'request',
      (request) =>
        request.url().startsWith('http') &&
        new URL(request.url()).origin !== new URL(url).origin &&
        problems.push(request.url()),
    );
    await page.setViewport(SIZES[size] ?? size);
    for (const script of prepare) await page.evaluateOnNewDocument(script);
    await page.goto(url);
    player.home = url.includes('kiosk') ? 'Attract' : 'Welcome';
    await player.at(player.home);
    return player;
  }

  async reload() {
    await this.page.reload();
    await this.at(this.home);
  }

  until(condition, ...args) {
    return this.page.waitForFunction(condition, WAIT, ...args);
  }

  /** Waits until the game waits for the player, and gives the screen that it is on. */
  async ready() {
    const screenIfReady = () => !document.body?.hasAttribute('data-busy') && document.body?.dataset.screen;
    // Asking once costs far less than setting up a wait. It fails while the page is being replaced.
    const now = await this.page.evaluate(screenIfReady).catch(() => false);
    return now || (await this.until(screenIfReady)).jsonValue();
  }

  async at(screen) {
    await this.until(
      (name) => document.body.dataset.screen === name && !document.body.hasAttribute('data-busy'),
      screen,
    );
  }

  /** Waits until the status region holds these words. */
  async hears(words) {
    await this.until((wanted) => document.querySelector('[role=status]')?.textContent.includes(wanted), words);
  }

  frames(count = 2) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(window.hurryFrame ?? requestAnimationFrame);
    }, count);
  }

  texts(selector) {
    return this.page.evaluate(
      (query) => [...document.querySelectorAll(query)].map((node) => node.textContent.trim()),
      selector,
    );
  }

  screen = () => this.page.evaluate(() => document.body.dataset.screen);
  heading = async () => (await this.texts('h1'))[0];
  status = async () => (await this.texts('[role=status]'))[0];
  entries = () => this.texts('[role=menuitem]');
  current = async () => (await this.texts('[aria-current=true]'))[0];
  cursor = async () => (await this.texts('[aria-selected=true]'))[0];
  cells = (board) => this.texts(cellsOf(board));

  /** The names of a board's squares that are in this state. */
  async squares(board, state) {
    return (await this.cells(board))
      .map((cell) => cell.split(' '))
      .filter((words) => words[1] === state)
      .map(([name]) => name);
  }

  async press(...keys) {
    for (const key of keys)
      await (this.hand === 'pad' && key in PAD_BUTTONS
        ? this.pressPad(PAD_BUTTONS[key])
        : this.page.keyboard.press((this.hand === 'stick' && STICK_KEYS[key]) || key));
  }

  /** Plugs a pretend pad into a port by standing in for `navigator.getGamepads`. `null` unplugs it. */
  async plug(port, pad = {}) {
    await this.page.evaluate(
      (index, model) => {
        const pads = (window.pads ??= [null, null, null, null]);
        const rumbles = (window.rumbles ??= []);
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const vibrationActuator = { playEffect: async (effect) => rumbles.push(effect) };
        pads[index] = model && {
          index,
          id: 'Pad',
          mapping: 'standard',
          connected: true,
          axes: [0, 0, 0, 0],
          buttons,
          vibrationActuator,
          ...model,
        };
        navigator.getGamepads = () => [...pads];
      },
      port,
      pad,
    );
    await this.frames();
  }

  /** Holds a pad's button for one frame, and lets go for one. A page with no pads yet gets one. */
  async pressPad(button, port = this.port) {
    if (!(await this.page.evaluate(() => 'pads' in window))) await this.plug(port);
    return this.page.evaluate(
      async (index, number) => {
        for (const pressed of [true, false]) {
          window.pads[index].buttons[number] = { pressed, value: Number(pressed) };
          await new Promise(window.hurryFrame ?? requestAnimationFrame);
        }
      },
      port,
      button,
    );
  }

  /** The middle and size of the element whose text starts with these words. */
  boxOf(selector, start) {
    return this.page.evaluate(
      (query, words) => {
        const nodes = [...document.querySelectorAll(query)];
        const node = nodes.find((candidate) => candidate.textContent.startsWith(words));
        if (!node)
          throw new Error(`Nothing reads "${words}" among: ${nodes.map((other) => other.textContent).join(' | ')}`);
        const { x, y, width, height } = node.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2, width, height };
      },
      selector,
      start,
    );
  }

  cellBox(board, square) {
    return this.boxOf(cellsOf(board), `${square} `);
  }

  async point({ x, y }) {
    if (this.hand === 'mouse') return this.page.mouse.click(x, y);
    // The browser answers for a touch before the page has had it.
    const tap = await this.page.evaluateHandle(() => ({
      lifted: new Promise((heard) => addEventListener('pointerup', () => heard(), { once: true })),
    }));
    await this.page.touchscreen.tap(x, y);
    await tap.evaluate(({ lifted }) => lifted);
  }

  async drag(from, to) {
    const { mouse, touchscreen } = this.page;
    if (this.hand === 'mouse') {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 4 });
      return mouse.up();
    }
    await touchscreen.touchStart(from.x, from.y);
    for (const share of [0.5, 1])
      await touchscreen.touchMove(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    await touchscreen.touchEnd();
    await this.frames();
  }

  get points() {
    return this.hand === 'mouse' || this.hand === 'touch';
  }

  /** Walks a menu's cursor to an entry. */
  async moveTo(label) {
    const entries = await this.entries();
    for (let steps = 0; !(await this.current()).startsWith(label); steps++) {
      if (steps > 3 * entries.length) throw new Error(`No entry "${label}" among: ${entries.join(' | ')}`);
      await this.press('ArrowDown');
    }
  }

  /** Chooses menu entries, one screen after another. */
  async choose(...labels) {
    for (const label of labels) {
      await this.ready();
      if (this.hand === 'reader') {
        await this.clickAsReader('[role=menuitem]', label);
        continue;
      }
      const box = await this.boxOf('[role=menuitem]', label);
      if (!this.points || box.height < 2) await this.moveTo(label);
      if (this.points) await this.pointAtLabel(await this.boxOf('[role=menuitem]', label));
      else await this.press('Enter');
    }
  }

  /** Clicks the first element whose text starts with these words. */
  clickAsReader(selector, words) {
    return this.page.evaluate(
      (query, start) => {
        const found = [...document.querySelectorAll(query)].find((node) => node.textContent.startsWith(start));
        if (!found) throw new Error(`No ${query} starts with "${start}" on ${document.body.dataset.screen}`);
        found.click();
      },
      selector,
      words,
    );
  }

  /** An entry's middle can hold an arrow that changes its value. */
  pointAtLabel({ x, y, width }) {
    return this.point({ x: x - width / 3, y });
  }

  /** Presses a prompt: its key, or its button on the screen. */
  async prompt(label, key) {
    await this.ready();
    if (this.points) await this.point(await this.boxOf('button', label));
    else await this.press(key);
  }

  /** From Welcome, makes these the rules of the next game, and comes back. */
  async pickRules(name) {
    await this.choose('New game', 'Rules', name);
    await this.prompt('Back', 'Backspace');
  }

  /** Chooses an entry that asks for a file, and hands it one. */
  async upload(entry, path) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.choose(entry)]);
    await chooser.accept([path]);
  }

  /** Types into the field that is open, and confirms. */
  async type(words) {
    await this.ready();
    await this.page.keyboard.type(words);
    await this.page.keyboard.press('Enter');
  }

  /** From Welcome to the first turn against the computer. */
  async startSolo(level = 'Easy') {
    await this.choose('New game', 'One player', level);
    await this.at('Placement');
    await this.prompt('Done', 'Enter');
    await this.at('Battle');
  }

  /** From Welcome, plays Skirmishes until one is won, which is nearly always the first. `before` runs before each. */
  async winSkirmish(before = () => {}) {
    for (let heading = ''; heading !== 'Victory'; heading = await this.heading()) {
      if (heading) await this.reload();
      await before();
      await this.pickRules('Skirmish');
      await this.startSolo('Easy');
      await this.play();
    }
  }

  /** From Welcome through both placements. Gives each captain's ship squares. */
  async startHotseat() {
    await this.choose('New game', 'Two players (hotseat)');
    const fleets = [];
    while (fleets.length < 2) {
      await this.prompt('I am ready', 'Enter');
      await this.at('Placement');
      fleets.push(await this.squares(OWN, 'ship'));
      await this.prompt('Done', 'Enter');
    }
    await this.ready();
    return fleets;
  }

  async aimAt(square) {
    const to = coordOf(square);
    for (
      let from = coordOf(await this.cursor());
      from.x !== to.x || from.y !== to.y;
      from = coordOf(await this.cursor())
    ) {
      await this.press(...Array(Math.abs(to.x - from.x)).fill(to.x > from.x ? 'ArrowRight' : 'ArrowLeft'));
      await this.press(...Array(Math.abs(to.y - from.y)).fill(to.y > from.y ? 'ArrowDown' : 'ArrowUp'));
    }
  }

  async fireAt(square) {
    if (this.hand === 'reader') return this.clickAsReader(cellsOf(ENEMY), `${square} `);
    if (!this.points) {
      await this.aimAt(square);
      return this.press('Enter');
    }
    const box = await this.cellBox(ENEMY, square);
    await this.point(box);
    const isMark = (await this.cursor())?.includes('marked');
    if (this.hand === 'touch' && !isMark) await this.point(box);
  }

  /** A square beside a hit if there is one, or else the next of a chequered pattern. */
  async sensibleSquare() {
    const cells = await this.cells(ENEMY);
    const open = cells
      .filter((cell) => cell.includes(' unknown') && !cell.includes('marked'))
      .map((cell) => cell.split(' ')[0]);
    const hits = cells.filter((cell) => cell.split(' ')[1] === 'hit').map(coordOf);
    const isBesideHit = ({ x, y }) => hits.some((hit) => Math.abs(hit.x - x) + Math.abs(hit.y - y) === 1);
    const where = (test) => open.find((square) => test(coordOf(square)));
    return (
      where(isBesideHit) ?? where(({ x, y }) => (x + y) % 3 === 0) ?? where(({ x, y }) => (x + y) % 3 === 1) ?? open[0]
    );
  }

  /** Plays against the computer until the game ends or the shots are spent. Gives the squares fired at. */
  async play(shots = Infinity) {
    const fired = [];
    while ((await this.ready()) === 'Battle' && fired.length < shots) {
      fired.push(await this.sensibleSquare());
      await this.fireAt(fired.at(-1));
      if ((await this.texts('button')).includes('Fire salvo')) await this.prompt('Fire salvo', 'Enter');
    }
    return fired;
  }
}
