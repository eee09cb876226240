// What a page holds on to, counted from outside through the DevTools protocol.

/** For `prepare`: counts the sounds that have started and not ended. */
export function countSounds() {
  window.sounds = { started: 0, ended: 0 };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...timing) {
      window.sounds.started++;
      this.addEventListener('ended', () => window.sounds.ended++, { once: true });
      return start.apply(this, timing);
    };
  }
}

/** Runs in the page, on every live object. The bundle has no class names, so Phaser's and the game's go by their fields. */
function countKinds() {
  const having = (...fields) => this.filter((object) => fields.every((field) => Object.hasOwn(object, field)));
  const living = (kind) => this.filter((object) => object instanceof kind && !Object.hasOwn(object, 'constructor'));
  return {
    'Phaser listeners': having('fn', 'context', 'once').length,
    'game listeners': having('listeners').reduce((total, { listeners }) => total + (listeners?.size ?? 0), 0),
    textures: having('manager', 'firstFrame', 'frameTotal').filter(({ manager }) => manager).length,
    'sound nodes': living(AudioNode).length,
  };
}

async function measureHeap(player, cdp) {
  for (let round = 0; round < 3; round++) {
    await player.frames();
    await cdp.send('HeapProfiler.collectGarbage');
  }
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}

/** On the title screen. The sound is off meanwhile, since a note that is playing has nodes of its own. */
export async function measureMemory(player) {
  const { page } = player;
  const cdp = await page.createCDPSession();
  await player.press('m');
  await page.waitForFunction(() => window.sounds.started === window.sounds.ended, { polling: 100 });
  // A change of screen drops the spare textures.
  await player.choose('How to play');
  await player.prompt('Back', 'Backspace');
  await player.ready();
  await page.waitForFunction(() => window.sounds.started === window.sounds.ended, { polling: 100 });
  const heap = await measureHeap(player, cdp);
  // The nodes include those outside the document, such as the canvases behind textures.
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  const { result } = await cdp.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await cdp.send('Runtime.queryObjects', { prototypeObjectId: result.objectId });
  const kinds = await cdp.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: String(countKinds),
    returnByValue: true,
  });
  await cdp.detach();
  await player.press('m');
  return {
    heap,
    counts: { 'DOM nodes': nodes, 'DOM listeners': jsEventListeners, ...kinds.result.value },
  };
}
