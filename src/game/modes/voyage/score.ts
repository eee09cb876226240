// What the end of a voyage leads to: its score, a name for it, the top ten, and the last screen.
import type { Result } from '../../../core/result';
import { text } from '../../../core/text';
import type { Services } from '../../career/services';
import { verifyVoyage, type VoyageScore } from '../../career/voyage-scores';
import { adoptName } from '../../menus/captain-name';
import { scoreRemark } from '../../results/score-flow';
import { EndingScreen, type EndingPlan } from './ending';
import { TopTenScreen } from './top-ten';
import type { VoyageSave } from './voyage-save';

/** It is stored before any name is asked for, so that leaving loses nothing. */
export async function enterScore(
  { scores, scheduler, venue, feedback }: Services,
  { voyage, battles }: VoyageSave,
): Promise<Result<VoyageScore>> {
  const score = verifyVoyage({ name: venue.unsignedName, date: scheduler.date(), log: voyage.log, battles });
  if (!score.ok) return score;
  const { stored } = await scores.voyages.merge([score.value]);
  if (!stored.ok) feedback.notify(text.scores.notStored({ reason: stored.message }));
  return score;
}

/** A captain who has a name already is not asked for it again. In public, the top ten follows the name. */
export function showEnding(
  services: Services,
  { voyage }: VoyageSave,
  score: Result<VoyageScore> | null,
  plan: Pick<EndingPlan, 'newRank' | 'again' | 'leave'> & { readonly depth: number },
): void {
  const { navigator, feedback, venue, settings } = services;
  const { voyages } = services.scores;
  const newId = score?.ok ? score.value.id : '';
  const rank = voyages.topTen.findIndex(({ id }) => id === newId) + 1;
  const table = (leave: () => void) => new TopTenScreen({ scores: voyages.topTen, newId, leave }, feedback);
  const end = () => {
    const remark = () => (rank ? text.voyage.ending.placed({ rank }) : scoreRemark(score));
    const topTen = voyages.topTen.length ? () => navigator.push(table(() => navigator.pop())) : null;
    navigator.openAbove(plan.depth, new EndingScreen(voyage, { ...plan, remark, topTen }, services));
  };
  const isNamed = venue.has('history') && Boolean(settings.current.names[0]);
  if (!score?.ok || !rank || isNamed) return end();

  const sign = (then: () => void) => (typed: string) => {
    const adopting = typed && venue.has('history') && adoptName(services, 0, typed);
    navigator.wait(Promise.all([voyages.rename(score.value, typed || score.value.name), adopting]), ([stored]) => {
      if (venue.has('history')) then();
      else navigator.openAbove(plan.depth, table(then));
      if (!stored.ok) feedback.notify(text.scores.notStored({ reason: stored.message }));
    });
  };
  const { name, points } = score.value;
  const question = {
    rank,
    feat: () => text.voyage.standing.points({ count: points }),
    isTodays: false,
    name,
    accept: sign(end),
    desert: sign(plan.leave),
  };
  navigator.openAbove(plan.depth, venue.highScoreScreen(question));
}
