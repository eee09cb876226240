// The constants on which page and server agree: the protocol's version, the clocks and the emotes.

/** Page and server each speak this one alone. New fields, events and refusal codes do not raise it. */
export const PROTOCOL_VERSION = 2;

/** The clocks of a timed match. */
export const CLOCKS = { placeMs: 90_000, turnMs: 60_000, absenceMs: 90_000, timeOutsToForfeit: 3 } as const;

const DAY_MS = 24 * 60 * 60_000;

/** How long after its last move a match is kept, at least. Only time in which the server runs counts. */
export const KEPT_MS = 366 * DAY_MS;
/** The same for a match that nobody is expected back at: withdrawn, left by both, or timed and over. */
export const CLOSED_KEPT_MS = 7 * DAY_MS;

/** A token is this many random bytes, in hexadecimal. */
export const TOKEN_BYTES = 16;

export const EMOTES = ['luck', 'shot', 'close', 'ouch', 'thinking', 'played'] as const;
export type Emote = (typeof EMOTES)[number];
