// Reports on standard error how far a run of games has got, once it has grown long.

/** A terminal's line is rewritten; a log gets a new line each time, so less often. */
const PROGRESS_MS = { terminal: 1000, log: 5000 };

/** Gives a function to call with each game's length, in shots or turns. */
export function progressOf(games: number): (length: number) => void {
  const { stderr } = process;
  const start = performance.now();
  const rewrite = stderr.isTTY ? '\r\x1b[K' : '';
  let [played, total, shownAt] = [0, 0, start];
  return (length) => {
    [played, total] = [played + 1, total + length];
    const now = performance.now();
    if (played === games) return void stderr.write(shownAt > start ? rewrite : '');
    if (now - shownAt < (stderr.isTTY ? PROGRESS_MS.terminal : PROGRESS_MS.log)) return;
    shownAt = now;
    const secondsLeft = Math.ceil((((now - start) / played) * (games - played)) / 1000);
    const line = `${played} of ${games} games, mean ${(total / played).toFixed(2)}, about ${secondsLeft} s left`;
    stderr.write(stderr.isTTY ? rewrite + line : `${line}\n`);
  };
}
