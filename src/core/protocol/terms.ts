// Terms: the version, clocks and emotes of online play, on which page and server agree.
// Takes nothing; gives constants.

/** The newest version. A server speaks every released one. */
export const PROTOCOL_VERSION = 1;

/** The clocks of a timed match. */
export const CLOCKS = { placeMs: 90_000, turnMs: 60_000, absenceMs: 90_000, timeOutsToForfeit: 3 } as const;

/** How long after its last move a match can be resumed. */
export const KEPT_MS = 7 * 24 * 60 * 60_000;

/** A token is this many random bytes, in hexadecimal. */
export const TOKEN_BYTES = 16;

export const EMOTES = ['luck', 'shot', 'close', 'ouch', 'thinking', 'played'] as const;
export type Emote = (typeof EMOTES)[number];
