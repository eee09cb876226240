// The picture before the first shot: both faces, the record between them, and the toss.
import { text } from '../../core/text';
import { faceArt } from '../art/captains';
import { versusArt } from '../art/surfaces';
import { rect } from '../layout/rect';
import { comeAndGo, easeOut, progress, spring } from '../motion';
import { TURN } from '../paint/art';
import { write, writeIn } from '../paint/lettering';
import type { Image } from '../paint/painter';
import { characterColours, colours } from '../theme';
import type { Picture } from './picture';

/** As shares of the beat. */
const TOSS = { from: 0.2, length: 0.4 };
const FLIPS = 5;

export const drawVersus: Picture = ({ startedAt, ms }, { painter, screen }) => {
  const { width, height } = painter.display;
  const size = Math.round(Math.min(width * 0.3, height * 0.34));
  const [middle, band] = [{ x: width / 2, y: height * 0.45 }, Math.round(size * 2.2)];
  const shareAt = (now: number) => progress(now, startedAt, ms);
  const fade = (images: readonly Image[], alpha: (share: number) => number = () => 1) =>
    painter.animate((now) =>
      images.forEach((image) => image.setAlpha(comeAndGo(shareAt(now), 0.08) * alpha(shareAt(now)))),
    );
  const starter = screen.view.turn;
  // The coin has a captain on each side, and comes down on the one who fires first.
  const tossed = (share: number) => progress(share, TOSS.from, TOSS.length);
  const isDown = (share: number) => painter.isCalm || tossed(share) > 0.85;
  const letters = (share: number) => Math.max(14, Math.round(size * share));
  // One's own face is on the left.
  const sides = screen.sides
    .slice(0, 2)
    .toReversed()
    .map(({ seat }) => ({ seat, portrait: screen.portraitOf(seat) }));
  const [left = colours.cursor, right = colours.hit] = sides.map(
    ({ portrait }) => characterColours[portrait.character],
  );

  painter.on('overlay', () => {
    fade([painter.stamp(versusArt({ width, height: band }, left, right), { x: 0, y: middle.y - size * 0.85 })]);
    sides.forEach(({ seat, portrait }, place) => {
      const way = place ? 1 : -1;
      const x = middle.x + way * Math.min(width * 0.3, size * 1.35);
      const line = (down: number) => rect(x - width * 0.19, middle.y + size * down, width * 0.38, 0);
      const corner = { x: x - size / 2, y: middle.y - size * 0.68 };
      const [before, after] = (['calm', seat === starter ? 'gloating' : 'hurt'] as const).map((expression) =>
        painter.group(() => painter.stamp(faceArt(portrait.character, size, expression), corner)),
      ) as [Image[], Image[]];
      fade(before, (share) => Number(!isDown(share)));
      fade(after, (share) => Number(isDown(share)));
      const images = painter.group(() => {
        writeIn(painter, portrait.name.toUpperCase(), line(0.47), {
          size: letters(0.17),
          font: 'display',
          colour: characterColours[portrait.character],
          align: 'centre',
        });
        writeIn(painter, portrait.rank ?? '', line(0.66), { size: letters(0.09), align: 'centre' });
      });
      fade(images);
      for (const image of painter.isCalm ? [] : [...images, ...before]) {
        const home = image.x;
        painter.animate((now) =>
          image.setX(home + painter.snap(way * width * 0.4 * (1 - easeOut(Math.min(1, shareAt(now) * 6))))),
        );
      }
    });
    fade(
      painter.group(() => {
        write(
          painter,
          text.beats.versus,
          { x: middle.x, y: middle.y - size * 0.42 },
          { size: letters(0.36), font: 'display', colour: colours.amber, glow: colours.hit, align: 'centre' },
        );
        writeIn(painter, screen.rivalry ?? '', rect(8, middle.y + size * 0.88, width - 16, 0), {
          size: letters(0.1),
          align: 'centre',
        });
      }),
    );

    for (const { seat, portrait } of sides) {
      const spot = { x: middle.x, y: middle.y + size * 0.26 };
      const coin = painter.sprite(faceArt(portrait.character, Math.round(size * 0.56), 'calm'), spot);
      painter.animate((now) => {
        const share = painter.isCalm ? 1 : tossed(shareAt(now));
        const facing = Math.cos(((1 - easeOut(share)) * FLIPS * TURN) / 2) * (seat === starter ? 1 : -1);
        painter
          .resize(coin, spring(Math.min(1, share * 4)), Math.abs(facing))
          .setY(spot.y - Math.sin(share * Math.PI) * size * 0.14);
        coin.setAlpha(facing > 0 && share ? comeAndGo(shareAt(now), 0.08) : 0);
      });
    }
    const verdict = painter.group(() =>
      writeIn(
        painter,
        text.battle.starts({ name: screen.isYou(starter) ? null : screen.portraitOf(starter).name }).toUpperCase(),
        rect(8, middle.y + size * 1.12, width - 16, 0),
        {
          size: letters(0.14),
          font: 'display',
          colour: colours.amber,
          align: 'centre',
        },
      ),
    );
    fade(verdict, (share) => Number(isDown(share)));
  });
};
