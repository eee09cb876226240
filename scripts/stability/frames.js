// Fewer frames: with no graphics card, drawing sixty a second takes the time that input needs.

/** For `prepare`. The page rests for 100 ms between frames, unless one is asked for with `hurryFrame`. */
export function slowFrames() {
  const request = requestAnimationFrame.bind(window);
  const waiting = [];
  let rest;
  const draw = (time) => {
    clearTimeout(rest);
    for (const callback of waiting.splice(0)) callback(time);
  };
  window.requestAnimationFrame = (callback) => {
    if (waiting.push(callback) === 1) rest = setTimeout(() => request(draw), 100);
    return 0;
  };
  window.hurryFrame = (callback) => {
    waiting.push(callback);
    request(draw);
  };
}
