// The pictures of a ship going down under its name, and of the survivors coming out of the dark at the end.
import { at, clamp } from '../../core/lists';
import { cellsOf, type Berth } from '../../core/rules/layout';
import * as text from '../../core/text';
import type { PlayedBeat } from '../../game/match/playback';
import type { ShipPicture } from '../../game/shell/board-picture';
import { lightArt } from '../art/fire';
import { standingShipArt } from '../art/standing-ships';
import { centre } from '../layout/rect';
import { easeOut, progress } from '../motion';
import { fire, shipColours } from '../theme';
import type { DrawnBoard } from '../widgets/board';
import { shipInSight } from '../widgets/board-ships';
import { drawRibbon } from './callouts';
import { drawFireball, drawImpacts, drawRipple } from './impact';
import { reportsInSight, type Picture, type Theatre } from './picture';

/** A ship goes down in so many baked pictures. */
const POSES = 20;
/** The share of the beat after which it is under, and its wreck comes up. */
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
  painter.animate((now) => ships.get(berth)?.setAlpha(progress(now, startedAt + ms * UNDER, ms * (1 - UNDER))));
  const cells = cellsOf(berth, wreck.type.length).filter((cell) => projection.isInSight(cell));
  cells.slice(0, 6).forEach((cell, part) => {
    drawFireball(theatre, projection, cell, startedAt + ms * (0.12 + (0.3 * part) / cells.length), 0.42);
    drawRipple(theatre, projection, cell, startedAt + ms * 0.55, shipColours.foam, 3);
    if (isNew) particles.burst('bubble', 7, projection.middleOf(cell), projection.markerAt(cell.y));
  });
}

export const drawSinking: Picture = (beat, theatre) => {
  const { view } = theatre.screen;
  const wrecks = beat.reports.flatMap((report) =>
    report.kind === 'shot' && report.outcome === 'sunk' && report.ship !== null
      ? [{ ...report, ship: report.ship }]
      : [],
  );
  for (const { target, ship } of wrecks) {
    const [board, berth] = [theatre.boards.get(target), at(view.captains, target).sea.ships[ship]?.berth];
    if (board && berth) drawWreck(beat, board, berth, theatre);
  }
  drawImpacts(beat, theatre);
  const names = wrecks.map(({ target, ship }) => text.shipName(at(at(view.captains, target).forces.fleet, ship)));
  const [report, board] = reportsInSight(beat, theatre.boards)[0] ?? [];
  const clearOf = report && board ? board.projection.middleOf(report.cell).y : 0;
  drawRibbon(theatre.painter, text.beats.sunk(names), beat, { isBad: theatre.screen.befallsYou(beat), clearOf });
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
  const words = screen.befallsYou(beat) ? text.winner.victory : text.winner.wins(screen.nameOf(beat.seat));
  const isBad = typeof screen.view.viewer === 'number' && !screen.befallsYou(beat);
  drawRibbon(painter, words, beat, { isBad, clearOf: centre(winners.projection.water).y });
};
