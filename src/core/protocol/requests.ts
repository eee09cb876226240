// Schemas for what a page may ask of the server. Each request is a Socket.IO event, answered through its
// acknowledgement.
// Any may be repeated after a lost answer, and takes effect once.

import * as v from 'valibot';
import { tidyName } from '../names';
import { CHARACTERS } from '../rules/characters';
import { PRESET_IDS } from '../rules/presets';
import { CommandSchema, LayoutSchema, RuleSetSchema, whole, words } from '../rules/schemas';
import { CODE_PATTERN } from './codes';
import { EMOTES, TOKEN_BYTES } from './terms';

export const CodeSchema = v.pipe(v.string(), v.regex(CODE_PATTERN));
/** The page makes its own, so that a seat is never lost with the answer that granted it. */
export const TokenSchema = v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${TOKEN_BYTES * 2}}$`)));

const name = v.pipe(
  words,
  v.transform((typed) => tidyName(typed)),
);
/** Whom the captain plays as. A guest who picks the host's gets another. */
const character = v.optional(v.picklist(CHARACTERS));
/** The id of a record. A rematch keeps the code and the seats, and is another game. */
const game = words;
const nothing = v.object({});

/** Sent as Socket.IO's `auth`. */
export const HandshakeSchema = v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) });

export const REQUESTS = {
  /** Opens a match and takes seat 0. */
  invite: v.object({ token: TokenSchema, name, character, rules: RuleSetSchema, isTimed: v.boolean() }),
  /** Takes seat 1. */
  join: v.object({ code: CodeSchema, token: TokenSchema, name, character }),
  /** Waits for a rival, until `leave` or the connection ends. */
  queue: v.object({ token: TokenSchema, name, character, preset: v.picklist(PRESET_IDS) }),
  /** Takes up a seat again, or with no token watches. A connection attends one match at a time. */
  attend: v.object({ code: CodeSchema, token: v.nullable(TokenSchema) }),
  /** Moves a seat from the token `from` to `token`, and attends. Whoever sat there is sent away. */
  transfer: v.object({ code: CodeSchema, from: TokenSchema, token: TokenSchema }),
  /** The same snapshot as `attend`, without attending. */
  look: v.object({ code: CodeSchema, token: v.nullable(TokenSchema) }),

  /** Places, fires, scans, uses a weapon or resigns. `after` is the number of the last move that the page has heard of. */
  move: v.object({ game, after: whole(0, Number.MAX_SAFE_INTEGER), command: CommandSchema }),
  /** The layout on show, which comes back after a reload and stands if time runs out. */
  draft: v.object({ game, layout: LayoutSchema }),
  emote: v.object({ emote: v.picklist(EMOTES) }),
  rematch: v.object({ game }),
  /** Asks where the match stands, in case news of it was lost. */
  pulse: nothing,
  /** Leaves the queue or the match for good. It resigns a game under way, and withdraws an open invitation. */
  leave: nothing,
};

export type RequestName = keyof typeof REQUESTS;
export type Request<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;
