// The ids of the characters that captains play as, and the expressions that each has.
export const CHARACTERS = ['inky', 'tusk', 'finn', 'pinch', 'pip', 'bosun', 'rivet', 'lily'] as const;
export type Character = (typeof CHARACTERS)[number];

export const EXPRESSIONS = ['calm', 'gloating', 'hurt', 'beaten'] as const;
export type Expression = (typeof EXPRESSIONS)[number];

/**
 * What a captain may remark on, as they see it. `streak` and `drought` are their own hits and misses in a row, and
 * `battered` and `spared` a rival's. `closing` is a rival's last ship, and `hunch` a hit that the Admiral's memory led to.
 */
export type Occasion =
  | 'greeting'
  | 'rematch'
  | 'firstHit'
  | 'streak'
  | 'drought'
  | 'battered'
  | 'spared'
  | 'sank'
  | 'lostShip'
  | 'closing'
  | 'lastShip'
  | 'hunch'
  | 'won'
  | 'lost';

export type Lines = Readonly<Record<Character, Readonly<Partial<Record<Occasion, readonly string[]>>>>>;
