// The picture of a weapon's flight: the muzzle flash that gives its ship away, its name, and then the weapon's own show.
import { at } from '../../../core/lists';
import type { WeaponReport } from '../../../core/rules/commands';
import { along } from '../../../core/rules/layout';
import { toMiddle } from '../../../core/rules/weapons';
import { weaponName } from '../../../core/text';
import { weaponBehind } from '../../../game/match/battle/weapon-news';
import type { PlayedBeat } from '../../../game/match/playback';
import { flightOf, type BeatKind } from '../../../game/match/timeline';
import { boundsOf } from '../../layout/projection';
import { centre, type Point } from '../../layout/rect';
import { comeAndGo, progress } from '../../motion';
import { colours } from '../../theme';
import { areaArt, boxInSight, quadOfBox } from '../../widgets/board-weapons';
import { drawShout } from '../callouts';
import { drawMuzzleFlash, drawShots, shellSizeAt } from '../flight';
import type { Picture, Theatre } from '../picture';
import { drawAirStrike } from './air-strike';
import type { WeaponPicture } from './attack';
import { drawBarrage } from './barrage';
import { drawDepthCharges } from './depth-charges';
import { drawFlare } from './flare';
import { drawTorpedo } from './torpedo';

const PICTURES: Partial<Record<BeatKind, WeaponPicture>> = {
  'air-strike': drawAirStrike,
  barrage: drawBarrage,
  flare: drawFlare,
  torpedo: drawTorpedo,
  'depth-charges': drawDepthCharges,
};

/** The share of the beat after which the rest of a salvo follows. */
const SALVO_FOLLOWS = 0.65;

/** Lights what the flash tells. Gives the ship's middle for a viewer who sees it, and for any other the middle of that area. */
function drawGiveaway({ startedAt, ms }: PlayedBeat, { seat, from, flash }: WeaponReport, theatre: Theatre): Point {
  const { painter, boards, screen } = theatre;
  const home = boards.get(seat)?.projection;
  const box = home && flash && boxInSight(home, flash.area);
  if (!home || !box) return { x: painter.display.width / 2, y: painter.scenery.horizon };
  const area = painter.place(areaArt(home, box, colours.flash, 0.32));
  painter.animate((now) => area.setAlpha(comeAndGo(progress(now, startedAt - ms * 0.3, ms * 1.4), 0.3)));
  const { sea, forces } = at(screen.view.captains, seat);
  const { berth } = at(sea.ships, from);
  const middle = berth && along(berth, toMiddle(at(forces.fleet, from).length));
  return middle && home.isInSight(middle)
    ? home.middleOf(middle, home.isFlat ? 0 : 0.3)
    : centre(boundsOf(quadOfBox(home, box)));
}

/** Draws the weapon alone, if the beat has one. */
export const drawWeapon: Picture = (beat, theatre) => {
  const { painter, boards, screen } = theatre;
  const [report] = beat.reports;
  const projection = report && boards.get(report.target)?.projection;
  if (report?.kind !== 'weapon' || !projection) return;
  const { startedAt, ms } = beat;
  const [gun, size] = [drawGiveaway(beat, report, theatre), Math.round(shellSizeAt(projection, report.cell))];
  drawMuzzleFlash(theatre, gun, size * 1.7, startedAt);
  drawShout(painter, weaponName(weaponBehind(screen.view, report)), gun, startedAt, 4);
  PICTURES[flightOf(report, screen.view)]?.(
    {
      report,
      projection,
      gun,
      size,
      ms,
      timeAt: (share) => startedAt + share * ms,
      shareAt: (now) => Math.max(0, now - startedAt) / ms,
    },
    theatre,
  );
};

export const drawWeaponAndSalvo: Picture = (beat, theatre) => {
  drawWeapon(beat, theatre);
  drawShots(beat, theatre, SALVO_FOLLOWS);
};
