// Page pads: polls the browser's gamepads on every frame, and rumbles them.
// Takes the engine and the sound; gives the engine each frame's list. Phaser's own plugin trips over holes in that list.
import { text } from '../../core/text';
import type { GameEngine } from '../../game/engine';
import type { Sound } from '../audio/sound';

/** Empty where the browser withholds pads, as some do without https. */
function listPads(): (Gamepad | null)[] {
  try {
    return Array.from(navigator.getGamepads());
  } catch {
    return [];
  }
}

export function listenToPads({ pads, feedback, settings }: GameEngine, sound: Sound): void {
  const poll = () => {
    requestAnimationFrame(poll);
    pads.poll(listPads());
  };
  poll();

  feedback.rumbles.listen(({ ms, strength }) => {
    const rumble = settings.current.rumble && {
      duration: ms,
      strongMagnitude: strength,
      weakMagnitude: strength * 0.75,
    };
    // Many pads and browsers have no motor, whatever the types say.
    if (rumble)
      for (const port of pads.inUse)
        listPads()
          [port]?.vibrationActuator?.playEffect?.('dual-rumble', rumble)
          ?.catch?.(() => undefined);
  });

  // To most browsers a pad's button is no gesture, so the player is told once what is.
  let hasTold = false;
  pads.pressed.listen(() => {
    void sound.wake().then((isRunning) => {
      if (!isRunning && !hasTold && !settings.current.muted) feedback.notify(text.settings.soundBlocked);
      hasTold = !isRunning;
    });
  });
}
