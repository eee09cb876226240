// Checked by `npm run types`, and never run: each line that uses a part of Phaser that the build leaves out must not compile.
import Phaser from 'phaser-parts';

export function useLeftOutParts(scene: Phaser.Scene, game: Phaser.Game): void {
  const image = scene.add.image(0, 0, 'kept').setAlpha(1);
  // @ts-expect-error a namespace
  Phaser.Math.Between(1, 6);
  // @ts-expect-error a class of which only the type is kept
  new Phaser.GameObjects.Image(scene, 0, 0, 'kept');
  // @ts-expect-error a factory
  scene.add.text(0, 0, 'Ahoy');
  // @ts-expect-error a creator
  scene.make.image({});
  // @ts-expect-error a scene's plugin
  scene.time.delayedCall(1, () => {});
  // @ts-expect-error a plugin, by way of a game object
  image.scene.tweens.add({ targets: image });
  // @ts-expect-error a plugin, by way of the game
  game.scene.getScene('Boot').load.image('ship');
  // @ts-expect-error a feature that the build switches off
  game.sound.play('splash');
}
