// Builds what one viewer may know of the state or of an event, field by field.
// Nothing else passes knowledge out of the referee.
import { at } from '../lists';
import { hasHit, isReport, type GameEvent, type Report, type Seat, type Shot } from '../rules/commands';
import { seatName } from '../rules/naming';
import { RECENT_REPORTS, type SeaView, type ShipView, type View, type Viewer } from '../rules/view';
import type { Board } from './board';
import { isAfloat, type GameState } from './state';

function seesFleet(state: GameState, viewer: Viewer, owner: Seat): boolean {
  return viewer === owner || viewer === 'revealed' || state.phase === 'over';
}

const UNSEEN: ShipView = { sunk: false, berth: null, hits: [] };

function shipView({ ships, rules }: Board, number: number, open: boolean): ShipView {
  const ship = ships[number];
  if (!ship) return UNSEEN;
  if (open || ship.isSunk) return { sunk: ship.isSunk, berth: ship.berth, hits: ship.hits.slice() };
  return rules.hitsNameShip ? { ...UNSEEN, hits: ship.hits.slice() } : UNSEEN;
}

/** A sea as its owner sees it (`open`), or as everybody else does. */
export function seaView(board: Board, open: boolean): SeaView {
  const { shown } = board;
  return {
    marks: (shown.marks ??= board.marks.slice()),
    scans: (shown.scans ??= board.scans.slice()),
    lights: board.lights,
    flashes: board.flashes,
    ...(board.counts && { counts: board.counts }),
    ships: (shown[open ? 'open' : 'closed'] ??= board.rules.fleet.map((_, number) => shipView(board, number, open))),
  };
}

function reportFor(state: GameState, viewer: Viewer, report: Report): Report {
  const { seat, target, cell } = report;
  if (report.kind === 'scan') return { kind: 'scan', seat, target, cell, found: report.found };
  const isOpen = at(state.seats, target).board.rules.hitsNameShip || seesFleet(state, viewer, target);
  const shipOf = ({ outcome, ship }: Shot) => (isOpen || outcome === 'sunk' ? ship : null);
  if (report.kind === 'shot')
    return { kind: 'shot', seat, target, cell, outcome: report.outcome, ship: shipOf(report) };
  const { from, heading, lights, flash } = report;
  const shots = report.shots.map((shot) => ({ cell: shot.cell, outcome: shot.outcome, ship: shipOf(shot) }));
  return { kind: 'weapon', seat, target, cell, from, heading, shots, lights, flash };
}

/** An event as this viewer may hear it. */
export function eventFor(state: GameState, viewer: Viewer, event: GameEvent): GameEvent {
  if (isReport(event)) return reportFor(state, viewer, event);
  return event.kind === 'perk'
    ? { kind: 'perk', seat: event.seat, id: event.id }
    : { kind: event.kind, seat: event.seat };
}

/** Whether a move's events tell every viewer the same, and so change every view alike. They do unless a ship was hit. */
export const areAlikeForAll = (events: readonly GameEvent[]): boolean =>
  events.every((event) => !isReport(event) || !hasHit(event));

/** The game as this viewer may see it. Once it is over, everybody sees every fleet. */
export function viewFor(state: GameState, viewer: Viewer): View {
  const recent = state.reports.slice(-RECENT_REPORTS).map((report) => reportFor(state, viewer, report));
  return Object.assign(positionFor(state, viewer), { recent });
}

/** A view without its latest shots, which cost more than all the rest. */
export function positionFor(state: GameState, viewer: Viewer): Omit<View, 'recent'> {
  const captains = state.seats.map((seat) => seat.captain);
  return {
    viewer,
    rules: state.rules,
    phase: state.phase,
    turn: state.turn,
    winner: state.winners.length === 1 ? at(state.winners, 0) : null,
    captains: state.seats.map((seat, number) => ({
      name: seatName(captains, number),
      level: seat.captain.level,
      ...(seat.captain.character && { character: seat.captain.character }),
      lives: seat.lives,
      charges: seat.charges,
      afloat: isAfloat(seat),
      missiles: seat.missiles,
      shots: seat.shots,
      hits: seat.hits,
      forces: seat.forces,
      sea: seaView(seat.board, seesFleet(state, viewer, number)),
    })),
    ...(state.objective && { objective: { ...state.objective, turns: state.seats.map(({ turns }) => turns) } }),
    ...(state.party && {
      party: {
        mode: state.party.mode,
        isLastLap: state.isLastLap,
        feats: state.seats.map(({ kills, longestStreak }) => ({ kills, longestStreak })),
        winners: state.winners,
        decider: state.decider,
      },
    }),
  };
}
