// What is stored of a voyage beside its battles' records: its terms and the choices made. All else is worked out from them.
import * as v from 'valibot';
import { NEWER } from '../formats/format';
import { CHARACTERS } from '../rules/characters';
import { listOf, whole, words } from '../rules/schemas';

export const RANKS = 5;
/** A cabinet's voyage can be continued again and again. */
const MOST_CHOICES = 2000;

const ChoiceSchema = v.variant(
  'kind',
  [
    v.object({ kind: v.literal('route'), route: whole(0, 1) }),
    v.object({ kind: v.literal('refit'), refit: words }),
    /** A credit has refilled the reserve. */
    v.object({ kind: v.literal('continue') }),
  ],
  NEWER,
);

export const VoyageLogSchema = v.object({
  seed: words,
  /** The player gave the seed, and so could know the fleets. */
  isSeeded: v.boolean(),
  rank: whole(1, RANKS),
  captain: v.picklist(CHARACTERS),
  choices: v.pipe(listOf(ChoiceSchema, 0, MOST_CHOICES), v.readonly()),
});

export type Choice = v.InferOutput<typeof ChoiceSchema>;
export type VoyageLog = v.InferOutput<typeof VoyageLogSchema>;
export type Terms = Omit<VoyageLog, 'choices'>;

/** How many battles it has begun. */
export const battlesIn = ({ choices }: VoyageLog): number => choices.filter(({ kind }) => kind === 'route').length;
