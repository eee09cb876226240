// Page pads: polls the browser's gamepads on every frame, and rumbles them.
// Takes the engine and the sound; gives the engine each frame's list. Phaser's own plugin trips over holes in that list.
import * as text from '../../core/text';
import type { GameEngine } from '../../game/engine';
import type { Cue } from '../../game/shell/feedback';
import type { Sound } from '../audio/sound';

const RUMBLES: Partial<Record<Cue, GamepadEffectParameters>> = {
  hit: { duration: 180, strongMagnitude: 0.6, weakMagnitude: 0.5 },
  sunk: { duration: 600, strongMagnitude: 1, weakMagnitude: 0.7 },
};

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

  feedback.cues.listen((cue) => {
    const rumble = settings.current.rumble && RUMBLES[cue];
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
