// The medals that a voyage can earn, as rows.
import { CHARACTERS, type Character } from '../rules/characters';
import { RANKS } from './log';
import { LAST_BATTLE } from './routes';
import type { Voyage } from './voyage';

type Asks = (voyage: Voyage, beaten: readonly Character[]) => boolean;
const forFinish =
  (asks: (voyage: Voyage) => boolean): Asks =>
  (voyage) =>
    voyage.phase === 'won' && asks(voyage);

const ROWS = {
  'home-port': forFinish(() => true),
  unbeaten: forFinish(({ legs }) => legs.every(({ isWon }) => isWon)),
  'hard-way': forFinish(({ legs }) => legs.every(({ route }) => route.isHard || route.battle === LAST_BATTLE)),
  'on-fumes': forFinish(({ reserve }) => reserve === 0),
  'second-wind': forFinish(({ legs }) => legs.length > LAST_BATTLE + 1),
  'top-rank': forFinish(({ log }) => log.rank === RANKS),
  'full-logbook': (_, beaten) => CHARACTERS.every((captain) => beaten.includes(captain)),
} satisfies Record<string, Asks>;

export type VoyageMedal = keyof typeof ROWS;
export const VOYAGE_MEDALS = Object.keys(ROWS) as VoyageMedal[];

/** `beaten` are the captains beaten on any voyage so far. One from a given seed earns none. */
export const voyageMedals = (voyage: Voyage, beaten: readonly Character[]): VoyageMedal[] =>
  voyage.log.isSeeded ? [] : VOYAGE_MEDALS.filter((medal) => ROWS[medal](voyage, beaten));
