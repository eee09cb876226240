// Loads the fonts and what the player has stored, while the page's loading bar fills.
// Puts the engine in the registry, and calls back when the game can start.
import '@fontsource/oxanium/600.css';
import '@fontsource/russo-one/400.css';
import Phaser from 'phaser-parts';
import type { GameEngine } from '../../game/engine';
import { fonts } from '../theme';
import { shareEngine } from './registry';

/** The game starts without a font that takes longer, and is drawn again when it comes. */
const FONT_PATIENCE_MS = 5000;

export class BootScene extends Phaser.Scene {
  private readonly cover = document.getElementById('loading');
  private readonly loading: Promise<unknown>;

  constructor(
    private readonly engine: GameEngine,
    private readonly onReady: () => void,
  ) {
    super('Boot');
    // These need nothing of Phaser, so they load while it starts. A font that fails leaves the system's.
    const patience = new Promise<void>((over) => engine.scheduler.after(FONT_PATIENCE_MS, over));
    const typefaces = Object.values(fonts).map((font) =>
      Promise.race([document.fonts.load(font(16)).catch(() => {}), patience]),
    );
    this.loading = this.showProgress([engine.load(), ...typefaces]);
    // A cabinet stays here for as long as its storage fails, and says why.
    const stopTelling = engine.feedback.changes.listen(() => {
      const output = this.cover?.querySelector('output');
      const words = engine.feedback.status.at(-1)?.text ?? '';
      if (output && output.value !== words) output.value = words;
    });
    void this.loading.then(stopTelling);
  }

  create(): void {
    shareEngine(this, this.engine);
    void this.loading.then(() => {
      this.onReady();
      this.cover?.remove();
    });
  }

  private showProgress(parts: readonly Promise<unknown>[]): Promise<unknown> {
    let loaded = 0;
    const advance = () => this.cover?.querySelector('progress')?.setAttribute('value', String(++loaded / parts.length));
    return Promise.all(parts.map((part) => part.then(advance)));
  }
}
