// Each class of ship as solids, at any length: a hull, and the fittings that stand along it.
import { range } from '../../core/lists';
import { TURN } from '../paint/art';
import { colours, shipColours as paint } from '../theme';
import type { Drawing } from './ships';
import type { Point3, Solid } from './solids';

/** Solids that stand on one spot, from the bottom up. */
export interface Fitting {
  readonly along: number;
  readonly across: number;
  readonly solids: readonly Solid[];
}

export interface ShipModel {
  readonly hull: readonly Solid[];
  /** Where it meets the water. */
  readonly waterline: readonly Point3[];
  readonly fittings: readonly Fitting[];
}

const DECK = 0.15;

interface Block {
  readonly length: number;
  readonly beam: number;
  readonly height: number;
  readonly colour?: string;
  readonly roof?: string;
  /** Its top, as a share of its base. */
  readonly taper?: number;
  readonly isRound?: boolean;
  readonly hasWindows?: boolean;
  /** Ahead of the fitting's middle. */
  readonly ahead?: number;
}

const ROUND = range(10).map((corner) => [Math.cos((corner * TURN) / 10), Math.sin((corner * TURN) / 10)] as const);
const CHAMFERED = [
  [-1, -1],
  [0.75, -1],
  [1, -0.5],
  [1, 0.5],
  [0.75, 1],
  [-1, 1],
] as const;

/** Blocks piled on each other, and then whatever stands on the last. */
function pile(
  along: number,
  blocks: readonly Block[],
  crown: (up: number) => Solid[] = () => [],
  across = 0,
  floor = DECK,
): Fitting {
  let up = floor;
  const solids = blocks.map(
    ({
      length,
      beam,
      height,
      colour = paint.steel,
      roof = colour,
      taper = 0.92,
      isRound,
      hasWindows = false,
      ahead = 0,
    }): Solid => {
      const ring = (scale: number) =>
        (isRound ? ROUND : CHAMFERED).map(([x, y]): Point3 => [
          along + ahead + (x * length * scale) / 2,
          across + (y * beam * scale) / 2,
          up,
        ]);
      const base = ring(1);
      up += height;
      return { kind: 'prism', base, top: ring(taper), side: colour, roof, hasWindows };
    },
  );
  return { along, across, solids: [...solids, ...crown(up)] };
}

const line = (colour: string, width: number, ...points: Point3[]): Solid => ({ kind: 'line', points, colour, width });

function mast(along: number, up: number, height: number, across = 0): Solid[] {
  const yard = (share: number, reach: number) =>
    line(
      paint.steel,
      0.014,
      [along - reach, across - reach, up + height * share],
      [along + reach, across + reach, up + height * share],
    );
  return [
    line(paint.steel, 0.022, [along, across, up], [along, across, up + height]),
    yard(0.5, 0.07),
    yard(0.75, 0.045),
    { kind: 'lamp', at: [along, across, up + height], colour: colours.hit },
  ];
}

/** `facing` is 1 for the bow and -1 for the stern. */
function turret(along: number, facing: number, barrels: number, size = 1, isRaised = false): Fitting {
  const guns = (up: number) =>
    range(barrels).flatMap((barrel) => {
      const across = (barrel - (barrels - 1) / 2) * 0.085 * size;
      const ends: Point3[] = [
        [along + facing * 0.12 * size, across, up - 0.04],
        [along + facing * 0.42 * size, across, up + 0.035],
      ];
      return [line(colours.night, 0.046 * size, ...ends), line(paint.steel, 0.024 * size, ...ends)];
    });
  const ring = {
    length: 0.28 * size,
    beam: 0.28 * size,
    height: isRaised ? 0.11 : 0.03,
    isRound: true,
    colour: paint.hull,
    taper: 1,
  };
  return pile(
    along,
    [ring, { length: 0.34 * size, beam: 0.34 * size, height: 0.09 * size, taper: 0.72, isRound: true }],
    guns,
  );
}

const funnel = (along: number, size = 1): Fitting =>
  pile(along, [
    { length: 0.4 * size, beam: 0.3, height: 0.09, roof: paint.deck, hasWindows: true },
    { length: 0.22 * size, beam: 0.17, height: 0.17 * size, isRound: true },
    { length: 0.21 * size, beam: 0.16, height: 0.05, isRound: true, colour: paint.boot, roof: colours.night, taper: 1 },
  ]);

function bridge(along: number, storeys: number, across = 0, floor = DECK, beam = 0.36): Fitting {
  const blocks = range(storeys).map((storey) => ({
    length: 0.56 - storey * 0.13,
    beam: beam * (1 - storey * 0.15),
    height: 0.11,
    ahead: storey * 0.025,
    roof: paint.deck,
    hasWindows: true,
  }));
  return pile(along, blocks, (up) => mast(along - 0.02, up, 0.22, across), across, floor);
}

function aircraft(along: number, across: number, up: number): Fitting {
  const shape = [
    [0.17, 0],
    [0.04, 0.025],
    [-0.04, 0.13],
    [-0.09, 0.13],
    [-0.07, 0.025],
    [-0.15, 0.05],
  ] as const;
  const corners = [...shape, ...shape.toReversed().map(([x, y]) => [x, -y] as const)].map(([x, y]): Point3 => [
    along + x,
    across + y,
    up + 0.03,
  ]);
  const fin: Point3[] = [
    [along - 0.06, across, up + 0.03],
    [along - 0.15, across, up + 0.11],
    [along - 0.15, across, up + 0.03],
  ];
  return {
    along,
    across,
    solids: [corners, fin].map((sheet) => ({ kind: 'sheet', corners: sheet, colour: colours.text })),
  };
}

function sail(along: number, height: number): Fitting {
  const sheet = (from: number, to: number, reach: number): Solid => ({
    kind: 'sheet',
    colour: paint.sail,
    corners: [
      [along - reach * 0.8, -reach * 0.8, to],
      [along + reach * 0.8, reach * 0.8, to],
      [along + reach * 1.2, reach, (from + to) / 2],
      [along + reach, reach, from],
      [along - reach, -reach, from],
      [along - reach * 0.7, -reach, (from + to) / 2],
    ],
  });
  const pole = line(paint.wood, 0.03, [along, 0, DECK], [along, 0, height + 0.08]);
  return {
    along,
    across: 0,
    solids: [
      pole,
      sheet(0.27, height * 0.66, 0.22),
      sheet(height * 0.7, height, 0.16),
      { kind: 'lamp', at: [along, 0, height + 0.08], colour: paint.window },
    ],
  };
}

interface Hull {
  readonly beam: number;
  readonly side?: string;
  readonly deck: string;
  readonly height?: number;
  /** The deck, as a share of the waterline's beam. */
  readonly flare?: number;
}

function hullOf(
  length: number,
  { beam, side = paint.hull, deck, height = DECK, flare = 1.18 }: Hull,
): Omit<ShipModel, 'fittings'> {
  const [stern, bow] = [0.08, length - 0.05];
  const entry = Math.min(1.1, length * 0.45);
  const stations = [
    [stern, 0.45],
    [stern + 0.12, 0.82],
    [stern + entry * 0.5, 1],
    [bow - entry, 1],
    [bow - entry * 0.6, 0.82],
    [bow - entry * 0.25, 0.45],
  ] as const;
  // `share` is 0 at the waterline and 1 at the deck, where the bow rakes forward and rises.
  const ring = (share: number): Point3[] => {
    const corner = (along: number, width: number): Point3 => {
      const fore = Math.max(0, 1 - (bow - along) / entry);
      return [
        along - 0.16 * fore * (1 - share),
        (width * beam * (1 + (flare - 1) * share)) / 2,
        share * height * (1 + (flare > 1 ? 0.45 * fore ** 2 : 0)),
      ];
    };
    return [
      ...stations.map(([along, width]) => corner(along, -width)),
      corner(bow, 0),
      ...stations.toReversed().map(([along, width]) => corner(along, width)),
    ];
  };
  return {
    waterline: ring(0),
    hull: [
      { kind: 'prism', base: ring(-1), top: ring(0.24), side: paint.boot, roof: null },
      { kind: 'prism', base: ring(0.24), top: ring(1), side, roof: deck },
    ],
  };
}

/** So many spots, evenly spread between two places along the ship. */
const spots = (from: number, to: number, count: number) =>
  range(Math.max(0, count)).map((spot) => from + ((to - from) * (spot + 0.5)) / count);

function gunship(length: number, hull: Hull, barrels: number, storeys: number): ShipModel {
  const size = 0.55 + barrels * 0.15;
  const pairs = length >= 4 ? 2 : 1;
  const [aft, fore] = [0.25 + pairs * 0.42, length - 0.62 - pairs * 0.42];
  const guns = range(pairs).flatMap((gun) => [
    turret(0.5 + gun * 0.42, -1, barrels, size, gun > 0),
    turret(length - 0.72 - gun * 0.42, 1, barrels, size, gun > 0),
  ]);
  const funnels = spots(aft + 0.05, fore - 0.45, Math.floor((fore - aft - 0.3) / 0.42)).map((along) =>
    funnel(along, size),
  );
  return { ...hullOf(length, hull), fittings: [...guns, ...funnels, bridge(fore - 0.12, storeys)] };
}

function carrier(length: number): ShipModel {
  const { hull, waterline } = hullOf(length, { beam: 0.5, deck: paint.dark });
  const [under, up] = [DECK, DECK + 0.06];
  const outline = [
    [0.06, -0.24],
    [0.5, -0.37],
    [length - 1, -0.37],
    [length - 0.08, -0.17],
    [length - 0.08, 0.17],
    [length - 1, 0.37],
    [0.5, 0.37],
    [0.06, 0.24],
  ] as const;
  const ring = (height: number) => outline.map(([along, across]): Point3 => [along, across, height]);
  const dashes = spots(0.2, length - 0.2, length * 3).map((along) =>
    line(paint.line, 0.022, [along - 0.09, 0.08, up], [along + 0.09, 0.08, up]),
  );
  const edges = [-0.08, 0.24].map((across) => line(paint.steel, 0.01, [0.3, across, up], [length - 0.6, across, up]));
  const lamps = spots(0.4, length - 0.9, length * 2).map((along): Solid => ({
    kind: 'lamp',
    at: [along, 0.35, up],
    colour: colours.cursor,
  }));
  const island = length * 0.6;
  const parked = spots(0.4, island - 0.4, Math.floor((island - 0.8) / 0.4)).map((along) => aircraft(along, -0.21, up));
  return {
    waterline,
    hull: [
      ...hull,
      { kind: 'prism', base: ring(under), top: ring(up), side: paint.deck, roof: paint.tarmac },
      ...edges,
      ...dashes,
      ...lamps,
    ],
    fittings: [...parked, aircraft(length - 1.1, 0.08, up), bridge(island, 3, -0.24, up, 0.22)],
  };
}

function submarine(length: number): ShipModel {
  const tower = length * 0.58;
  const fin = pile(
    tower,
    [{ length: 0.5, beam: 0.18, height: 0.27, colour: paint.hull, isRound: true, taper: 0.75, hasWindows: true }],
    (up) => [
      ...mast(tower, up, 0.16),
      line(paint.steel, 0.03, [tower + 0.06, -0.2, up - 0.09], [tower + 0.06, 0.2, up - 0.09]),
    ],
    0,
    0.11,
  );
  const rudder = pile(
    0.24,
    [{ length: 0.24, beam: 0.05, height: 0.17, colour: paint.hull, taper: 0.5 }],
    undefined,
    0,
    0.08,
  );
  const hatches = spots(0.6, tower - 0.35, Math.floor((tower - 0.9) / 0.2)).map((along) =>
    pile(along, [{ length: 0.12, beam: 0.12, height: 0.015, isRound: true, colour: paint.dark }], undefined, 0, 0.11),
  );
  return {
    ...hullOf(length, { beam: 0.56, side: '#46566b', deck: paint.deck, height: 0.11, flare: 0.5 }),
    fittings: [rudder, ...hatches, fin],
  };
}

const sailer = (length: number): ShipModel => ({
  ...hullOf(length, { beam: 0.42, side: paint.wood, deck: paint.teak }),
  fittings: spots(0.1, length - 0.15, length).map((along, number) =>
    sail(along, length === 1 ? 0.6 : 0.72 + (number % 2) * 0.1),
  ),
});

export const SHIP_MODELS: Record<Drawing, (length: number) => ShipModel> = {
  carrier,
  submarine,
  battleship: (length) => gunship(length, { beam: 0.56, deck: paint.teak }, 3, 3),
  cruiser: (length) => gunship(length, { beam: 0.48, deck: paint.deck }, 2, 3),
  destroyer: (length) => ({
    ...hullOf(length, { beam: 0.42, deck: paint.deck }),
    fittings: [funnel(0.48, 0.75), bridge(length - 1.02, 2, 0, DECK, 0.3), turret(length - 0.52, 1, 1, 0.7)],
  }),
  'patrol-boat': () => ({
    ...hullOf(1, { beam: 0.4, deck: paint.deck }),
    fittings: [pile(0.42, [{ length: 0.34, beam: 0.26, height: 0.15, hasWindows: true }], (up) => mast(0.4, up, 0.2))],
  }),
  clipper: sailer,
  dinghy: sailer,
};
