// Director: keeps the canvas and the mirror in step with the navigator. Nobody else starts or stops a scene.
// Takes the engine's changes and the window's size; gives one redraw per change, before the next frame.
import type Phaser from 'phaser-parts';
import { text } from '../core/text';
import { language } from '../core/text/language';
import type { GameEngine } from '../game/engine';
import type { Screen } from '../game/shell/screen';
import { measureDisplay } from './layout/display';
import type { Mirror } from './mirror/mirror';
import { forgetWidths } from './paint/lettering';
import { TextureCache } from './paint/texture-cache';
import type * as LateParts from './late-parts';
import { WelcomeScene } from './scenes/welcome';
import { EffectsBudget, frameTimer } from './stage/effects-budget';
import { StageScene } from './stage/stage-scene';
import type { SceneStart, ScreenScene } from './scenes/screen-scene';

/** A second fault in the drawing this soon shows that drawing afresh does not help. */
const RELAPSE_MS = 5000;

const STAGE = 'Stage';

const isWanted = (choice: 'auto' | 'on' | 'off', system: MediaQueryList) =>
  choice === 'auto' ? system.matches : choice === 'on';

export class Director {
  private readonly systemWantsCalm = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly systemWantsContrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  private game!: Phaser.Game;
  private textureCache!: TextureCache;
  private stage!: StageScene;
  private readonly budget = new EffectsBudget();
  private lateParts: typeof LateParts | null = null;
  private shown: Screen;
  private isRedrawDue = false;
  /** In CSS pixels. Not `innerWidth`, which Safari shrinks under a pinch zoom. */
  private size = { width: 1, height: 1 };
  /** What the last picture was baked for. */
  private look = '';
  private faultAt = -Infinity;
  /** The scene may have been left half drawn. */
  private isSceneSpoilt = false;

  constructor(
    private readonly engine: GameEngine,
    private readonly mirror: Mirror,
  ) {
    this.shown = engine.screen;
  }

  /** Boot has finished: from here on, the screens are drawn. */
  start(game: Phaser.Game): void {
    this.game = game;
    this.textureCache = new TextureCache(game.textures, 'screen');
    this.openStage();
    game.canvas.setAttribute('aria-hidden', 'true');
    this.engine.feedback.changes.listen(() => this.requestRedraw());
    for (const wish of [this.systemWantsCalm, this.systemWantsContrast])
      wish.addEventListener('change', () => this.requestRedraw());
    this.mirror.watchSize((width, height) => {
      if (width === this.size.width && height === this.size.height) return;
      this.size = { width: Math.max(1, width), height: Math.max(1, height) };
      this.requestRedraw();
    });
    document.addEventListener('visibilitychange', () => this.requestRedraw());
    // The browser fetches an alphabet such as Cyrillic when a name first needs it.
    document.fonts.addEventListener('loadingdone', () => this.requestRedraw());
    this.watchPixelRatio();
    for (const restored of ['contextrestored', 'webglcontextrestored'])
      game.canvas.addEventListener(restored, () => this.bakeAfresh());
    // Phaser asks for the next frame only when this one has returned, so an exception would stop it for good.
    const { callback: step } = game.loop;
    const timeFrame = frameTimer(this.budget);
    game.loop.callback = (time, delta) => {
      timeFrame();
      // A calm sea has nothing to thin out, and must not change by itself.
      this.stage.detail = isWanted(this.engine.settings.current.reducedMotion, this.systemWantsCalm)
        ? 1
        : this.budget.detail;
      this.guarded(() => step(time, delta));
    };
    this.engine.start();
  }

  /** Until they have come, the sea is plain and only Welcome can be shown. */
  take(lateParts: typeof LateParts): void {
    this.lateParts = lateParts;
    this.requestRedraw();
  }

  private openStage(): void {
    this.game.scene.add(STAGE, StageScene, true);
    this.stage = this.game.scene.getScene<StageScene>(STAGE);
  }

  /** A scene decides nothing, so after a fault a new one shows the same game. */
  private guarded(draw: () => void): void {
    try {
      draw();
    } catch (error) {
      const { scheduler, feedback } = this.engine;
      const isRelapse = scheduler.now() - this.faultAt < RELAPSE_MS;
      this.faultAt = scheduler.now();
      // Left set by a frame that broke off, it would put every change of scene off.
      Object.assign(this.game.scene, { isProcessing: false });
      // A new look resizes the canvas, which also resets its context.
      [this.isSceneSpoilt, this.look] = [true, ''];
      if (isRelapse) return reportError(new Error(String(error), { cause: error }));
      console.error(error);
      feedback.notify(text.faults.redrawn);
    }
  }

  /** A crash of the browser's graphics blanks every canvas, and so every texture. */
  private bakeAfresh(): void {
    this.game.scene.stop(STAGE).remove(STAGE);
    this.textureCache.clear();
    this.openStage();
    [this.isSceneSpoilt, this.look] = [true, ''];
    this.requestRedraw();
  }

  /** Moving a window to another monitor changes the ratio without a resize. */
  private watchPixelRatio(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.watchPixelRatio(), {
      once: true,
    });
    this.requestRedraw();
  }

  /** A microtask never runs in the middle of one of Phaser's steps, so scenes can be switched there at once. */
  private requestRedraw(): void {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    queueMicrotask(() => {
      this.isRedrawDue = false;
      this.guarded(() => this.redraw());
    });
  }

  private redraw(): void {
    const { game, textureCache, engine, stage, lateParts } = this;
    const { reducedMotion, highContrast, largeText } = engine.settings.current;
    const display = measureDisplay(this.size.width, this.size.height, devicePixelRatio, largeText);

    const screen = engine.screen.stage;
    const scene = screen.scene === 'Welcome' ? WelcomeScene : lateParts?.ALL_SCENES[screen.scene];
    if (!scene && !lateParts) return this.mirror.wait();
    if (!scene) throw new Error(`No scene is listed for ${screen.scene}.`);
    const isNewScreen = screen !== this.shown || this.isSceneSpoilt;
    const isCalm = isWanted(reducedMotion, this.systemWantsCalm);
    textureCache.isHighContrast = isWanted(highContrast, this.systemWantsContrast);
    const alphabets = `${language().code} ${[...document.fonts].filter((face) => face.status === 'loaded').length}`;
    if (isNewScreen || alphabets !== textureCache.alphabets) forgetWidths();
    textureCache.alphabets = alphabets;
    const look = JSON.stringify([display, textureCache.isHighContrast, alphabets]);
    const isNewLook = look !== this.look;
    if (isNewLook)
      game.scale.resize(
        Math.ceil(display.width * display.density - 0.01),
        Math.ceil(display.height * display.density - 0.01),
      );
    if (isNewScreen) {
      game.scene.stop(this.shown.name).remove(this.shown.name);
      [this.shown, this.isSceneSpoilt] = [screen, false];
      game.scene.add(screen.name, scene, true, { screen, stage, textureCache, display, isCalm } satisfies SceneStart);
    }
    this.look = look;
    const { regions, scenery } = game.scene.getScene<ScreenScene>(screen.name).redraw(display, isCalm);
    const { isHighContrast } = textureCache;
    const seascape = lateParts?.drawSeascape ?? null;
    stage.show(
      { ...scenery, display, isCalm, isHighContrast, sky: scene === WelcomeScene ? 'clear' : screen.sky, seascape },
      isNewScreen && !isNewLook,
    );
    textureCache.sweep(!isNewScreen && !isNewLook);
    this.mirror.update(regions, display.zoom);
  }
}
