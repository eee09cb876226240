// The ids of the characters that captains play as in a party.
export const CHARACTERS = ['inky', 'tusk', 'finn', 'pinch', 'pip', 'bosun', 'rivet', 'lily'] as const;
export type Character = (typeof CHARACTERS)[number];

export const EXPRESSIONS = ['calm', 'gloating', 'hurt', 'beaten'] as const;
export type Expression = (typeof EXPRESSIONS)[number];
