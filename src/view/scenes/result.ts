// Draws the result of a duel on the stage, and brings its parts in one after another, under fireworks for a win.
import { at } from '../../core/lists';
import { createRandom } from '../../core/random';
import { pressOf } from '../../game/input/actions';
import type { ResultSide } from '../../game/match/splash/result-sides';
import type { WinnerScreen } from '../../game/match/splash/winner';
import { berthArt, pinArt, shadeArt } from '../art/honours';
import { flatProjection, tiltedProjection } from '../layout/projection';
import { bottom, rect, type Rect } from '../layout/rect';
import { layOutResult, type Column } from '../layout/result-layout';
import { easeOut, progress } from '../motion';
import { paragraphHeight, writeParagraph } from '../paint/lettering';
import { colours, SMALLEST_TEXT } from '../theme';
import { drawBoard } from '../widgets/board';
import { besideCounts } from '../widgets/board-sonar';
import { Fireworks } from '../widgets/fireworks';
import { Particles } from '../widgets/particles';
import { drawResultButtons } from '../widgets/result-buttons';
import {
  drawCaption,
  drawFigures,
  drawFinalFace,
  drawGrade,
  drawHonours,
  drawSeries,
  drawShotVerdict,
  drawVerdict,
  fateColour,
} from '../widgets/result';
import { ScreenScene } from './screen-scene';

/** When each part begins to come in, and how long it takes, as shares of the entrance. */
const CUES = { title: 0, captains: 0.1, series: 0.3, fleets: 0.42, grade: 0.56, honours: 0.7, rest: 0.8 };
const PART_SHARE = 0.2;
const SMALLEST_TILTED_CELL = 5;
/** A sea's room must be this high for letters and numbers to be worth their space. */
const LABELLED_HEIGHT = 170;

export class ResultScene extends ScreenScene<WinnerScreen> {
  private fireworks!: Fireworks;

  protected override open(): void {
    this.fireworks = new Fireworks(new Particles(this), createRandom('effects'));
  }

  protected draw(): void {
    const { painter, screen } = this;
    const { shape, width, height } = painter.display;
    const { sides, grade, gradeWords, verdicts, plan } = screen;
    const { series } = plan;
    const page = rect(0, 0, width, height);
    const remark = [plan.forfeit, screen.remark].filter(Boolean).join(' ');
    const remarkStyle = { size: shape === 'wide' ? 18 : SMALLEST_TEXT, align: 'centre', middle: true } as const;
    const layout = layOutResult(this.drawStatus(page), {
      shape,
      hasHonours: screen.ribbon !== '',
      hasGrade: grade !== null,
      hasVerdicts: verdicts.length > 0,
      hasShortcuts: plan.shortcuts.length > 0,
      remarkHeight: (across) => (remark ? paragraphHeight(remark, across, remarkStyle) : 0),
    });
    painter.scenery.horizon = layout.horizon;
    // A notice lies over the coach's words for a moment, so that no button moves under a finger.
    const { y } = at(layout.verdicts, 0);
    this.messageBox = { ...layout.remark, y, height: bottom(layout.remark) - y };
    if (!screen.isDefeat) this.fireworks.show(painter);

    // The waves would strike through the small print.
    const calm = Math.min(layout.grade.y, y) - 30;
    painter.on('sea', () => painter.stamp(shadeArt(Math.ceil(width), Math.ceil(height - calm)), { x: 0, y: calm }));
    sides.forEach((side, place) => this.drawColumn(side, at(layout.columns, place), place));
    const colour = screen.isDefeat ? colours.hitText : colours.amber;
    this.bringIn('title', { y: -60 }, () => drawVerdict(painter, screen.heading, layout.title, colour));
    if (series) this.bringIn('series', { y: -16 }, () => drawSeries(painter, sides, series, layout.series));
    if (grade && gradeWords)
      this.bringIn('grade', { y: 40 }, () => drawGrade(painter, grade.letter, gradeWords, layout.grade));
    if (screen.ribbon)
      this.bringIn('honours', { x: -width / 3 }, () => drawHonours(painter, screen.ribbon, layout.honours));
    this.bringIn('rest', {}, () => {
      verdicts.forEach((verdict, place) => drawShotVerdict(painter, verdict, at(layout.verdicts, place)));
      writeParagraph(painter, remark, layout.remark, remarkStyle);
      drawResultButtons(painter, screen, this.prompts, layout.buttons);
    });
    if (screen.entrance) painter.regions.hotspots.push({ box: page, intent: pressOf('confirm') });
  }

  private drawColumn(side: ResultSide, { face, words, sea, caption }: Column, place: number): void {
    const { painter } = this;
    const align = painter.display.shape === 'tall' ? 'centre' : place ? 'right' : 'left';
    this.drawSea(side, sea);
    this.bringIn('captains', { x: (place ? 1 : -1) * face.width * 1.5 }, () => {
      drawFinalFace(painter, side, face);
      drawFigures(painter, side, words, align);
    });
    this.bringIn('fleets', {}, () => drawCaption(painter, side, caption));
  }

  /** The whole sea is in sight, however large. */
  private drawSea(side: ResultSide, whole: Rect): void {
    const { painter, screen, engine } = this;
    const { board, featured, seat } = side;
    const isLabelled = whole.height >= LABELLED_HEIGHT && whole.width >= 300 && board.sea.width <= 26;
    const room = isLabelled ? besideCounts(whole, board) : whole;
    const wish = { least: SMALLEST_TILTED_CELL, isLabelled };
    const projection =
      (engine.settings.current.view === 'stage' && tiltedProjection(room, board.sea, wish)) ||
      flatProjection(room, board.sea, isLabelled);
    painter.on('sea', () => {
      const [water] = painter.group(() => drawBoard(painter, board, projection));
      this.bringIn('fleets', {}, () => {
        // On the water, and so under the ships.
        for (const ship of featured)
          painter.place(berthArt(projection, ship, fateColour(side))).setDepth((water?.depth ?? 0) + 0.5);
      });
    });
    for (const { kind, spot } of screen.verdicts) {
      if (spot?.seat !== seat) continue;
      const size = Math.max(16, Math.min(34, Math.round(projection.markerAt(spot.cell.y) * 1.2)));
      const { x, y } = projection.middleOf(spot.cell);
      this.bringIn('rest', { y: -30 }, () => painter.stamp(pinArt(size, kind), { x: x - size / 2, y: y - size / 2 }));
    }
  }

  /** What `draw` paints fades in at its cue, and slides from so far away unless motion is reduced. */
  private bringIn(part: keyof typeof CUES, { x = 0, y = 0 }, draw: () => void): void {
    const { painter } = this;
    const { entrance } = this.screen;
    const images = painter.group(draw).map((image) => ({ image, x: image.x, y: image.y }));
    if (!entrance) return;
    painter.animate((now) => {
      const arrived = easeOut(progress(now, entrance.startedAt + entrance.ms * CUES[part], entrance.ms * PART_SHARE));
      const away = painter.isCalm ? 0 : 1 - arrived;
      for (const home of images) {
        home.image.setAlpha(arrived);
        if (x) home.image.setX(home.x + painter.snap(x * away));
        if (y) home.image.setY(home.y + painter.snap(y * away));
      }
    });
  }
}
