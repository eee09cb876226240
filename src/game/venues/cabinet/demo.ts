// Attract's demo: two computers play a game out of sight, and its most eventful stretch is then shown.
import { LocalSession } from '../../../core/match/local-session';
import { unwrap } from '../../../core/result';
import type { Command } from '../../../core/rules/commands';
import { isReport, outcomeOf } from '../../../core/rules/commands';
import { PRESETS } from '../../../core/rules/presets';
import type { GameRecord } from '../../../core/rules/record';
import type { Services } from '../../career/services';
import { WatcherScreen } from '../../match/battle/watcher';
import { Match } from '../../match/match';
import { newId, newRecord, seatCaptains } from '../../match/new-game';

export interface DemoScript {
  /** The game up to where the demo joins it. */
  readonly before: GameRecord;
  readonly moves: readonly Command[];
}

/** The demo's first sinking is its third shot. */
const RUN_UP = 3;
/** About as many shots as a demo has time for. */
const SHOTS_SHOWN = 24;

const openMatch = (record: GameRecord, services: Services) => {
  const session = unwrap(LocalSession.open(record));
  return { session, match: new Match(session, { seed: record.header.id, you: null, dealsFleets: true }, services) };
};

export async function scriptDemo(services: Services): Promise<DemoScript> {
  const plan = { rules: PRESETS.classic, captains: seatCaptains(services, ['hard', 'medium']) };
  const { session, match } = openMatch(newRecord(services, plan, newId(services), false), services);
  const sinkings: number[] = [];
  session.watch('public', ({ number, events }) => {
    if (events.some((event) => isReport(event) && outcomeOf(event) === 'sunk')) sinkings.push(number);
  });
  await match.driver.playOut();
  match.close();
  const { header, entries } = session.record;
  const sinkingsFrom = (first: number) => sinkings.filter((at) => at >= first && at < first + SHOTS_SHOWN).length;
  const best = sinkings.reduce((most, next) => (sinkingsFrom(next) >= sinkingsFrom(most) ? next : most));
  const start = Math.max(header.seats.length, best - RUN_UP);
  return { before: { header, entries: entries.slice(0, start) }, moves: entries.slice(start) };
}

export class DemoScreen extends WatcherScreen {
  private readonly moves: Command[];

  constructor({ before, moves }: DemoScript, finish: () => void, services: Services) {
    const { match } = openMatch(before, services);
    match.chosenSpeed = 'normal';
    super(match, match.playbackFor('revealed'), { pause() {}, finish }, services);
    this.moves = [...moves];
  }

  /** It is shown only once. */
  override hide(): void {
    super.hide();
    this.match.close();
  }

  protected override onTurn(): void {
    const move = this.moves.shift();
    if (move) this.next.set(this.pace.thinking, () => void this.match.session.submit(move));
  }
}
