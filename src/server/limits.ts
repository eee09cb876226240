// How much one client may ask of the server. Each limit is counted in each process, and has its own refusal.
// Those per address leave room for a classroom behind one router.

/** So much at once, and then so much a second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const SERVER_LIMITS = {
  /** As JSON. A 100×100 sea that is all islands takes 160 kB. */
  messageBytes: 256_000,
  /** Past this a message is not read at all, and its connection is closed. */
  transportBytes: 1_000_000,
  /** A message counts once more for each so many bytes that it carries, or that its answer may. */
  bytesPerMessage: 4000,
  messagesPerConnection: { burst: 1000, perSecond: 100 },
  messagesPerAddress: { burst: 10_000, perSecond: 1000 },
  emotesPerSeat: { burst: 8, perSecond: 0.5 },
  /** Codes that name no match. */
  guessesPerAddress: { burst: 100, perSecond: 0.5 },
  /** Past that, behind a proxy that does not name its clients: so many more, each answered after so long. */
  slowGuessesPerConnection: 3,
  slowGuessMs: 2000,
  /** Invitations and places in the queue. */
  matchesPerAddress: { burst: 300, perSecond: 0.1 },
  connectionsPerAddress: 300,
  watchersPerMatch: 100,
  /** A match with more moves than this, over all its games, gets no further rematch. */
  movesPerMatch: 20_000,
  /** Milliseconds spent on finding whether custom fleets fit. */
  workPerAddress: { burst: 2000, perSecond: 20 },
  /** The most of the process's time that all custom rule sets together may take. */
  workShare: 0.25,
  /** Custom rule sets that may wait to be checked. */
  workWaiting: 40,
  /** How long a move waits while another program has locked the SQLite file. A page waits eight seconds. */
  lockWaitMs: 5000,
};

export type Limits = typeof SERVER_LIMITS;
