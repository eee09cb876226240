// Starts a duel, or takes one up from its save.
import { LocalSession } from '../../../core/match/local-session';
import { NEW_SERIES } from '../../../core/match/series';
import { unwrap } from '../../../core/result';
import { text } from '../../../core/text';
import type { Seating } from '../../input/seat-map';
import { newRecord, type GamePlan } from '../../match/new-game';
import type { ModeContext } from '../mode';
import { Duel, peopleIn, type DuelPlan } from './duel';

/** The game's screens open above the lowest `depth` screens of the stack. */
export function startDuel(
  context: ModeContext,
  plan: GamePlan,
  depth = context.services.navigator.depth,
  seating: Seating = [],
  series = NEW_SERIES,
): void {
  const { services, seeds } = context;
  const paid = services.venue.charge(peopleIn(plan.captains));
  if (!paid.ok) return services.feedback.refuse(paid.message);
  const seed = seeds.next();
  const record = newRecord(services, plan, seed, seeds.isFixed);
  const bookmark = services.saves.bookmark(record.header.id);
  run(context, { session: unwrap(LocalSession.open(record)), bookmark, draft: null, seating, series, seed, depth });
}

export function resumeDuel(context: ModeContext, id: string): void {
  const { saves, navigator, feedback } = context.services;
  navigator.wait(saves.open(id), (save) => {
    if (!save.ok) return feedback.refuse(text.saves.cannotLoad({ reason: save.message }));
    const { record, bookmark, draft, seating, series } = save.value;
    const session = LocalSession.open(record);
    if (!session.ok) return feedback.refuse(text.saves.cannotLoad({ reason: session.message }));
    run(context, {
      session: session.value,
      bookmark,
      draft,
      seating,
      series,
      seed: context.seeds.next(record.header.seeded),
      depth: 1,
    });
  });
}

function run(context: ModeContext, plan: Omit<DuelPlan, 'again' | 'goHome'>): void {
  const again: DuelPlan['again'] = (game, seating, series) => startDuel(context, game, plan.depth, seating, series);
  void new Duel({ ...plan, again, goHome: context.goHome }, context.services).begin();
}
