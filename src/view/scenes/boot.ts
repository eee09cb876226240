// Boot scene: loads art, sound, fonts and what the player has stored, while the page's loading bar fills.
// Takes the engine, which it puts in the registry; calls back when the game can start.
import '@fontsource/oxanium/600.css';
import '@fontsource/russo-one/400.css';
import Phaser from 'phaser';
import effectsUrl from '../../../assets/sounds/effects.json?url';
import * as text from '../../core/text';
import type { GameEngine } from '../../game/engine';
import { DRAWINGS, shipDrawings } from '../art/ships';
import type { Sound } from '../audio/sound';
import { fonts } from '../theme';
import { bakeParticles } from '../widgets/particles';
import { shareEngine } from './registry';

/** A letter from each bundled alphabet: a canvas does not wait for a font as a page does. */
const ALPHABETS = 'AĀЯ';

export class BootScene extends Phaser.Scene {
  private readonly cover = document.getElementById('loading');
  private readonly others: Promise<unknown>;
  private missingFile: string | null = null;

  constructor(
    private readonly engine: GameEngine,
    private readonly speakers: Sound,
    private readonly onReady: () => void,
  ) {
    super('Boot');
    // These need nothing of Phaser, so they load while it starts.
    const typefaces = Object.values(fonts).map((font) => document.fonts.load(font(16), ALPHABETS));
    this.others = Promise.all([engine.load(), Promise.allSettled(typefaces)]);
  }

  preload(): void {
    shareEngine(this, this.engine);
    for (const drawing of DRAWINGS)
      this.load.image(drawing, new URL(`../../../assets/art/ships/${drawing}.svg`, import.meta.url).href);
    this.load.json('effects', effectsUrl);
    this.load.on(Phaser.Loader.Events.PROGRESS, (share: number) =>
      this.cover?.querySelector('progress')?.setAttribute('value', String(share)),
    );
    this.load.on(Phaser.Loader.Events.FILE_LOAD_ERROR, (file: Phaser.Loader.File) => (this.missingFile = file.key));
  }

  create(): void {
    if (this.missingFile) return this.cover?.querySelector('[role=alert]')?.append(text.boot.failed(this.missingFile));
    const imageOf = (key: string) => this.textures.get(key).getSourceImage() as HTMLImageElement;
    for (const drawing of DRAWINGS) shipDrawings.set(drawing, imageOf(drawing));
    bakeParticles(this.textures);
    this.speakers.loadEffects(this.cache.json.get('effects'));
    void this.others.then(() => {
      this.onReady();
      this.cover?.remove();
    });
  }
}
