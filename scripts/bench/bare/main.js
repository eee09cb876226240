// The benchmarks' baseline: Phaser on Canvas at the window's size, with one moving square and nothing to load.
import Phaser from 'phaser';

export const game = new Phaser.Game({
  type: Phaser.CANVAS,
  width: innerWidth,
  height: innerHeight,
  banner: false,
  audio: { noAudio: true },
  scene: {
    create() {
      this.square = this.add.rectangle(0, 100, 40, 40, 0xffffff);
      document.body.dataset.screen = 'Welcome';
    },
    update(time) {
      this.square.x = time % innerWidth;
    },
  },
});
