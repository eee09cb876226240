// Duel extras: what a duel at this screen offers beside the game: the computer's pledge, hints, the Admiral's word, the replay.
// Takes the match; gives the badges, entries and shortcuts for its screens.

import { hasSeenLayout, noticedHabits } from '../../../core/ai/habits';
import type { PastFleet } from '../../../core/ai/history';
import { at } from '../../../core/lists';
import { memoryOf } from '../../../core/match/memory';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import type { GameRecord } from '../../../core/rules/record';
import { rulesOf } from '../../../core/rules/view';
import { text } from '../../../core/text';
import type { Services } from '../../career/services';
import type { Match } from '../../match/match';
import type { WinnerPlan } from '../../match/splash/winner';
import { debrief } from '../../results/debrief';
import { fairPlayOf } from '../../results/fair-play';
import type { Entry } from '../../shell/menu';
import { ask } from '../../shell/question';
import type { DuelBattlePlan } from './battle';

const HABITS_TOLD = 2;

export class DuelExtras {
  constructor(
    private readonly match: Match,
    /** The person's earlier fleets, as the Admiral has them for this game. */
    private readonly pastFleets: readonly PastFleet[],
    private readonly services: Services,
  ) {}

  get pauseEntries(): Entry[] {
    return fairPlayOf(this.services, this.match.session.record).entries;
  }

  /** The warning comes once: after it, the hint is in the record. */
  get askHint(): DuelBattlePlan['askHint'] {
    const { match, services } = this;
    const { you: seat, session } = match;
    if (seat === null || !services.venue.has('hints')) return null;
    return (agreed: () => void) => {
      if (session.record?.entries.some((entry) => entry.kind === 'hint')) return agreed();
      const act = () =>
        services.navigator.wait(session.submit({ kind: 'hint', seat }), (taken) => taken.ok && agreed());
      ask(services, () => ({
        heading: text.coach.hintQuestion,
        consequence: text.coach.hintConsequence,
        yes: text.coach.hint,
        act,
      }));
    };
  }

  /** `graded` is the captain whose shots the coach rates. */
  ending(
    graded: Seat,
    scoreRemark: string | null,
  ): Pick<WinnerPlan, 'remarks' | 'badges' | 'shortcuts' | 'findHighlights'> {
    const { services } = this;
    const { record } = this.match.session;
    const [{ findHighlights, shortcuts }, fairPlay] = [debrief(services, record, graded), fairPlayOf(services, record)];
    return {
      findHighlights,
      badges: fairPlay.badges,
      remarks: record && services.venue.has('history') ? [scoreRemark, this.admiralsWord(record)] : [scoreRemark],
      shortcuts: [...shortcuts, ...fairPlay.shortcuts],
    };
  }

  /** What the Admiral has noticed by now, and what it remembered during this game. */
  private admiralsWord(record: GameRecord): string | null {
    const { you, publicView } = this.match;
    const { captains } = publicView;
    if (you === null || at(captains, otherSeat(you)).level !== 'admiral') return null;
    const words = text.habits;
    const rules = rulesOf(publicView, you);
    const { name, sea } = at(captains, you);
    const habits = noticedHabits(this.services.captains.fleetsOf(name), rules).slice(0, HABITS_TOLD);
    const noticed = habits.length
      ? [words.noticed({ observations: habits.map((habit) => words.observations[habit]) })]
      : [];
    const memory = memoryOf(record, otherSeat(you));
    if (!memory || memory === 'unknown') return noticed[0] ?? words.nothingNoticed;
    const layout = sea.ships.flatMap((ship) => ship.berth ?? []);
    return [
      ...noticed,
      words.remembered({
        fleets: memory,
        isSameLayout: hasSeenLayout(this.pastFleets, { rules, layout }),
        isSecondSentence: habits.length > 0,
      }),
    ].join(' ');
  }
}
