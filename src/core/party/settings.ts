// The choices in a party's Game setup, with their defaults and their schema, and who can sit at a party.

import * as v from 'valibot';
import { LEVELS } from '../rules/commands';
import { PARTY_MODES } from '../rules/record';

export const SEATS = { least: 2, most: 4 } as const;
export const LIVES = [1, 2, 3, 4, 5];
/** 0 is no limit. */
export const MINUTES = [0, 2, 3, 5, 10];
export const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const BOTS = [0, 1, 2, 3];
/** The time to aim, in a timed round. */
export const AIM_MS = 15_000;

const USUAL_MINUTES = 3;

export const PartySettingsSchema = v.object({
  mode: v.optional(v.picklist(PARTY_MODES), 'elimination'),
  lives: v.optional(v.picklist(LIVES), 1),
  minutes: v.optional(v.picklist(MINUTES), USUAL_MINUTES),
  rounds: v.optional(v.picklist(ROUNDS), 3),
  bots: v.optional(v.picklist(BOTS), 0),
  skill: v.optional(v.picklist(LEVELS), 'medium'),
  placesOwn: v.optional(v.boolean(), false),
});
export type PartySettings = v.InferOutput<typeof PartySettingsSchema>;

/** The numbers of bots that this many people can play with. */
export const botChoices = (people: number): number[] =>
  BOTS.filter((bots) => people + bots >= SEATS.least && people + bots <= SEATS.most);

/** Remembered settings as they hold for this many people. Most kills is always timed. */
export function inForce(settings: PartySettings, people: number): PartySettings {
  const bots = Math.max(SEATS.least - people, Math.min(settings.bots, SEATS.most - people));
  const minutes = settings.mode === 'most-kills' ? settings.minutes || USUAL_MINUTES : settings.minutes;
  return { ...settings, bots, minutes };
}
