// Party plan: all that is settled before the first shot: who sits where, the settings, and a map for each round.
// Takes the people, the pool and randomness; gives the plan, each round's empty record, and how long it may take.

import * as v from 'valibot';
import { at, sum } from '../lists';
import { below, shuffled, type Random } from '../random';
import type { Captain } from '../rules/commands';
import { RECORD_VERSION, type GameRecord } from '../rules/record';
import type { RuleSet } from '../rules/rule-set';
import { listOf, RuleSetSchema, seat } from '../rules/schemas';
import { PartySettingsSchema, ROUNDS, SEATS, type PartySettings } from './settings';
import { CHARACTERS, type Character } from '../rules/characters';

export const PartyPlanSchema = v.object({
  settings: PartySettingsSchema,
  /** By seat. */
  characters: listOf(v.picklist(CHARACTERS), SEATS.least, SEATS.most),
  /** By round. */
  maps: listOf(RuleSetSchema, 1, ROUNDS.length),
  firstStarter: seat,
});
export type PartyPlan = v.InferOutput<typeof PartyPlanSchema>;

/** No map comes twice until all were played, and none twice running unless it is the only one. */
export function drawMaps(pool: readonly RuleSet[], rounds: number, random: Random): RuleSet[] {
  const maps: RuleSet[] = [];
  while (maps.length < rounds) {
    const bag = shuffled(pool, random);
    maps.push(...(bag[0] === maps.at(-1) ? bag.reverse() : bag));
  }
  return maps.slice(0, rounds);
}

/** The people sit first; each bot takes a random free character. */
export function planParty(
  people: readonly Character[],
  settings: PartySettings,
  pool: readonly RuleSet[],
  random: Random,
): PartyPlan {
  const free = CHARACTERS.filter((character) => !people.includes(character));
  const characters = [...people, ...shuffled(free, random).slice(0, settings.bots)];
  return {
    settings,
    characters,
    maps: drawMaps(pool, settings.rounds, random),
    firstStarter: below(characters.length, random),
  };
}

/** The captains as they sit at the start. */
export function firstCaptains({ characters, settings }: PartyPlan): Captain[] {
  const people = characters.length - settings.bots;
  return characters.map((character, place) => ({
    name: '',
    character,
    level: place < people ? null : settings.skill,
  }));
}

/** The starter moves on each round. */
export function roundRecord(
  plan: PartyPlan,
  round: number,
  game: { id: string; seeded: boolean; seats: readonly Captain[] },
): GameRecord {
  const { mode, lives } = plan.settings;
  const starter = (plan.firstStarter + round) % game.seats.length;
  return {
    header: { ...game, version: RECORD_VERSION, rules: at(plan.maps, round), starter, lives, party: { mode } },
    entries: [],
  };
}

/** Seconds for a turn with its animation, and for what comes between rounds. */
const SECONDS = { person: 5, bot: 1.3, round: 20, placing: 20 };

/** `turns` holds, for each map of the pool, the turns of a round with four captains and one life. */
export function estimateMinutes(settings: PartySettings, people: number, turns: readonly number[]): number {
  const { mode, lives, minutes, rounds, bots, placesOwn } = settings;
  const lap = people * SECONDS.person + bots * SECONDS.bot;
  const limit = minutes ? minutes * 60 + lap / 2 : Infinity;
  const seconds = turns.map((count) =>
    Math.min(limit, mode === 'most-kills' ? Infinity : (count / SEATS.most) * lives * lap),
  );
  const between = SECONDS.round + (placesOwn ? people * SECONDS.placing : 0);
  return Math.max(1, Math.round((rounds * (sum(seconds) / seconds.length + between)) / 60));
}
