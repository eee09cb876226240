import { at } from '../../../core/lists';
import { text } from '../../../core/text';

/** The name of a rank, from 1, and the rule that it adds. */
export const rankWords = (rank: number) => at(Object.values(text.voyage.ranks), rank - 1);
