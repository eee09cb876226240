// Fewer frames: with no graphics card, drawing sixty a second takes the time that input needs.

/** For `prepare`. The page rests for 60 ms between frames. */
export function slowFrames() {
  const request = requestAnimationFrame.bind(window);
  let waiting = [];
  const draw = (time) => {
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(time);
  };
  window.requestAnimationFrame = (callback) => {
    if (waiting.push(callback) === 1) setTimeout(() => request(draw), 60);
    return 0;
  };
}
