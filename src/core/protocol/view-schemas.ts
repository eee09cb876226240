// Schemas for views and events as they cross the network.

import * as v from 'valibot';
import type { GameEvent } from '../rules/commands';
import { berth, captain, coord, ForcesSchema, SharedRulesSchema, whole } from '../rules/schemas';
import type { View } from '../rules/view';
import { viewFits } from './fitting';

/** Online, every game is a duel. */
export const seat = whole(0, 1);
const aimed = { seat, target: seat, cell: coord };

const report = v.variant('kind', [
  v.object({
    kind: v.literal('shot'),
    ...aimed,
    outcome: v.picklist(['miss', 'hit', 'sunk']),
    ship: v.nullable(v.number()),
  }),
  v.object({ kind: v.literal('scan'), ...aimed, found: v.boolean() }),
]);

export const EventSchema: v.GenericSchema<unknown, GameEvent> = v.union([
  report,
  v.object({ kind: v.picklist(['placed', 'turn', 'timed-out', 'resigned', 'hinted', 'seat-changed', 'won']), seat }),
]);

const sea = v.object({
  marks: v.array(v.picklist(['unknown', 'miss', 'hit', 'sunk', 'clear', 'island'])),
  ships: v.array(v.object({ sunk: v.boolean(), berth: v.nullable(berth), hits: v.array(coord) })),
  scans: v.array(v.object({ cell: coord, found: v.boolean() })),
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
