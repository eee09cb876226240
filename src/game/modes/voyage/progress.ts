// What a player's voyages have opened: the captains beaten, the ranks, and the terms that they last sailed on.
import * as v from 'valibot';
import { CHARACTERS, type Character } from '../../../core/rules/characters';
import { whole } from '../../../core/rules/schemas';
import { FIRST_CAPTAIN } from '../../../core/voyage/fleets';
import { RANKS } from '../../../core/voyage/log';
import type { Voyage } from '../../../core/voyage/voyage';
import type { Preference, PreferenceFormat } from '../../storage/preference';

const schema = v.object({
  /** The save of the voyage that was begun last. Empty before the first. */
  latest: v.string(),
  beaten: v.array(v.picklist(CHARACTERS)),
  /** The highest that is open. */
  topRank: whole(1, RANKS),
  rank: whole(1, RANKS),
  captain: v.picklist(CHARACTERS),
});
export type ProgressValues = v.InferOutput<typeof schema>;
export type Progress = Preference<ProgressValues>;

const both = (some: readonly Character[], others: readonly Character[]) =>
  CHARACTERS.filter((captain) => some.includes(captain) || others.includes(captain));

export const PROGRESS_FORMAT: PreferenceFormat<ProgressValues> = {
  key: 'voyages',
  schema,
  migrations: [],
  defaults: { latest: '', beaten: [], topRank: 1, rank: 1, captain: FIRST_CAPTAIN },
  merge: (main, spare) => ({
    ...spare,
    latest: spare.latest || main.latest,
    beaten: both(main.beaten, spare.beaten),
    topRank: Math.max(main.topRank, spare.topRank),
  }),
};

export const beatenOn = ({ legs }: Voyage): Character[] =>
  legs.flatMap(({ isWon, route }) => (isWon ? [route.rival] : []));

/** One from a given seed opens nothing. */
export function openedBy(voyage: Voyage, { beaten, topRank }: ProgressValues): Partial<ProgressValues> {
  const { log, phase } = voyage;
  if (log.isSeeded) return {};
  const earned = phase === 'won' ? Math.min(RANKS, log.rank + 1) : 1;
  return { beaten: both(beaten, beatenOn(voyage)), topRank: Math.max(topRank, earned) };
}
