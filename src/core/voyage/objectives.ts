// The five objectives, as rows: what each makes of a rival's fleet, and how the referee is to end the battle.
import type { Fittings, Objective, ObjectiveKind } from '../rules/fittings';
import type { Sea, ShipClass } from '../rules/rule-set';
import { ship } from './fleets';
import { laneOf, waterOf } from './seas';

export interface Engagement {
  readonly fleet: readonly ShipClass[];
  readonly fittings: Fittings;
  readonly objective: Objective;
}

type Row = (fleet: readonly ShipClass[], sea: Sea) => Partial<Engagement> & Omit<Objective, 'kind'>;

/** For each square of water, the turns that a raid may take and the shots that must be held out against. */
const SHARES = { raid: 0.2, holdOut: 0.55 };
const turnsFor = (share: number, sea: Sea) => Math.round(waterOf(sea) * share);
const FLAGSHIP = ship('battleship', 4);
const MERCHANTS = [ship('sloop', 2), ship('ketch', 2)].map((type) => ({ ...type, civilian: true }));

const ROWS: Record<ObjectiveKind, Row> = {
  fleet: () => ({}),
  flagship: (fleet) => {
    const escorts = fleet
      .filter(({ length }) => length < FLAGSHIP.length)
      .map((escort) => ({ ...escort, weapon: escort.weapon ?? ('depth-charges' as const) }));
    return { fleet: [FLAGSHIP, ...escorts], fittings: { discount: 1 }, sink: { ships: [0], count: 1 } };
  },
  raid: (fleet, sea) => ({
    sink: { ships: [...fleet.keys()], count: 2 },
    limit: { seat: 0, turns: turnsFor(SHARES.raid, sea) },
  }),
  convoy: (fleet, sea) => {
    const escorts = fleet.slice(1);
    const area = { left: 0, right: sea.width - 1, top: laneOf(sea), bottom: laneOf(sea) };
    return {
      fleet: [...escorts, ...MERCHANTS],
      fittings: { lanes: MERCHANTS.map((_, place) => ({ ship: escorts.length + place, area })) },
      sink: { ships: [...escorts.keys()], count: escorts.length },
    };
  },
  'hold-out': (fleet, sea) => ({
    fittings: { options: { shots: 'salvo' } },
    limit: { seat: 1, turns: turnsFor(SHARES.holdOut / fleet.length, sea) },
  }),
};

export function engage(kind: ObjectiveKind, usual: readonly ShipClass[], sea: Sea): Engagement {
  const { fleet = usual, fittings = {}, sink, limit } = ROWS[kind](usual, sea);
  return { fleet, fittings, objective: { kind, ...(sink && { sink }), ...(limit && { limit }) } };
}
