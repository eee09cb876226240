// Pledge: the computer's proof that it does not move its ships: a hash of its layout and a salt, shown before any shot.
// Takes a record and SHA-256; gives what was hashed, and whether that still bears the fingerprint out.

import type { Seat } from '../rules/commands';
import type { Layout } from '../rules/layout';
import { makeLayout } from '../rules/layout-text';
import { rulesAt, type GameRecord } from '../rules/record';
import type { PlacingRules } from '../rules/rule-set';

/** Text in, hexadecimal out. */
export type Sha256 = (text: string) => string;

export interface Proof {
  readonly seat: Seat;
  readonly fingerprint: string;
  readonly layout: string;
  readonly salt: string;
  readonly holds: boolean;
  /** What was hashed. */
  readonly pledged: string;
}

/** Without the salt, a fingerprint could be found by trying layouts. */
export const pledgedText = (layout: Layout, rules: PlacingRules, salt: string): string =>
  `${makeLayout(layout, rules)} ${salt}`;

/** It holds a secret until the game is over; only its fingerprint may be shown before. */
export function proofOf({ header, entries }: GameRecord, sha256: Sha256): Proof | null {
  const entry = entries.find((command) => command.kind === 'place' && command.pledge);
  if (entry?.kind !== 'place' || !entry.pledge) return null;
  const { salt, fingerprint } = entry.pledge;
  const pledged = pledgedText(entry.layout, rulesAt(header, entry.seat), salt);
  return {
    seat: entry.seat,
    fingerprint,
    layout: makeLayout(entry.layout, rulesAt(header, entry.seat)),
    salt,
    holds: sha256(pledged) === fingerprint,
    pledged,
  };
}
