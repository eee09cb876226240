// Screen scene: what all scenes share. A scene draws its screen's model and decides nothing.
// Takes the model and a texture cache when it starts; gives a fresh picture, and its regions, whenever the director asks.
import Phaser from 'phaser-parts';
import type { GameEngine } from '../../game/engine';
import { isPointer, pressOf } from '../../game/input/actions';
import type { ShownPrompt } from '../../game/input/controls';
import type { BoardPicture } from '../../game/shell/board-picture';
import type { Screen } from '../../game/shell/screen';
import { PACES } from '../../game/shell/settings';
import { easeOut, progress } from '../motion';
import { AT_REST, poseCamera, type CameraPose } from '../stage/camera';
import type { StageScene } from '../stage/stage-scene';
import { tiltedProjection, type Projection, type TiltWish } from '../layout/projection';
import type { Display } from '../layout/display';
import { cutBottom, rect, type Rect } from '../layout/rect';
import { isScrolled, Viewports } from '../layout/viewport';
import { Painter } from '../paint/painter';
import type { TextureCache } from '../paint/texture-cache';
import { SMALLEST_CELL } from '../theme';
import { drawBadges } from '../widgets/badges';
import { besideCounts } from '../widgets/board-sonar';
import { drawNotice, fitsNotice, noticeHeight, noticeIn } from '../widgets/notice';
import { drawPromptBar } from '../widgets/prompts';
import { engineOf } from './registry';

/** Squares kept in sight ahead of a cursor that keys or a pad move. */
const SCROLL_MARGIN = 2;
/** How far a new screen's panels slide in. */
const SLIDE = 36;

export interface SceneStart {
  readonly screen: Screen;
  readonly stage: StageScene;
  readonly textureCache: TextureCache;
  readonly display: Display;
  readonly isCalm: boolean;
}

export abstract class ScreenScene<Model extends Screen = Screen> extends Phaser.Scene {
  protected screen!: Model;
  protected painter!: Painter;
  /** Where the scene keeps its own messages, if its `draw` names such a box. A notice that fits lies over them. */
  protected messageBox: Rect | null = null;
  /** Set by a `draw` that moves the camera. */
  protected cameraAt: (now: number) => CameraPose = () => AT_REST;
  private stage!: StageScene;
  private viewports!: Viewports;
  private openedAt = 0;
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

  create({ screen, stage, textureCache, display, isCalm }: SceneStart): void {
    this.screen = screen as Model;
    this.stage = stage;
    this.painter = new Painter(this, textureCache, display, isCalm);
    this.viewports = new Viewports();
    this.openedAt = this.engine.scheduler.now();
    // The first camera looks at the sea, and these at the panels and the overlay.
    this.cameras.add();
    this.cameras.add();
    this.open();
  }

  override update(): void {
    const { painter, stage, engine } = this;
    const now = engine.scheduler.now();
    const [sea, panels, overlay] = this.cameras.cameras;
    const arrived = painter.isCalm
      ? 1
      : easeOut(progress(now, this.openedAt, PACES[engine.settings.current.speed].fade * 1.5));
    painter.detail = stage.detail;
    painter.tick(now);
    stage.pose = this.cameraAt(now);
    if (sea) poseCamera(sea.setAlpha(arrived), painter, stage.pose);
    const sliding = { ...AT_REST, shake: { x: (arrived - 1) * SLIDE, y: 0 } };
    // As the camera leans in, the sea would run under the panels and black bars over them, so they make way.
    if (panels) poseCamera(panels.setAlpha(arrived * (1 - progress(stage.pose.lean, 1, 0.04))), painter, sliding);
    if (overlay) poseCamera(overlay.setAlpha(arrived), painter, sliding);
  }

  /** Gives the painter, which knows where all was drawn. */
  redraw(display: Display, isCalm: boolean): Painter {
    const { painter } = this;
    const { notice } = this.engine.feedback;
    Object.assign(painter, { display, isCalm });
    // A sea gets its room back. A menu's strip stays, so that no entry moves away under a finger.
    if (!notice && this.messageBox) this.noticeStrip = rect(0, 0, 0, 0);
    painter.repaint(() => this.paint());
    if (notice) this.paintNotice(notice);
    return painter;
  }

  private paint(): void {
    const { painter } = this;
    const { display } = painter;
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

  /** Lays a sea in its room with squares at least `least` across: in perspective, or else flat and scrolling if need be. */
  protected project(
    picture: BoardPicture,
    whole: Rect,
    wish: TiltWish = { least: SMALLEST_CELL },
    leastFlat = wish.least,
  ): Projection {
    const { controls, feedback, settings } = this.engine;
    const room = besideCounts(whole, picture);
    const { enlargement } = this.painter.display;
    const tilted =
      settings.current.view === 'stage' &&
      !picture.zoom &&
      tiltedProjection(room, picture.sea, { ...wish, least: wish.least / enlargement });
    if (tilted) return tilted;
    const frame = this.viewports.frame(
      picture,
      room,
      Math.floor(leastFlat / enlargement),
      isPointer(controls.lastDevice) ? 0 : SCROLL_MARGIN,
    );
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
