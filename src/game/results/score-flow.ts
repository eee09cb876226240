// Score flow: what follows the winner splash: a name for a new high score, then the table.
// Takes the finished game's standing; gives screens to the navigator.
import type { Result } from '../../core/result';
import { presetIdOf } from '../../core/rules/presets';
import { rulesOf, type View } from '../../core/rules/view';
import * as text from '../../core/text';
import type { Score } from '../career/score-format';
import type { Standing } from '../career/scores';
import type { Services } from '../career/services';
import { LeaderboardScreen } from '../menus/leaderboard';
import { watchReplay } from './replay-flow';

type Outcome = Result<Standing> | null;

/** What the winner splash says about the score. A computer's win needs no excuse. */
export function scoreRemark(outcome: Outcome): string | null {
  if (outcome?.ok) return outcome.value.rank ? text.scores.newHighScore : null;
  return outcome && outcome.code !== 'no-win' ? outcome.message : null;
}

/** The score is already stored, so cancelling loses nothing. `deserted` follows instead if the winner walks off. */
export function nameHighScore(services: Services, outcome: Outcome, then: () => void, deserted = then): void {
  const { navigator, feedback, scores } = services;
  if (!outcome?.ok || !outcome.value.rank) return then();
  const { score, rank, isTodays } = outcome.value;
  const accept = (typed: string, next: () => void) =>
    navigator.wait(scores.rename(score, typed || score.name), (stored) => {
      next();
      if (!stored.ok) feedback.notify(text.scores.notStored(stored.message));
    });
  const question = {
    rank,
    missiles: score.missiles,
    isTodays,
    name: score.name,
    accept: (typed: string) => accept(typed, then),
    desert: (typed: string) => accept(typed, deserted),
  };
  navigator.replace(services.venue.highScoreScreen(question));
}

/** Watches a high score's game from the winner's side. */
export function scoreWatcher(services: Services): ((score: Score) => void) | undefined {
  return services.venue.has('history') ? ({ record, seat }) => watchReplay(services, record, seat) : undefined;
}

/** Opens on the table that the game was played for. If that has no scores, it goes straight on. */
export function showLeaderboard(services: Services, view: View, outcome: Outcome, leave: () => void): void {
  const { navigator, feedback, scores, venue } = services;
  const tables = scores.shownTables;
  const span = outcome?.ok && outcome.value.isTodays ? 'find' : 'findLast';
  const first = tables[span](
    (table) =>
      table.preset === presetIdOf(rulesOf(view, 0)) &&
      table.isAgainstPeople === view.captains.every(({ level }) => !level),
  );
  if (!first) return leave();
  const remark = () => {
    if (!outcome?.ok) return scoreRemark(outcome) ?? undefined;
    const { score, missedBy } = outcome.value;
    const place = first.scores.findIndex((row) => row.id === score.id);
    const row = first.scores[place];
    return row ? text.scores.placed(row.name, place + 1) : text.scores.missed(score.missiles, Math.max(1, missedBy));
  };
  const gameId = outcome?.ok ? outcome.value.score.id : undefined;
  const isAnonymous = venue.unsignedName !== '';
  const plan = { tables, first, gameId, remark: remark(), watch: scoreWatcher(services), isAnonymous, leave };
  navigator.replace(new LeaderboardScreen(plan, feedback));
}
