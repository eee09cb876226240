// A `Player` for Firefox and WebKit. Their drivers answer for a click before the page has had it, and WebKit's keys
// stick under load, so this one waits for each click and presses no keys.
import { ENEMY, Player } from '../../../scripts/player';

/** Runs in the page: notes uncaught and logged errors, counts clicks, and keeps the system's file dialog shut. */
function watchPage() {
  window.problems = [];
  window.clicks = 0;
  addEventListener('error', ({ message }) => window.problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.problems.push(String(reason)));
  console.error = (...words) => window.problems.push(words.join(' '));
  addEventListener('click', (event) => event.isTrusted && window.clicks++, true);
  addEventListener('click', (event) => event.target.type === 'file' && event.preventDefault(), true);
}

/** Runs in the page: scrolls the menu by one entry. */
function turnWheel() {
  document.querySelector('[role=menu]').dispatchEvent(new WheelEvent('wheel', { deltaY: 100, bubbles: true }));
}

export class Visitor extends Player {
  hand = 'mouse';

  /** A wait that runs out says what was on the screen. */
  until(condition, ...args) {
    return super.until(condition, ...args).catch(async (cause) => {
      const shown = [await this.screen(), await this.heading(), await this.status(), ...(await this.entries())];
      throw new Error(`Waited for ${args.join(' ') || condition} on: ${shown.join(' | ')}`, { cause });
    });
  }

  async visit(url) {
    await this.page.goto(url);
    await this.at('Welcome');
    await this.page.evaluate(watchPage);
  }

  /** Since the last `visit`. It is `undefined` if the page has reloaded itself, as it does after a fault. */
  problemsInPage() {
    return this.page.evaluate(() => window.problems);
  }

  async point({ x, y }) {
    const before = await this.page.evaluate(() => window.clicks);
    await this.page.mouse.click(x, y);
    await this.until((count) => window.clicks > count, before);
  }

  /** Waits until the game is ready, and has an element whose text starts with these words. */
  sees(selector, words) {
    return this.until(
      (query, start) =>
        !document.body.hasAttribute('data-busy') &&
        [...document.querySelectorAll(query)].some((node) => node.textContent.startsWith(start)),
      selector,
      words,
    );
  }

  /** As a screen reader does, which also reaches entries that are scrolled out of sight. */
  async choose(...labels) {
    for (const label of labels) {
      await this.sees('[role=menuitem]', label);
      await this.clickAsReader('[role=menuitem]', label);
    }
  }

  async prompt(label) {
    await this.sees('button', label);
    await this.point(await this.boxOf('button', label));
  }

  /** Also waits until the shot has landed on that very square. */
  async fireAt(square) {
    // With no compositing, WebKit leaves the perspective out of the mirror, which then does not say where a square is.
    if (await this.page.evaluate(() => matchMedia('(-webkit-transform-3d)').matches))
      await this.point(await this.cellBox(ENEMY, square));
    else await this.clickAsReader(`[aria-label="${ENEMY}"] [role=gridcell]`, `${square} `);
    await this.until(
      (board, open) =>
        ![...document.querySelectorAll(`[aria-label="${board}"] [role=gridcell]`)].some((cell) =>
          cell.textContent.startsWith(open),
        ),
      ENEMY,
      `${square} unknown`,
    );
  }

  /** A page may ask for a file only after a real click. */
  async upload(entry, path) {
    await this.sees('[role=menuitem]', entry);
    while (!(await this.current()).startsWith(entry)) await this.page.evaluate(turnWheel);
    await this.point(await this.boxOf('[role=menuitem]', entry));
    await this.until(() => document.querySelector('input[type=file]') !== null);
    await (await this.page.$('input[type=file]')).uploadFile(path);
  }
}
