// The parts of the result screen: a captain's face and figures, the series, a sea's caption, and the awards.
import { at } from '../../core/lists';
import type { Letter } from '../../core/match/grade';
import type { Character, Expression } from '../../core/rules/characters';
import { text } from '../../core/text';
import type { ResultSide } from '../../game/match/splash/result-sides';
import type { ShotVerdict } from '../../game/match/splash/winner';
import { faceArt, signArt } from '../art/captains';
import { medalArt, pinArt, raysArt } from '../art/honours';
import { ribbonArt } from '../art/surfaces';
import { centre, centred, cutLeft, cutTop, inset, tiles, type Rect } from '../layout/rect';
import { wave } from '../motion';
import { textWidth, write, writeIn, writeParagraph, type TextStyle } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { characterColours, colours, faded, medalColours, SMALLEST_TEXT, timings } from '../theme';
import { drawPanel } from './panel';

const GRADE_COLOURS: Record<Letter, string> = {
  s: colours.amber,
  a: colours.sonar,
  b: characterColours.finn,
  c: medalColours[1],
  d: medalColours[2],
};

const sized = (size: number) => Math.max(SMALLEST_TEXT, Math.round(size));

/** The colour of the line round a side's featured ships, and of the words that name them. */
export const fateColour = ({ featured, board }: ResultSide): string =>
  featured.length && board.ships.every((ship) => ship.sunk) ? colours.amber : colours.sonar;

/** The loudest words of a screen. */
export function drawVerdict(painter: Painter, words: string, box: Rect, colour: string = colours.amber): void {
  const style = { size: sized(box.height * 0.86), font: 'display', colour, align: 'centre' } as const;
  writeIn(painter, words.toUpperCase(), box, { ...style, glow: faded(colour, 0.7) });
}

/** A winner is crowned, lit from behind, and bobs. A loser is smaller. */
export function drawFinalFace(
  painter: Painter,
  { character, expression, hasWon }: { character: Character; expression: Expression; hasWon: boolean },
  box: Rect,
): void {
  const { x, y } = centre(box);
  const size = Math.min(box.width, box.height) * (hasWon ? 1 : 0.84);
  const corner = (across: number, up = 0) => ({ x: x - across / 2, y: y - across / 2 - up });
  if (hasWon && !painter.isHighContrast) painter.stamp(raysArt(size * 2, colours.amber), corner(size * 2));
  const images = painter.group(() => {
    painter.stamp(faceArt(character, size, expression), corner(size));
    if (hasWon) painter.stamp(signArt('crown', size * 0.3), corner(size * 0.3, size * 0.52));
  });
  for (const image of hasWon ? images : []) {
    const rest = image.y;
    painter.decorate((now) => image.setY(rest + painter.snap(wave(now, timings.pulse) * size * 0.025)));
  }
}

export function drawFigures(painter: Painter, side: ResultSide, plate: Rect, align: TextStyle['align'] & string): void {
  // Beside a face the words lie on the sky, where the moon may be.
  const isPlated = align !== 'centre';
  if (isPlated) drawPanel(painter, plate);
  const box = isPlated ? inset(plate, plate.height > 60 ? 14 : 4, plate.height > 60 ? 6 : 1) : plate;
  const [name, rest] = cutTop(box, box.height * 0.38);
  const colour = characterColours[side.character];
  writeIn(painter, side.shownName.toUpperCase(), name, {
    size: sized(name.height * 0.85),
    font: 'display',
    colour,
    align,
  });
  const fired = text.battle.missilesFired({ count: side.missiles });
  const fits = textWidth(fired, { size: SMALLEST_TEXT }) <= box.width;
  const lines = [
    fits ? fired : text.battle.fired({ count: side.missiles }),
    text.winner.accuracy({ percent: side.accuracy }),
  ];
  tiles(rest, 1, 2).forEach((row, line) =>
    writeIn(painter, at(lines, line), row, { size: sized(row.height * 0.72), align }),
  );
}

/** Each figure has its captain's colour, and lies on their side. */
export function drawSeries(painter: Painter, sides: readonly ResultSide[], series: readonly number[], box: Rect): void {
  const isOneLine = box.height < 44;
  const [label, score] = isOneLine ? [box, box] : cutTop(box, 18);
  const style = { size: sized(Math.min(score.height * 0.9, box.width * 0.36)), font: 'display' } as const;
  const { x, y } = centre(score);
  const word = { size: SMALLEST_TEXT, align: 'centre' } as const;
  const between = write(painter, text.series.label.toUpperCase(), centre(label), word);
  if (!isOneLine) write(painter, '–', { x, y }, { ...style, align: 'centre' });
  const reach = isOneLine ? between / 2 + 8 : style.size * 0.45;
  sides.forEach(({ seat, character }, place) =>
    write(
      painter,
      String(at(series, seat)),
      { x: x + (place ? reach : -reach), y },
      { ...style, colour: characterColours[character], align: place ? 'left' : 'right' },
    ),
  );
}

export function drawHonours(painter: Painter, words: string, room: Rect): void {
  const colour = painter.isHighContrast ? colours.abyss : colours.night;
  const style = { size: sized(room.height * 0.48), font: 'display', colour, isBare: true, align: 'centre' } as const;
  const box = centred(room, textWidth(words, style) + room.height * 1.4, room.height - 4);
  painter.stamp(ribbonArt(box, 'call'), box);
  writeIn(painter, words, inset(box, 10, 0), style);
}

/** Says whose the sea is and what is marked on it: in one line where there is no more room. */
export function drawCaption(painter: Painter, side: ResultSide, box: Rect): void {
  const owner = side.owner.toUpperCase();
  const title = {
    size: sized(Math.min(22, box.height * 0.42)),
    font: 'display',
    colour: characterColours[side.character],
  } as const;
  const fate = { size: sized(title.size * 0.8), colour: fateColour(side) };
  if (box.height < 30) {
    const width = Math.min(textWidth(owner, title), box.width * 0.5);
    const [left, right] = cutLeft(centred(box, width + 9 + textWidth(side.fate, fate)), width, 8);
    writeIn(painter, owner, left, title);
    return void writeIn(painter, side.fate, right, fate);
  }
  const size = painter.display.shape === 'wide' ? title.size : 16;
  const [upper, lower] = cutTop(box, size * 1.2 + (size > 16 ? 2 : 0));
  writeIn(painter, owner, upper, { ...title, size, align: 'centre' });
  writeParagraph(painter, side.fate, lower, {
    ...fate,
    size: lower.width > 300 ? fate.size : SMALLEST_TEXT,
    align: 'centre',
  });
}

/** A title over a detail, beside a picture of this size. Returns the picture's box. */
function drawAward(
  painter: Painter,
  words: { title: string; detail: string },
  room: Rect,
  size: number,
  colour: string,
): Rect {
  const isRoomy = room.height > 50 && room.width > 250;
  const title = { size: isRoomy ? 24 : 16, font: 'display', colour } as const;
  const detail = { size: isRoomy ? 18 : SMALLEST_TEXT };
  const gap = isRoomy ? 14 : 4;
  const width = Math.max(textWidth(words.title, title), textWidth(words.detail, detail));
  const [picture, rest] = cutLeft(centred(room, size + gap + Math.ceil(width)), size, gap);
  const [upper, lower] = cutTop(centred(rest, rest.width, isRoomy ? 54 : 36), isRoomy ? 30 : 19);
  writeIn(painter, words.title, upper, title);
  writeIn(painter, words.detail, lower, detail);
  return picture;
}

export function drawGrade(
  painter: Painter,
  letter: Letter,
  words: { title: string; detail: string },
  room: Rect,
): void {
  const [colour, size] = [GRADE_COLOURS[letter], Math.round(room.height)];
  const medal = centred(drawAward(painter, words, room, size, colour), size, size);
  painter.stamp(medalArt(size, colour), medal);
  write(painter, text.winner.grades[letter].letter, centre(medal), {
    size: sized(size * 0.52),
    font: 'display',
    colour,
    align: 'centre',
  });
}

export function drawShotVerdict(painter: Painter, verdict: ShotVerdict, room: Rect): void {
  const size = room.height > 50 && room.width > 250 ? 44 : 20;
  const picture = drawAward(painter, verdict, room, size, verdict.kind === 'best' ? colours.sonar : colours.amber);
  painter.stamp(pinArt(size, verdict.kind), centred(picture, size, size));
}
