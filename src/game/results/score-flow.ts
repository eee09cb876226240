// What a finished game's score leads to: words on the result screen, a name for a high score, and the top ten.
import type { Result } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import { presetIdOf } from '../../core/rules/presets';
import { rulesOf, type View } from '../../core/rules/view';
import { shownName, text } from '../../core/text';
import { captainId } from '../career/captains';
import type { Score } from '../career/score-format';
import { topTen } from '../career/score-tables';
import type { Standing } from '../career/scores';
import type { Services } from '../career/services';
import { adoptName } from '../menus/captain-name';
import { LeaderboardScreen } from '../menus/leaderboard';
import { watchReplay } from './replay-flow';

type Outcome = Result<Standing> | null;

/** A captain who has taken the name that they signed with. */
export interface Signer {
  readonly seat: Seat;
  readonly name: string;
}

export interface Signing {
  readonly view: View;
  readonly outcome: Outcome;
  /** Which of the names in the settings is the winner's. */
  readonly nameSeat: Seat;
  /** What follows the top ten, and its word on the prompt. */
  readonly next: (signer?: Signer) => void;
  readonly label: () => string;
  /** Follows in place of `next` if the winner walks off. */
  readonly deserted?: () => void;
}

/** Why the game does not score. A computer's win needs no excuse. */
export function scoreRemark(outcome: Result<unknown> | null): string | null {
  return outcome && !outcome.ok && outcome.code !== 'no-win' ? outcome.message : null;
}

/** The records that a game has set. It must be in its winner's service record by now. */
export function honoursOf({ captains }: Services, outcome: Outcome): string[] {
  if (!outcome?.ok) return [];
  const { score, rank } = outcome.value;
  const file = captains.list.find(({ name }) => captainId(name) === captainId(score.winner));
  const wins = file?.wins.filter(({ preset }) => preset === score.preset) ?? [];
  const isBest = wins.length > 1 && wins.filter(({ missiles }) => missiles <= score.missiles).length === 1;
  return [...(rank ? [text.scores.newHighScore] : []), ...(isBest ? [text.scores.personalBest] : [])];
}

/**
 * Asks for a high score's name, shows the top ten and goes on. Does nothing, and says so, for any other game.
 * The score is already stored, so cancelling loses nothing.
 */
export function signHighScore(
  services: Services,
  { view, outcome, nameSeat, label, next, deserted }: Signing,
): boolean {
  const { navigator, feedback, scores, venue } = services;
  if (!outcome?.ok || !outcome.value.rank) return false;
  const { score, rank, isTodays } = outcome.value;
  const sign = (name: string, then: Signing['next'], thenLabel: () => string) => {
    const adopting = name && venue.has('history') ? adoptName(services, nameSeat, name) : false;
    navigator.wait(Promise.all([scores.rename(score, name || score.name), adopting]), ([stored, isAdopted]) => {
      const leave = () => then(isAdopted ? { seat: score.seat, name } : undefined);
      showLeaderboard(services, view, outcome, leave, thenLabel);
      if (!stored.ok) feedback.notify(text.scores.notStored({ reason: stored.message }));
    });
  };
  const question = {
    rank,
    feat: () => text.scores.fired({ missiles: score.missiles }),
    isTodays,
    name: score.name,
    accept: (typed: string) => sign(typed, next, label),
    desert: (typed: string) =>
      deserted
        ? sign(
            typed,
            () => deserted(),
            () => text.common.done,
          )
        : sign(typed, next, label),
  };
  navigator.replace(venue.highScoreScreen(question));
  return true;
}

/** Watches a high score's game from the winner's side. */
export function scoreWatcher(services: Services): ((score: Score) => void) | undefined {
  return services.venue.has('history') ? ({ record, seat }) => watchReplay(services, record, seat) : undefined;
}

/** Opens on the table that the game was played for. If that has no scores, it goes straight on. */
export function showLeaderboard(
  services: Services,
  view: View,
  outcome: Outcome,
  leave: () => void,
  leaveLabel = () => text.common.done,
): void {
  const { navigator, feedback, scores, venue } = services;
  const tables = scores.shownTables;
  const span = outcome?.ok && outcome.value.isTodays ? 'find' : 'findLast';
  const first = tables[span](
    (table) =>
      table.preset === presetIdOf(rulesOf(view, 0)) &&
      table.isAgainstPeople === view.captains.every(({ level }) => !level),
  );
  if (!first) return leave();
  const level = outcome?.ok ? outcome.value.score.level : null;
  const scored = topTen(first, level);
  const remark = () => {
    if (!outcome?.ok) return scoreRemark(outcome) ?? undefined;
    const { score, missedBy } = outcome.value;
    const place = scored.findIndex((row) => row.id === score.id);
    const row = scored[place];
    return row
      ? text.scores.placed({ name: shownName(row.name), rank: place + 1 })
      : text.scores.missed({ missiles: score.missiles, by: Math.max(1, missedBy) });
  };
  const gameId = outcome?.ok ? outcome.value.score.id : undefined;
  const isAnonymous = venue.unsignedName !== '';
  const plan = {
    tables,
    first,
    level,
    leaveLabel,
    gameId,
    remark,
    watch: scoreWatcher(services),
    isAnonymous,
    leave,
  };
  navigator.replace(new LeaderboardScreen(plan, feedback));
}
