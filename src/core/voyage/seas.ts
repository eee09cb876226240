// The seas that voyages are fought on, and which of them each battle may have.
import charts from '../../../assets/voyage/seas.json';
import { at, leaders, range } from '../lists';
import type { Sea } from '../rules/rule-set';

export type SeaId = keyof typeof charts;

/** By battle. They widen as the voyage goes on. */
export const SEAS_BY_BATTLE: readonly (readonly SeaId[])[] = [
  ['shallows', 'gull-rock', 'twin-stacks'],
  ['gull-rock', 'twin-stacks', 'kelp-beds', 'long-reach'],
  ['kelp-beds', 'smugglers-cove', 'three-sisters', 'long-reach', 'lantern-point'],
  ['smugglers-cove', 'three-sisters', 'lantern-point', 'whale-road', 'broken-teeth'],
  ['whale-road', 'broken-teeth', 'crescent-bay', 'fog-bank', 'the-maelstrom'],
  ['broken-teeth', 'crescent-bay', 'fog-bank', 'the-maelstrom'],
  ['admiralty-roads', 'fortress-sound'],
];

export function seaWith(id: SeaId): Sea {
  const rows = charts[id];
  const islands = rows.flatMap((row, y) => Array.from(row).flatMap((square, x) => (square === '#' ? [{ x, y }] : [])));
  return { width: at(rows, 0).length, height: rows.length, islands };
}

export const waterOf = ({ width, height, islands }: Sea): number => width * height - islands.length;

/** The row that a convoy keeps to: of those with no island, the one nearest the middle. */
export function laneOf({ height, islands }: Sea): number {
  const open = range(height).filter((row) => islands.every(({ y }) => y !== row));
  return at(
    open,
    at(
      leaders(open, (row) => [-Math.abs(row - (height - 1) / 2)]),
      0,
    ),
  );
}
