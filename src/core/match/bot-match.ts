// Plays a whole match between bots through the match driver, for `nightfleet duel` and the benchmarks.
import { unwrap } from '../result';
import type { Seat } from '../rules/commands';
import type { GameRecord, Header } from '../rules/record';
import { LocalSession } from './local-session';
import { MatchDriver, type DriverPlan } from './match-driver';

export interface BotMatch {
  readonly record: GameRecord;
  readonly winner: Seat;
  /** Of all seats together. Firing again after a hit is part of the same turn. */
  readonly turns: number;
}

/** Every seat must have a level. */
export async function playBotMatch(header: Header, plan: DriverPlan): Promise<BotMatch> {
  const session = unwrap(LocalSession.open({ header, entries: [] }));
  const driver = new MatchDriver(session, plan);
  await driver.playOut();
  driver.close();
  const { winner } = driver.view;
  if (winner === null) throw new Error('The match stopped before it had a winner');
  const { record } = session;
  const moves = record.entries.filter((entry) => 'target' in entry);
  return { record, winner, turns: moves.filter(({ seat }, place) => seat !== moves[place - 1]?.seat).length };
}
