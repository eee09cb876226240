/**
 * Runs in the page. Its clock moves on by one step at each frame, and only as far as it is let, so pictures of an
 * animation come out alike on any machine. `window.pass(ms)` resolves once that much has passed and been drawn.
 */
export function filmClock() {
  const STEP_MS = 40;
  const frame = requestAnimationFrame.bind(window);
  const timers = new Map();
  let [now, until, lastId] = [0, Infinity, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (task) => frame(() => task(now));
  window.setTimeout = (task, ms = 0) => (timers.set(++lastId, { task, at: now + ms }), lastId);
  window.clearTimeout = (id) => timers.delete(id);
  (function tick() {
    frame(tick);
    const due = [...timers.values()].map(({ at }) => at);
    now = Math.max(now, Math.min(now + STEP_MS, until, ...due));
    for (const [id, { task, at }] of timers) if (at <= now && timers.delete(id)) task();
  })();
  window.pass = async (ms) => {
    until = now + ms;
    if (ms === Infinity) return;
    while (now < until) await new Promise(frame);
    for (const _ of [0, 1]) await new Promise(frame);
  };
}
