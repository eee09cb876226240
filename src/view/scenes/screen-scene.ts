// Screen scene: what all scenes share. A scene draws its screen's model and decides nothing.
// Takes the model and a texture cache when it starts; gives a fresh picture, and its regions, whenever the director asks.
import Phaser from 'phaser-parts';
import type { GameEngine } from '../../game/engine';
import { isPointer, pressOf } from '../../game/input/actions';
import type { ShownPrompt } from '../../game/input/controls';
import type { BoardPicture } from '../../game/shell/board-picture';
import type { Screen } from '../../game/shell/screen';
import { PACES } from '../../game/shell/settings';
import { backdropArt } from '../art/surfaces';
import type { BoardFrame } from '../layout/board-frame';
import type { Display } from '../layout/display';
import { cutBottom, rect, type Rect } from '../layout/rect';
import { isScrolled, Viewports } from '../layout/viewport';
import { Painter } from '../paint/painter';
import type { Regions } from '../paint/regions';
import type { TextureCache } from '../paint/texture-cache';
import { colours, SMALLEST_CELL } from '../theme';
import { drawBadges } from '../widgets/badges';
import { drawNotice, fitsNotice, noticeHeight, noticeIn } from '../widgets/notice';
import { drawPromptBar } from '../widgets/prompts';
import { engineOf } from './registry';

/** Squares kept in sight ahead of a cursor that keys or a pad move. */
const SCROLL_MARGIN = 2;

export interface SceneStart {
  readonly screen: Screen;
  readonly textureCache: TextureCache;
  readonly display: Display;
  readonly isCalm: boolean;
}

export abstract class ScreenScene<Model extends Screen = Screen> extends Phaser.Scene {
  protected screen!: Model;
  protected painter!: Painter;
  /** Where the scene keeps its own messages, if its `draw` names such a box. A notice that fits lies over them. */
  protected messageBox: Rect | null = null;
  private viewports!: Viewports;
  /** For any other notice. It has no height until one needs it. */
  private noticeStrip = rect(0, 0, 0, 0);

  constructor() {
    super({ plugins: [] });
  }

  protected get engine(): GameEngine {
    return engineOf(this);
  }

  protected get prompts(): ShownPrompt[] {
    return this.engine.controls.present(this.engine.screen.prompts());
  }

  create({ screen, textureCache, display, isCalm }: SceneStart): void {
    this.screen = screen as Model;
    this.painter = new Painter(this, textureCache, display, isCalm);
    this.viewports = new Viewports();
    this.open();
    const { fade } = PACES[this.engine.settings.current.speed];
    const { red, green, blue } = Phaser.Display.Color.HexStringToColor(colours.night);
    if (fade && !isCalm) this.cameras.main.fadeIn(fade, red, green, blue);
  }

  override update(): void {
    this.painter.tick(this.engine.scheduler.now());
  }

  redraw(display: Display, isCalm: boolean): Regions {
    const { painter } = this;
    const { notice } = this.engine.feedback;
    Object.assign(painter, { display, isCalm });
    this.cameras.main.setSize(this.scale.width, this.scale.height).setOrigin(0).setZoom(display.density);
    // A sea gets its room back. A menu's strip stays, so that no entry moves away under a finger.
    if (!notice && this.messageBox) this.noticeStrip = rect(0, 0, 0, 0);
    painter.repaint(() => this.paint());
    if (notice) this.paintNotice(notice);
    return painter.regions;
  }

  private paint(): void {
    const { painter } = this;
    const { display } = painter;
    painter.stamp(backdropArt(display), { x: 0, y: 0 });
    this.draw();
    const { tapPresses } = this.engine.screen;
    if (tapPresses) painter.regions.hotspots.push({ box: { x: 0, y: 0, ...display }, intent: pressOf(tapPresses) });
  }

  private paintNotice(words: string): void {
    const { painter, messageBox, noticeStrip } = this;
    if (messageBox && !noticeStrip.height && fitsNotice(words, messageBox))
      return drawNotice(painter, words, messageBox);
    const height = noticeHeight(painter, words);
    if (height > noticeStrip.height) {
      this.noticeStrip = { ...noticeStrip, height };
      painter.repaint(() => this.paint());
    }
    drawNotice(painter, words, noticeIn(painter, words, this.noticeStrip));
  }

  /** Paints the badges along the top and the prompts along the bottom, and returns the room between them. */
  protected drawPrompts(): Rect {
    return this.drawStatus(drawPromptBar(this.painter, this.prompts));
  }

  /** Paints the badges along the top of a room, keeps its foot free for a notice, and returns the rest. */
  protected drawStatus(room: Rect): Rect {
    const [rest, strip] = cutBottom(drawBadges(this.painter, this.engine.badges, room), this.noticeStrip.height);
    this.noticeStrip = strip;
    return rest;
  }

  /** Frames a sea so that its squares are at least `least` across, scrolling it if need be. */
  protected frameSea(picture: BoardPicture, room: Rect, least = SMALLEST_CELL): BoardFrame {
    const { controls, feedback } = this.engine;
    const frame = this.viewports.frame(picture, room, least, isPointer(controls.lastDevice) ? 0 : SCROLL_MARGIN);
    if (isScrolled(frame, picture) && !picture.takesDrags) {
      this.painter.regions.pans.set(picture.id, (by) => {
        this.viewports.pan(picture.id, by);
        feedback.changed();
      });
    }
    return frame;
  }

  protected open(): void {}
  protected abstract draw(): void;
}

/** By a screen's `scene`. The director makes a new one for each visit, so that none keeps anything. */
export type Scenes = Readonly<Record<string, new () => ScreenScene>>;
