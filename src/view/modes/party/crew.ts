// Crew widgets: a captain's card in a party battle, and the banner that says whose turn it is and how long is left.
// Takes a captain's standing and a box; paints them large enough to read across a room.

import { range } from '../../../core/lists';
import { text } from '../../../core/text';
import { HURRY_MS } from '../../../game/match/battle/aiming';
import type { Portrait } from '../../../game/match/battle/portrait';
import type { PartyBattleScreen } from '../../../game/modes/party/battle';
import type { Crew } from '../../../game/modes/party/crew';
import { cardArt, lifeboatArt, signArt } from '../../art/captains';
import { centre, cutBottom, cutLeft, cutRight, cutTop, inset, type Rect } from '../../layout/rect';
import { disc, emblem, ring } from '../../paint/art';
import { textWidth, writeIn } from '../../paint/lettering';
import type { Painter } from '../../paint/painter';
import { characterColours, colours } from '../../theme';
import { drawCharges } from '../../widgets/charges';
import { drawPanel } from '../../widgets/panel';
import { drawFace, drawSpeech } from '../../widgets/portrait';

const ROOMY_WIDTH = 160;
const TAG = { size: 14, colour: colours.muted, align: 'right' } as const;

function drawTally(painter: Painter, { lives, kills }: Crew, box: Rect): void {
  const size = box.height;
  const style = { size: Math.max(14, size), font: 'display' } as const;
  const [left, right] = cutRight(box, size + 3 + Math.ceil(textWidth(String(kills), style)));
  const hearts = (lives ?? 0) * size <= left.width ? (lives ?? 0) : 1;
  for (const heart of range(hearts)) painter.stamp(signArt('life', size), { x: left.x + heart * size, y: box.y });
  if (lives === 0) painter.stamp(lifeboatArt(size), left);
  if (lives && hearts < lives) writeIn(painter, String(lives), cutLeft(left, size + 2)[1], style);
  painter.stamp(signArt('kill', size), right);
  writeIn(painter, String(kills), cutLeft(right, size + 3)[1], style);
}

/** Whether a card is large enough to hold its captain's line. */
export const holdsSpeech = (card: Rect): boolean => card.width >= ROOMY_WIDTH;

/** Returns the room for the captain's sea. A tap on the card aims at it. */
export function drawCrewCard(painter: Painter, crew: Crew, looks: Portrait, box: Rect): Rect {
  const { seat, character, name, isBot, isOnTurn } = crew;
  const isRoomy = box.width >= ROOMY_WIDTH;
  const [head, below] = cutTop(
    inset(box, isRoomy ? 12 : 5),
    isRoomy ? Math.min(72, box.width * 0.27) : 42,
    isRoomy ? 8 : 3,
  );
  const [sea, purse] = cutBottom(below, crew.charges === null ? 0 : isRoomy ? 22 : 13);
  const [face, words] = cutLeft(head, isRoomy ? head.height : 24, isRoomy ? 10 : 3);
  const [title, tally] = cutTop(words, head.height * 0.56, 2);
  painter.stamp(cardArt(box, character, isOnTurn), box);
  if (crew.charges !== null) drawCharges(painter, crew.charges, purse, 'centre');
  painter.regions.hotspots.push({ box, intent: { kind: 'entry', id: String(seat), gesture: 'tap' } });
  if (looks.line && holdsSpeech(box)) {
    painter.on('overlay', () => {
      drawFace(painter, looks, face, true);
      drawSpeech(painter, looks, inset(words, -10, -12), face);
    });
    return sea;
  }
  const width = writeIn(painter, name, title, {
    size: isRoomy ? 32 : 15,
    font: 'display',
    colour: characterColours[character],
  });
  // A bot's tag follows its name. Where that leaves no room it leads the tally, or on a small card replaces the face.
  const tagWidth = isBot ? Math.ceil(textWidth(text.playerSetup.bot, TAG)) + 1 : 0;
  const isCrowded = isBot && title.width - width < tagWidth + 8;
  const portrait = isRoomy ? face : { ...face, height: 24 };
  const [beforeTally, figures] = cutLeft(tally, tagWidth, 2);
  if (isBot) writeIn(painter, text.playerSetup.bot, !isCrowded ? title : isRoomy ? beforeTally : portrait, TAG);
  if (isRoomy || !isCrowded) drawFace(painter, looks, portrait, isOnTurn);
  drawTally(painter, crew, !isRoomy ? { ...tally, x: head.x, width: head.width } : isCrowded ? figures : tally);
  return sea;
}

/** Where cards are small, a line and its speaker's face take the log's place. */
export function drawSpeechStrip(painter: Painter, speaker: Portrait, strip: Rect): void {
  const [face, room] = cutLeft(strip, strip.height, 2);
  painter.on('overlay', () => {
    drawPanel(painter, strip);
    drawFace(painter, speaker, face, true);
    drawSpeech(painter, speaker, room, face);
  });
}

function drawAimClock(painter: Painter, seconds: number, box: Rect): void {
  const colour = seconds * 1000 <= HURRY_MS ? colours.hitText : colours.text;
  const dial = emblem(`dial ${colour}`, box.height, (pen) => {
    disc(pen, 0, 0, 46, colours.night);
    ring(pen, 0, 0, 45, colour, 7);
  });
  painter.sprite(dial, centre(box));
  writeIn(painter, String(seconds), box, {
    size: Math.round(box.height * 0.5),
    font: 'display',
    colour,
    align: 'centre',
  });
}

export function drawPartyBanner(
  painter: Painter,
  screen: PartyBattleScreen,
  { character, seat }: Crew,
  box: Rect,
): void {
  const { banner, roundTime, aimSeconds } = screen;
  const inner = inset(box, 8, 5);
  const { height } = inner;
  const [face, rest] = cutLeft(inner, height, 8);
  const [middle, clock] = cutRight(rest, roundTime ? height * 1.7 : 0, 6);
  const [words, dial] = cutRight(middle, roundTime ? height : 0, 4);
  const [title, target] = cutTop(words, height * 0.6);
  painter.stamp(cardArt(box, character, true), box);
  drawFace(painter, screen.portraitOf(seat), face, false);
  writeIn(painter, banner.title.toUpperCase(), title, {
    size: Math.round(height * 0.58),
    font: 'display',
    colour: characterColours[character],
  });
  writeIn(painter, banner.against, target, { size: Math.max(14, Math.round(height * 0.32)) });
  if (aimSeconds !== null) drawAimClock(painter, aimSeconds, dial);
  const colour = screen.isTimeShort ? colours.hitText : colours.text;
  writeIn(painter, roundTime ?? '', clock, {
    size: Math.round(height * 0.66),
    font: 'display',
    colour,
    align: 'centre',
  });
}
