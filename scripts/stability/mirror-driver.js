// Runs in the page and works the HTML mirror with a screen reader's clicks, so no binding can stop it.
// It takes the monkey and soak tests from screen to screen, faster than input from outside could.

/** For `Player.open`'s `prepare`. It leaves `window.mirrorDriver`. */
export function installMirrorDriver() {
  const all = (query) => [...document.querySelectorAll(query)];
  const wordsOf = (node) => node?.textContent.trim() ?? '';
  const screen = () => document.body?.dataset.screen;
  const controls = () => [...all('[role=menuitem]'), ...all('button')];
  const control = (label) => controls().find((node) => wordsOf(node).startsWith(label));
  const where = () => `${screen()} "${wordsOf(document.querySelector('h1'))}"`;
  const describeScreen = () => `${where()}: ${controls().map(wordsOf).join(' | ')}`;
  const isReady = () => screen() && !document.body.hasAttribute('data-busy');

  const seen = new Set();
  let onChange = () => {};
  new MutationObserver(() => {
    if (screen() && screen() !== 'Boot') seen.add(screen());
    onChange();
  }).observe(document, { subtree: true, attributeFilter: ['data-screen', 'data-busy'], childList: true });

  /** Resolves to whether the condition came true in time. */
  const until = (condition, ms) =>
    new Promise((resolve) => {
      const end = (cameTrue) => {
        clearTimeout(timeout);
        onChange = () => {};
        resolve(cameTrue);
      };
      const timeout = setTimeout(() => end(Boolean(condition())), ms);
      onChange = () => condition() && end(true);
      onChange();
    });

  async function click(node) {
    node.click();
    await new Promise((turned) => setTimeout(turned));
  }

  /** Fires at open squares of the sea that has the cursor, and takes hand-overs, until the battle is over. */
  async function play(ms) {
    const isOn = () => screen() === 'Battle' || control('I am ready');
    const square = (state) =>
      all('[role=grid]:has([aria-selected]) [role=gridcell]').find((cell) => state.test(wordsOf(cell)));
    // The Daily refuses a shot at a square that it hints is water, and on some days that is the first.
    const next = () =>
      control('I am ready') ??
      control('Fire salvo') ??
      square(/ unknown(?!.*(marked|hinted))/) ??
      square(/ unknown(?!.*marked)/);
    for (const end = Date.now() + ms; Date.now() < end;) {
      if (!(await until(() => isReady() && (!isOn() || next()), end - Date.now()))) break;
      if (!isOn()) return true;
      await click(next());
    }
    return false;
  }

  const MOST_VOYAGE_STEPS = 80;

  /** Sails on, by whatever is first on offer, up to that screen or the voyage's end. */
  async function sailTo(goal, ms) {
    for (let steps = 0; steps < MOST_VOYAGE_STEPS && (await until(isReady, ms)); steps++) {
      if ([goal, 'VoyageOver'].includes(screen())) break;
      if (screen() !== 'Battle') await click(screen() === 'Placement' ? control('Done') : controls()[0]);
      else if (!(await play(ms))) break;
    }
    return screen() === goal;
  }

  /**
   * A step is a label to click, `Label: value` to click until it reads so, `#` for a menu's first entry,
   * `@Screen` to wait for that screen, `>Screen` to sail a voyage up to it, or `*` to play the battle out.
   */
  async function take(step, ms) {
    if (step === '*') return play(ms);
    if (step.startsWith('>')) return sailTo(step.slice(1), ms);
    if (step.startsWith('@')) return until(() => screen() === step.slice(1), ms);
    const [label, value] = step.split(': ');
    await until(isReady, ms);
    if (step === '#') return click(controls()[0]).then(() => true);
    if (!value) return Boolean(control(label)) && click(control(label)).then(() => true);
    for (let tries = 0; tries < 12 && control(label) && !control(step); tries++) await click(control(label));
    return Boolean(control(step));
  }

  const WAYS_OUT = ['Save and quit', 'Leave', 'Resign', 'Stop watching', 'Discard', 'Back', 'Cancel', 'Pause', 'Menu'];
  const OTHER_CONTROL_COST = WAYS_OUT.length;

  window.mirrorDriver = {
    seen,
    describeScreen,
    ready: (ms) => until(isReady, ms),

    /** Resolves to `null`, or to where it got stuck. A step that ends in `?` may be missing. */
    async follow(steps, ms) {
      for (const step of steps)
        if (!(await take(step.replace(/\?$/, ''), ms)) && !step.endsWith('?'))
          return `No "${step}" on ${describeScreen()}`;
      return null;
    },

    /** Tries the likeliest way out first, and others when it finds itself back. Resolves like `follow`. */
    async goHome(home, mostSteps) {
      const tried = new Map();
      const trail = [];
      while (trail.length < mostSteps) {
        await until(isReady, 1000);
        if (screen() === home) return null;
        const here = describeScreen();
        const [best] = controls()
          .map((node) => {
            const way = `${here} > ${wordsOf(node)}`;
            const rank = WAYS_OUT.findIndex((label) => wordsOf(node).startsWith(label));
            const isOnward = /^(Continue|Done|Power on)/.test(wordsOf(node));
            return {
              node,
              way,
              cost: (rank < 0 ? OTHER_CONTROL_COST + (isOnward ? 0 : 6) : rank) + 4 * (tried.get(way) ?? 0),
            };
          })
          .sort((a, b) => a.cost - b.cost);
        trail.push(`${where()} ${wordsOf(best?.node)}`);
        if (!best) await until(() => controls().length, 1000);
        else await click(best.node);
        tried.set(best?.way, (tried.get(best?.way) ?? 0) + 1);
      }
      return `${describeScreen()}, after ${trail.slice(-8).join(', ')}`;
    },
  };
}
