// Registry: the typed way to the one GameEngine in Phaser's registry.
// Takes a scene; gives the engine that all scenes share.
import type Phaser from 'phaser-parts';
import type { GameEngine } from '../../game/engine';

const KEY = 'engine';

export function shareEngine(scene: Phaser.Scene, engine: GameEngine): void {
  scene.registry.set(KEY, engine);
}

export function engineOf(scene: Phaser.Scene): GameEngine {
  return scene.registry.get(KEY) as GameEngine;
}
