// Words that a beat throws on the screen, and the red light of a last ship.
import { clamp } from '../../core/lists';
import { text } from '../../core/text';
import type { PlayedBeat } from '../../game/match/playback';
import { alarmArt } from '../art/fire';
import { ribbonArt } from '../art/surfaces';
import { bottom, type Point } from '../layout/rect';
import { comeAndGo, easeOut, progress, spring, wave } from '../motion';
import { TURN } from '../paint/art';
import { lineArt, textWidth, type TextStyle } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT, timings } from '../theme';
import type { Picture } from './picture';

/** The alarm pulses slowly: well under three times a second. */
const ALARM_MS = 700;

function loud(words: string, style: TextStyle, room: number) {
  const [capitals, display] = [words.toUpperCase(), { ...style, font: 'display' } as const];
  const size = clamp(Math.floor((style.size * room) / textWidth(capitals, display)), SMALLEST_TEXT, style.size);
  return lineArt(capitals, { ...display, size });
}

/** A few words that jump up over a spot. `strength` goes from 2 to 5. */
export function drawShout(painter: Painter, words: string, spot: Point, at: number, strength: number): void {
  const { width, shape } = painter.display;
  const art = loud(
    words,
    { size: (shape === 'wide' ? 24 : 14) + strength * 4, colour: colours.amber, glow: colours.hit },
    width - 20,
  );
  const x = clamp(spot.x, art.width / 2 + 6, width - art.width / 2 - 6);
  // Near the top it would cover the letters and the banner, so there it goes under the spot.
  const away = art.height + (shape === 'wide' ? 44 : 18);
  const y = spot.y - away > painter.scenery.horizon + art.height * 1.6 ? spot.y - away : spot.y + away;
  const image = painter.on('overlay', () => painter.sprite(art, { x, y }));
  painter.animate((now) => {
    const share = progress(now, at, timings.callout);
    image.setAlpha(Math.min(1, (1 - share) * 5));
    if (!painter.isCalm)
      painter.resize(image, spring(Math.min(1, share * 5))).setY(y - art.height * 0.5 * easeOut(share));
  });
}

/** A band of words across the screen for the length of a beat. It lies near the height `clearOf`, and leaves that in sight. */
export function drawRibbon(
  painter: Painter,
  words: string,
  { startedAt, ms }: PlayedBeat,
  { isBad = false, clearOf = 0 },
): void {
  const { width, height, shape } = painter.display;
  const size = shape === 'wide' ? 44 : 28;
  const letters = loud(words, { size, colour: isBad ? colours.miss : colours.night, isBare: !isBad }, width - size * 2);
  const band = ribbonArt(
    { width: letters.width + size * 1.6, height: Math.round(size * 1.55) },
    isBad ? 'alarm' : 'call',
  );
  const y = clearOf + height * (clearOf > height * 0.38 ? -0.29 : 0.35);
  for (const art of [band, letters]) {
    const image = painter.on('overlay', () =>
      painter.stamp(art, { x: (width - art.width) / 2, y: y - art.height / 2 }),
    );
    const { x } = image;
    painter.animate((now) => {
      const share = progress(now, startedAt + ms * 0.1, ms * 0.9);
      const shown = comeAndGo(share, 0.12);
      image
        .setAlpha(shown)
        .setX(x + (painter.isCalm ? 0 : painter.snap((1 - shown) ** 2 * size * (share < 0.5 ? -4 : 4))));
    });
  }
}

/** Light at the screen's sides, as strong as `strength` says at each moment. */
export function drawAlarm(painter: Painter, strength: (now: number) => number, colour: string = colours.hit): void {
  const { width, height } = painter.display;
  const art = alarmArt(Math.round(width * 0.13), Math.ceil(height), colour);
  for (const side of [0, 1]) {
    const glow = painter
      .sprite(art, { x: side ? width - art.width / 2 : art.width / 2, y: height / 2 })
      .setRotation((side * TURN) / 2);
    painter.animate((now) => glow.setAlpha(strength(now)));
  }
}

/** Red is for peril. For the one captain at this screen, the rival's last ship is good news, in gold. */
export const drawLastShip: Picture = (beat, { painter, screen, boards }) => {
  const isOwn = screen.befallsYou(beat);
  const isBad = isOwn || typeof screen.view.viewer !== 'number';
  const water = boards.get(beat.seat)?.projection.water;
  const glow = (now: number) => {
    const pulse = painter.isCalm ? 0.6 : 0.65 + 0.35 * wave(now - beat.startedAt, ALARM_MS);
    return pulse * comeAndGo(progress(now, beat.startedAt, beat.ms), 0.15);
  };
  drawAlarm(painter, glow, isBad ? colours.hit : colours.amber);
  const words = isOwn ? text.beats.yourLastShip : text.beats.oneLeft({ name: screen.portraitOf(beat.seat).name });
  drawRibbon(painter, words, beat, { isBad, clearOf: water ? bottom(water) : 0 });
};
