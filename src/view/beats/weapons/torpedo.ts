// A torpedo runs in from the edge of the sea, ahead of its wake, until it meets a hull, an island or the far edge.
import { at, clamp } from '../../../core/lists';
import { indexOf } from '../../../core/rules/coordinates';
import { covered, turned } from '../../../core/rules/moves';
import { WEAPONS } from '../../../core/rules/weapons';
import { torpedoArt, wakeArt } from '../../art/ordnance';
import { between } from '../../motion';
import { shipColours } from '../../theme';
import { drawRipple, drawSplash } from '../impact';
import { drawLanding, shotsInSight, type WeaponPicture } from './attack';

/** The shares of the beat between which it runs. */
const [LAUNCHED, SPENT] = [0.12, 0.93];
/** In squares, it sets out this far before the first. Above and below a board there is less room. */
const RUN_UP = { across: 2.6, down: 1.2 };
const WAKE_LENGTH = 400;

export const drawTorpedo: WeaponPicture = (attack, theatre) => {
  const { report, projection, size, timeAt, shareAt } = attack;
  const { painter, particles, boards } = theatre;
  const picture = boards.get(report.target)?.picture;
  if (!picture) return;
  const line = covered(WEAPONS.torpedo, report.cell, picture.sea, report.heading).filter((cell) =>
    projection.isInSight(cell),
  );
  if (!line.length) return;
  const [first, way] = [at(line, 0), turned({ x: 1, y: 0 }, report.heading)];
  const stepsTo = ({ x, y }: { x: number; y: number }) => (x - first.x) * way.x + (y - first.y) * way.y;
  const hit = report.shots.find(({ outcome }) => outcome !== 'miss');
  const island = line.find((cell) => picture.marks[indexOf(cell, picture.sea)] === 'island');
  const end = clamp(hit ? stepsTo(hit.cell) : island ? stepsTo(island) - 0.5 : line.length, 0, line.length);
  const runUp = way.x ? RUN_UP.across : RUN_UP.down;
  const spotAt = (steps: number) => projection.pointOf(first.x + 0.5 + way.x * steps, first.y + 0.5 + way.y * steps);
  const passes = (steps: number) => between(LAUNCHED, SPENT, (steps + runUp) / (end + runUp));

  const [start, finish] = [spotAt(-runUp), spotAt(end)];
  const angle = Math.atan2(finish.y - start.y, finish.x - start.x);
  const wake = painter.on('smoke', () => painter.sprite(wakeArt(WAKE_LENGTH, Math.round(size * 0.6)), start));
  const torpedo = painter.sprite(torpedoArt(Math.round(size * 1.25)), start).setRotation(angle);
  wake.setOrigin(1, 0.5).setRotation(angle);
  let bubbled = -runUp;
  painter.animate((now) => {
    const share = shareAt(now);
    const run = clamp((share - LAUNCHED) / (SPENT - LAUNCHED), 0, 1);
    const steps = between(-runUp, end, run);
    const { x, y } = spotAt(steps);
    torpedo.setPosition(x, y).setAlpha(run < 1 ? Math.min(1, run * 12) : 0);
    painter.resize(wake, Math.max(0.01, Math.hypot(x - start.x, y - start.y) / WAKE_LENGTH), 1).setPosition(x, y);
    wake.setAlpha(run && clamp((1.6 - share) * 1.6, 0, 1));
    for (bubbled = Math.max(bubbled, steps - 1); run < 1 && bubbled < steps - 0.3; bubbled += 0.3)
      particles.burst('bubble', 4, spotAt(bubbled), size);
  });

  for (const shot of shotsInSight(attack))
    if (shot === hit) {
      drawSplash(theatre, projection, shot.cell, timeAt(SPENT), 1.6);
      drawLanding(attack, theatre, shot, SPENT);
    } else if (line.length <= 20)
      drawRipple(theatre, projection, shot.cell, timeAt(passes(stepsTo(shot.cell))), shipColours.foam, 2);
  if (!hit && island) drawSplash(theatre, projection, island, timeAt(SPENT));
};
