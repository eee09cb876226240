// The ids of the characters that captains play as, and the expressions that each has.
export const CHARACTERS = ['inky', 'tusk', 'finn', 'pinch', 'pip', 'bosun', 'rivet', 'lily'] as const;
export type Character = (typeof CHARACTERS)[number];

export const EXPRESSIONS = ['calm', 'gloating', 'hurt', 'beaten'] as const;
export type Expression = (typeof EXPRESSIONS)[number];
