// Duel extras: what a duel at this screen offers beside the game: the computer's pledge, hints, the Admiral's word, the replay.
// Takes the match; gives the badges, entries and shortcuts for its screens.

import { hasSeenLayout, noticedHabits } from '../../../core/ai/habits';
import type { PastFleet } from '../../../core/ai/history';
import { at } from '../../../core/lists';
import { memoryOf } from '../../../core/match/memory';
import { proofOf, type Proof } from '../../../core/match/pledge';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import type { GameRecord } from '../../../core/rules/record';
import { rulesOf } from '../../../core/rules/view';
import * as text from '../../../core/text';
import type { Services } from '../../career/services';
import type { Match } from '../../match/match';
import type { WinnerPlan } from '../../match/splash/winner';
import { debrief } from '../../results/debrief';
import { FairPlayScreen, verdictBadge } from '../../results/fair-play';
import type { Entry } from '../../shell/menu';
import type { Shortcut } from '../../shell/menu-screen';
import { ask } from '../../shell/question';
import { sha256 } from '../../storage/seal';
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
    const { proof } = this;
    return proof && this.services.venue.has('files')
      ? [{ id: 'proof', label: text.fairPlay.heading, choose: () => this.showProof(proof) }]
      : [];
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
      ask(services, {
        heading: text.coach.hintQuestion,
        consequence: text.coach.hintConsequence,
        yes: text.coach.hint,
        act,
      });
    };
  }

  /** `graded` is the captain whose shots the coach rates. */
  ending(
    graded: Seat,
    scoreRemark: string | null,
  ): Pick<WinnerPlan, 'remarks' | 'badges' | 'shortcuts' | 'findHighlights'> {
    const { proof, services } = this;
    const { record } = this.match.session;
    const ending = { ...debrief(services, record, graded), badges: proof ? [verdictBadge(proof)] : [] };
    if (!services.venue.has('history') || !record) return { ...ending, remarks: [scoreRemark] };
    const fairPlay: Shortcut[] = proof
      ? [{ button: 'next', label: text.fairPlay.heading, act: () => this.showProof(proof) }]
      : [];
    return {
      ...ending,
      remarks: [scoreRemark, this.admiralsWord(record)],
      shortcuts: [...ending.shortcuts, ...fairPlay],
    };
  }

  private get proof(): Proof | null {
    const { record } = this.match.session;
    return record && proofOf(record, sha256);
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
    const noticed = habits.length ? [words.noticed(habits.map((habit) => words.observations[habit]))] : [];
    const memory = memoryOf(record, otherSeat(you));
    if (!memory || memory === 'unknown') return noticed[0] ?? words.nothingNoticed;
    const layout = sea.ships.flatMap((ship) => ship.berth ?? []);
    return [
      ...noticed,
      words.remembered(memory, hasSeenLayout(this.pastFleets, { rules, layout }), habits.length > 0),
    ].join(' ');
  }

  private showProof(proof: Proof): void {
    this.services.navigator.push(new FairPlayScreen(proof, this.match.publicView.phase === 'over', this.services));
  }
}
