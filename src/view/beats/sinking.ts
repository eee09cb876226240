// The pictures of a ship going down under its name, and of the survivors coming out of the dark at the end.
import { at, clamp } from '../../core/lists';
import { shotsOf } from '../../core/rules/commands';
import { cellsOf, type Berth } from '../../core/rules/layout';
import { shipName, text } from '../../core/text';
import type { PlayedBeat } from '../../game/match/playback';
import type { ShipPicture } from '../../game/shell/board-picture';
import { lightArt } from '../art/fire';
import { standingShipArt } from '../art/standing-ships';
import { centre } from '../layout/rect';
import { easeOut, progress } from '../motion';
import { fire, shipColours, timings } from '../theme';
import type { DrawnBoard } from '../widgets/board';
import { shipInSight } from '../widgets/board-ships';
import { drawRibbon } from './callouts';
import { drawFireball, drawImpacts, drawRipple } from './impact';
import { focusOf, type Picture, type Theatre } from './picture';

/** A ship goes down in so many baked pictures. */
const POSES = 20;
/** The share of the beat after which it is a wreck. */
const UNDER = 0.86;

function drawGoingDown(
  { startedAt, ms }: PlayedBeat,
  { projection }: DrawnBoard,
  ship: ShipPicture,
  { painter }: Theatre,
): void {
  const art = shipInSight(projection, ship);
  if (!art) return;
  const shareAt = (now: number) => progress(now, startedAt, ms * UNDER);
  if (!projection.isFlat) {
    const hull = painter.place(art);
    const poses = Math.round(POSES * painter.detail);
    let shown = 0;
    return painter.animate((now) => {
      const pose = Math.floor(shareAt(now) * poses) / poses;
      if (pose !== shown && pose < 1) painter.replace(hull, standingShipArt(projection, ship, (shown = pose)));
      hull.setAlpha(pose < 1 ? 1 : 0);
    });
  }
  const hull = painter.sprite(art, centre(art));
  const { vertical } = ship.berth;
  painter.animate((now) => {
    const share = shareAt(now);
    const [length, beam] = [1 - 0.15 * share, 1 - 0.6 * share];
    painter.resize(hull, vertical ? beam : length, vertical ? length : beam);
    hull.setRotation((easeOut(share) * 0.5) / Math.max(2, ship.type.length)).setAlpha(1 - share ** 3);
  });
}

function drawWreck(beat: PlayedBeat, board: DrawnBoard, berth: Berth, theatre: Theatre): void {
  const { painter, particles, isNew } = theatre;
  const { projection, picture, ships } = board;
  const wreck = picture.ships.find((ship) => ship.berth === berth);
  if (!wreck) return;
  const { startedAt, ms } = beat;
  drawGoingDown(beat, board, { ...wreck, sunk: false }, theatre);
  // In perspective the last pose is the wreck itself. From above the ship fades, and the wreck comes up.
  const rising = projection.isFlat ? ms * (1 - UNDER) : 1;
  painter.animate((now) => ships.get(berth)?.setAlpha(progress(now, startedAt + ms * UNDER, rising)));
  const cells = cellsOf(berth, wreck.type.length).filter((cell) => projection.isInSight(cell));
  cells.slice(0, 6).forEach((cell, part) => {
    drawFireball(theatre, projection, cell, startedAt + ms * (0.12 + (0.3 * part) / cells.length), 0.42);
    drawRipple(theatre, projection, cell, startedAt + ms * 0.55, shipColours.foam, 3);
    if (isNew) particles.burst('bubble', 7, projection.middleOf(cell), projection.markerAt(cell.y));
  });
}

/** The blast that ends a game: one flash over the whole screen, a ball of fire, and debris. */
function drawLastBlast(beat: PlayedBeat, theatre: Theatre): void {
  const { painter, particles, boards, isNew } = theatre;
  const [projection, shot] = [boards.get(beat.seat)?.projection, beat.reports.flatMap(shotsOf).at(-1)];
  if (!projection || !shot || !projection.isInSight(shot.cell)) return;
  const [spot, size] = [projection.middleOf(shot.cell), projection.markerAt(shot.cell.y)];
  for (const [delay, scale] of [
    [0, 1.9],
    [260, 1.4],
  ] as const)
    drawFireball(theatre, projection, shot.cell, beat.startedAt + delay, scale);
  drawRipple(theatre, projection, shot.cell, beat.startedAt, fire.core, 11);
  if (isNew) for (const kind of ['gold', 'spark', 'fire'] as const) particles.burst(kind, 36, spot, size * 2);
  if (painter.isCalm) return;
  const flash = painter.on('overlay', () => painter.fill({ x: 0, y: 0, ...painter.display }, fire.core));
  painter.animate((now) => flash.setAlpha(0.6 * (1 - progress(now, beat.startedAt, timings.flash))));
}

export const drawSinking: Picture = (beat, theatre) => {
  const { screen, painter } = theatre;
  const { view } = screen;
  const wrecks = beat.reports.flatMap((report) =>
    shotsOf(report).flatMap(({ outcome, ship }) =>
      outcome === 'sunk' && ship !== null ? [{ target: report.target, ship }] : [],
    ),
  );
  for (const { target, ship } of wrecks) {
    const [board, berth] = [theatre.boards.get(target), at(view.captains, target).sea.ships[ship]?.berth];
    if (board && berth) drawWreck(beat, board, berth, theatre);
  }
  drawImpacts(beat, theatre);
  const names = wrecks.map(({ target, ship }) => shipName(at(at(view.captains, target).forces.fleet, ship)));
  const clearOf = focusOf(beat, theatre.boards)?.y ?? 0;
  const [isBad, hasLostAll] = [screen.befallsYou(beat), !at(view.captains, beat.seat).afloat];
  const owner = isBad ? null : screen.portraitOf(beat.seat).name;
  if (view.phase === 'over') drawLastBlast(beat, theatre);
  drawRibbon(
    painter,
    hasLostAll
      ? text.beats.destroyed({ owner, isOwn: owner === null })
      : text.beats.sunk({ count: names.length, ship: at(names, 0), owner, isOwn: owner === null }),
    beat,
    {
      isBad,
      clearOf,
    },
  );
};

/** The ships that nobody had found, each with its board. */
export function survivors({ screen, boards }: Theatre): [ShipPicture, DrawnBoard][] {
  return [...boards].flatMap(([seat, board]) => {
    const before = at(screen.playback.before.captains, seat).sea.ships;
    const unseen = at(screen.view.captains, seat).sea.ships.filter(({ sunk }, ship) => !sunk && !before[ship]?.berth);
    return board.picture.ships
      .filter(({ berth }) => unseen.some((ship) => ship.berth === berth))
      .map((ship): [ShipPicture, DrawnBoard] => [ship, board]);
  });
}

/** A pool of light finds each ship that is still afloat, and those that nobody had found sail into theirs. */
export const drawFinale: Picture = (beat, theatre) => {
  const { painter, boards, screen } = theatre;
  const { startedAt, ms } = beat;
  const unseen = new Set(survivors(theatre).map(([ship]) => ship));
  const winners = boards.get(beat.seat);
  const afloat = winners?.picture.ships.filter(({ sunk }) => !sunk).map((ship) => [ship, winners] as const) ?? [];
  [...new Map([...afloat, ...survivors(theatre)])].forEach(([ship, { projection, ships }], number, all) => {
    const { berth, type } = ship;
    const image = ships.get(berth);
    if (!image) return;
    const { width, height } = projection.sizeAt(berth.y);
    const [across, down] = berth.vertical ? [1, type.length] : [type.length, 1];
    const pool = lightArt(width * (Math.min(8, across) + 1.4), height * (Math.min(8, down) + 1.8), fire.core, 0.45);
    const light = painter.on('smoke', () =>
      painter.sprite(pool, projection.pointOf(berth.x + across / 2, berth.y + down / 2)),
    );
    const home = { x: image.x, y: image.y };
    painter.animate((now) => {
      const share = progress(now, startedAt + (ms * 0.3 * number) / all.length, ms * 0.5);
      const astern = painter.isCalm ? 0 : 1.4 * (1 - easeOut(share));
      light.setAlpha(share);
      if (!unseen.has(ship)) return;
      image.setAlpha(clamp(share * 1.6, 0, 1));
      image.setPosition(
        home.x - (berth.vertical ? 0 : astern * width),
        home.y - (berth.vertical ? astern * height : 0),
      );
    });
  });
  if (!winners || screen.view.party) return;
  const words = screen.befallsYou(beat)
    ? text.winner.victory
    : text.winner.wins({ name: screen.portraitOf(beat.seat).name });
  const isBad = typeof screen.view.viewer === 'number' && !screen.befallsYou(beat);
  drawRibbon(painter, words, beat, { isBad, clearOf: centre(winners.projection.water).y });
};
