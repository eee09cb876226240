// Schemas for views and events as they cross the network.

import * as v from 'valibot';
import type { GameEvent } from '../rules/commands';
import { berth, box, captain, coord, ForcesSchema, SharedRulesSchema, weaponAim, whole } from '../rules/schemas';
import type { View } from '../rules/view';
import { MOST_CHARGES, MOST_FLASHES } from '../rules/weapons';
import { viewFits } from './fitting';

/** Online, every game is a duel. */
export const seat = whole(0, 1);
const aimed = { seat, target: seat, cell: coord };

const shot = v.object({ cell: coord, outcome: v.picklist(['miss', 'hit', 'sunk']), ship: v.nullable(v.number()) });
const finding = v.object({ cell: coord, found: v.boolean() });
const flash = v.object({
  ship: v.number(),
  count: whole(1, MOST_FLASHES),
  area: box,
});

const report = v.variant('kind', [
  v.object({ kind: v.literal('shot'), ...aimed, ...shot.entries }),
  v.object({ kind: v.literal('scan'), ...aimed, ...finding.entries }),
  v.object({
    kind: v.literal('weapon'),
    ...aimed,
    ...weaponAim.entries,
    shots: v.array(shot),
    lights: v.array(finding),
    flash,
  }),
]);

export const EventSchema: v.GenericSchema<unknown, GameEvent> = v.union([
  report,
  v.object({ kind: v.picklist(['placed', 'turn', 'timed-out', 'resigned', 'hinted', 'seat-changed', 'won']), seat }),
]);

const sea = v.object({
  marks: v.array(v.picklist(['unknown', 'miss', 'hit', 'sunk', 'clear', 'island'])),
  ships: v.array(v.object({ sunk: v.boolean(), berth: v.nullable(berth), hits: v.array(coord) })),
  scans: v.array(finding),
  lights: v.array(finding),
  flashes: v.array(flash),
  counts: v.exactOptional(v.object({ rows: v.array(v.number()), columns: v.array(v.number()) })),
});

const viewShape: v.GenericSchema<unknown, View> = v.object({
  viewer: v.union([seat, v.literal('public')]),
  rules: SharedRulesSchema,
  phase: v.picklist(['placing', 'battle', 'dealing', 'over']),
  turn: seat,
  winner: v.nullable(seat),
  captains: v.array(
    v.object({
      ...captain.entries,
      ...v.entriesFromList(['lives', 'missiles', 'shots', 'hits'], v.number()),
      charges: whole(0, MOST_CHARGES),
      afloat: v.boolean(),
      forces: ForcesSchema,
      sea,
    }),
  ),
  recent: v.array(report),
});

export const ViewSchema = v.pipe(
  viewShape,
  v.check((view) => view.captains.length === 2 && viewFits(view)),
);
