// Director: keeps the canvas and the twin in step with the navigator. Nobody else starts or stops a scene.
// Takes the engine's changes and the window's size; gives one redraw per change, before the next frame.
import type Phaser from 'phaser';
import type { GameEngine } from '../game/engine';
import type { Screen } from '../game/screens/screen';
import { measureDisplay, type Display } from './layout/display';
import type { Mirror } from './mirror/mirror';
import { Bakery } from './paint/bakery';
import type { SceneStart, ScreenScene } from './scenes/screen-scene';

export class Director {
  private readonly systemWantsCalm = matchMedia('(prefers-reduced-motion: reduce)');
  private game!: Phaser.Game;
  private bakery!: Bakery;
  private display!: Display;
  private shown: Screen;
  private isRedrawDue = false;
  private wasResized = false;

  constructor(
    private readonly engine: GameEngine,
    private readonly mirror: Mirror,
  ) {
    this.shown = engine.screen;
  }

  /** Boot has finished: from here on, the screens are drawn. */
  start(game: Phaser.Game): void {
    this.game = game;
    this.bakery = new Bakery(game.textures);
    game.canvas.setAttribute('aria-hidden', 'true');
    this.engine.feedback.changes.listen(() => this.requestRedraw());
    this.systemWantsCalm.addEventListener('change', () => this.requestRedraw());
    addEventListener('resize', () => this.fitWindow());
    this.watchPixelRatio();
    this.engine.start();
  }

  /** Moving a window to another monitor changes the ratio without a resize. */
  private watchPixelRatio(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.watchPixelRatio(), {
      once: true,
    });
    this.fitWindow();
  }

  private fitWindow(): void {
    const display = measureDisplay(Math.max(1, innerWidth), Math.max(1, innerHeight), devicePixelRatio);
    this.display = display;
    this.game.scale.resize(
      Math.ceil(display.width * display.density - 0.01),
      Math.ceil(display.height * display.density - 0.01),
    );
    this.wasResized = true;
    this.requestRedraw();
  }

  /** A microtask never runs in the middle of one of Phaser's steps, so scenes can be switched there at once. */
  private requestRedraw(): void {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    queueMicrotask(() => {
      this.isRedrawDue = false;
      this.redraw();
    });
  }

  private redraw(): void {
    const { game, bakery, display, engine } = this;
    const screen = engine.screen.stage;
    const { reducedMotion } = engine.settings.current;
    const isCalm = reducedMotion === 'auto' ? this.systemWantsCalm.matches : reducedMotion === 'on';
    const isNewScreen = screen !== this.shown;
    if (isNewScreen) {
      game.scene.stop(this.shown.name);
      game.scene.start(screen.name, { screen, bakery, display, isCalm } satisfies SceneStart);
      this.shown = screen;
    }
    const regions = game.scene.getScene<ScreenScene>(screen.name).redraw(display, isCalm);
    bakery.sweep(!isNewScreen && !this.wasResized);
    this.wasResized = false;
    this.mirror.update(regions, display.zoom);
  }
}
