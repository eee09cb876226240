// What a server says of itself, which the page asks before it offers online play.
import * as v from 'valibot';
import { whole, words } from '../rules/schemas';

/** What `GET health` answers, with status 503 while the store fails, or news between processes does. */
export const HealthSchema = v.object({
  service: v.literal('nightfleet'),
  ok: v.boolean(),
  protocol: whole(0, Number.MAX_SAFE_INTEGER),
  /** Who can open a link to `address`. */
  reach: v.picklist(['computer', 'network', 'anyone']),
  /** Ends in a slash. */
  address: words,
  /** Only from a server that cannot host matches at all. */
  missing: v.exactOptional(v.literal('sqlite')),
});

export type Health = v.InferOutput<typeof HealthSchema>;
