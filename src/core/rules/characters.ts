// The ids of the characters that captains play as in a party.
export const CHARACTERS = ['inky', 'tusk', 'finn', 'pinch', 'pip', 'bosun', 'rivet', 'lily'] as const;
export type Character = (typeof CHARACTERS)[number];
