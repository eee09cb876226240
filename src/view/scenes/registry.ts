// Puts the one GameEngine in Phaser's registry, and gets it back with its type.
import type Phaser from 'phaser-parts';
import type { GameEngine } from '../../game/engine';

const KEY = 'engine';

export function shareEngine(scene: Phaser.Scene, engine: GameEngine): void {
  scene.registry.set(KEY, engine);
}

export function engineOf(scene: Phaser.Scene): GameEngine {
  return scene.registry.get(KEY) as GameEngine;
}
