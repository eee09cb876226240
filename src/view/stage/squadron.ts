// A few ships under way on the open sea, behind the menus. Now and then one fires at the horizon.
import { at } from '../../core/lists';
import { PRESETS } from '../../core/rules/presets';
import { lightArt, shellArt, starburstArt } from '../art/fire';
import { standingShipArt } from '../art/standing-ships';
import { wakeArt } from '../art/title';
import { Projection } from '../layout/projection';
import { centre, centred, type Point, type Rect } from '../layout/rect';
import { between, comeAndGo, easeOut, progress, wave } from '../motion';
import type { Painter } from '../paint/painter';
import { fire, timings } from '../theme';

const SEA = { width: 4.6, height: 7.5 };
/** From far to near: a Classic ship, and where it sails. */
const STATIONS = [
  { ship: 0, x: -1.6, y: 0 },
  { ship: 4, x: 3.9, y: 2.6 },
  { ship: 2, x: -0.6, y: 4.6 },
  { ship: 1, x: 0.5, y: 6.6 },
];
const SALVO_MS = 5200;
const FLIGHT_MS = 1300;

function drawSalvo(painter: Painter, gun: Point, target: Point, size: number, since: number): void {
  const light = painter.sprite(lightArt(size * 5, size * 2, fire.flame, 0.7), { x: gun.x, y: gun.y + size * 0.3 });
  const flash = painter.sprite(starburstArt(Math.round(size * 1.1)), gun);
  const shell = painter.sprite(shellArt(Math.round(size * 0.7)), gun);
  const blast = painter.sprite(lightArt(size * 2.4, size * 0.9, fire.bright, 1), target);
  const path = (share: number) => {
    const far = 1 - (1 - share) ** 1.7;
    return {
      x: between(gun.x, target.x, far),
      y: between(gun.y, target.y, far) - Math.sin(far * Math.PI) * size * 1.9,
    };
  };
  painter.animate((now) => {
    const age = (now - since + SALVO_MS * 0.7) % SALVO_MS;
    const flown = progress(age, 0, FLIGHT_MS);
    const [here, ahead] = [path(flown * 0.98), path(flown * 0.98 + 0.01)];
    light.setAlpha(1 - progress(age, 0, timings.blast));
    flash.setAlpha(1 - progress(age, 60, timings.flash));
    painter.resize(shell, 1 - 0.75 * flown).setAlpha(flown < 1 ? 1 : 0);
    shell.setPosition(here.x, here.y).setRotation(Math.atan2(ahead.y - here.y, ahead.x - here.x));
    blast.setAlpha(comeAndGo(easeOut(progress(age, FLIGHT_MS, 1500)), 0.3));
  });
}

/** They fade in from `since`. */
export function drawSquadron(painter: Painter, room: Rect, horizon: number, since: number): void {
  const width = Math.round(Math.min(room.width, room.height * 2.6));
  const water = centred(room, width, Math.round(width * 0.52));
  const projection = new Projection(water, SEA.width, SEA.height, false, undefined, {
    far: 0.42,
    vanishX: centre(water).x,
  });
  for (const { ship, x, y } of STATIONS) {
    const type = at(PRESETS.classic.fleet, ship);
    const size = projection.sizeAt(y).width;
    const foam = wakeArt(Math.round(size * 2.6), Math.round(size * 0.16));
    const stern = projection.pointOf(x + 0.5, y + 0.7);
    const images = [
      painter.stamp(foam, { x: stern.x - foam.width, y: stern.y - foam.height / 2 }),
      painter.place(standingShipArt(projection, { type, berth: { x, y, vertical: false } })),
    ];
    for (const image of images) {
      const home = { x: image.x, y: image.y };
      painter.decorate((now) => {
        const arrived = painter.isCalm ? 1 : easeOut(progress(now, since, timings.warmUp));
        const [surge, swell] = [
          (wave(now, 11_000, y) * 0.06 + (arrived - 1) * 0.4) * size,
          wave(now, timings.bob, y * 0.3) * size * 0.016,
        ];
        const settle = (units: number) => (painter.detail < 1 ? painter.snap(units) : units);
        image.setPosition(home.x + settle(surge), home.y + settle(swell)).setAlpha(arrived);
      });
    }
  }
  const flagship = at(STATIONS, STATIONS.length - 1);
  const gun = projection.pointOf(flagship.x + 3.75, flagship.y + 0.55, 0.32);
  if (!painter.isCalm)
    drawSalvo(
      painter,
      gun,
      { x: centre(water).x + width * 0.42, y: horizon },
      projection.sizeAt(flagship.y).width * 0.8,
      since,
    );
}
