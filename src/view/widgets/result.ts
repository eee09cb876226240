// Result: the end of a game: the verdict, both fleets revealed with each captain's record.
// Takes the winner screen and a page; paints it and gives the room for its menu.
import { at } from '../../core/lists';
import type { WinnerScreen } from '../../game/match/splash/winner';
import { flatProjection } from '../layout/projection';
import { bottom, centred, cutBottom, cutLeft, cutTop, rect, tiles, type Rect } from '../layout/rect';
import { paragraphHeight, writeIn, writeParagraph } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, faded, TOUCH_SIZE } from '../theme';
import { drawBoard } from './board';

const CAPTION = 46;
const HEAD_HEIGHTS = { wide: [84, 32], tall: [50, 38], short: [36, 20] } as const;

function drawSeas(painter: Painter, { sides }: WinnerScreen, room: Rect): void {
  const isUpright = room.height > room.width * 1.1;
  const size = isUpright
    ? Math.min(room.height / 2 - 4, room.width * 0.62)
    : Math.min(room.height - CAPTION, room.width / 2 - 8);
  const boxes = isUpright
    ? tiles(centred(room, room.width, 2 * size + 8), 1, 2, 8)
    : tiles(centred(room, Math.max(2 * size + 80, 420), size + CAPTION), 2, 1, 12);
  boxes.forEach((box, place) => {
    const { board, name, record, hasWon } = at(sides, place);
    const [sea, beside] = cutLeft(box, size, 12);
    const frame = flatProjection(isUpright ? sea : cutBottom(box, CAPTION)[0], board.sea, size > 190);
    const caption = isUpright
      ? centred(beside, beside.width, 80)
      : rect(box.x + (frame.isLabelled ? 12 : 0), bottom(frame.water) + 4, box.width, CAPTION + 16);
    const [title, figures] = cutTop(caption, 24);
    const align = isUpright ? 'left' : 'centre';
    drawBoard(painter, board, frame, hasWon);
    writeIn(painter, name, title, { size: 19, colour: hasWon ? colours.amber : colours.text, align });
    writeParagraph(painter, record, figures, { size: size > 190 ? 16 : 14, colour: colours.muted, align });
  });
}

export function drawResult(painter: Painter, screen: WinnerScreen, page: Rect): Rect {
  const { shape } = painter.display;
  const colour = screen.isDefeat ? colours.hitText : colours.amber;
  const [titleHeight, summaryHeight] = HEAD_HEIGHTS[shape];
  const [title, afterTitle] = cutTop(page, titleHeight);
  const [summary, rest] = cutTop(afterTitle, summaryHeight);
  const remarkStyle = { size: shape === 'wide' ? 22 : 14, colour: colours.sonar, align: 'centre' } as const;
  const [remark, afterSummary] = cutTop(
    rest,
    screen.remark ? paragraphHeight(screen.remark, rest.width, remarkStyle) : 0,
    4,
  );
  const [seas, menu] = cutBottom(afterSummary, shape === 'wide' ? 52 : TOUCH_SIZE, shape === 'wide' ? 14 : 6);
  // Above the particles, so that fireworks light the sky and hide nothing.
  painter.overlay();
  drawSeas(painter, screen, seas);
  writeIn(painter, screen.heading.toUpperCase(), title, {
    size: title.height * 0.86,
    font: 'display',
    colour,
    glow: faded(colour, 0.5),
    align: 'centre',
  });
  writeParagraph(painter, screen.summary, summary, { size: shape === 'wide' ? 21 : 15, align: 'centre', middle: true });
  writeParagraph(painter, screen.remark ?? '', remark, remarkStyle);
  return centred(menu, 520);
}
