// Duel extras: what a duel at this screen offers beside the game: the computer's pledge, hints, the Admiral's word, the replay.
// Takes the match; gives the badges, entries and shortcuts for its screens. A cabinet shows the pledge and no more.

import { noticedHabits } from '../../core/ai/habits';
import { at } from '../../core/lists';
import { proofOf, type Proof } from '../../core/match/pledge';
import * as text from '../../core/text';
import type { Badge } from '../feedback';
import type { BattleExits } from '../screens/battle/battle';
import { FairPlayScreen, verdictBadge } from '../screens/fair-play';
import type { Entry } from '../screens/menu';
import type { Shortcut } from '../screens/menu-screen';
import { ask } from '../screens/splash/question';
import type { WinnerPlan } from '../screens/splash/winner';
import type { Services } from '../services';
import { sha256 } from '../storage/seal';
import type { Match } from './match';
import { watchReplay } from './replay-flow';

const HABITS_TOLD = 2;

export class DuelExtras {
  constructor(
    private readonly match: Match,
    private readonly services: Services,
  ) {}

  get placingBadges(): Badge[] {
    const { proof } = this;
    return proof ? [{ text: text.fairPlay.sealed(proof.fingerprint), tone: 'plain' }] : [];
  }

  get pauseEntries(): Entry[] {
    const { proof } = this;
    return proof && !this.services.cabinet
      ? [{ id: 'proof', label: text.fairPlay.heading, choose: () => this.showProof(proof) }]
      : [];
  }

  /** The warning comes once: after it, the hint is in the record. */
  get hinting(): Pick<BattleExits, 'askHint'> {
    const { match, services } = this;
    const { you: seat, session } = match;
    if (seat === null || services.cabinet) return {};
    const askHint = (agreed: () => void) => {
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
    return { askHint };
  }

  ending(scoreRemark: string | null): Pick<WinnerPlan, 'remarks' | 'badges' | 'shortcuts'> {
    const { proof, services } = this;
    const { record } = this.match.session;
    const badges = proof ? [verdictBadge(proof)] : [];
    if (services.cabinet || !record) return { remarks: [scoreRemark], badges };
    const shortcuts: Shortcut[] = [
      { button: 'rotate', label: text.replays.replay, act: () => watchReplay(services, record) },
    ];
    if (proof) shortcuts.push({ button: 'next', label: text.fairPlay.heading, act: () => this.showProof(proof) });
    return { remarks: [scoreRemark, this.admiralsWord], badges, shortcuts };
  }

  private get proof(): Proof | null {
    const { record } = this.match.session;
    return record && proofOf(record, sha256);
  }

  private get admiralsWord(): string | null {
    const {
      you,
      publicView: { captains, rules },
    } = this.match;
    if (you === null || at(captains, 1 - you).level !== 'admiral') return null;
    const habits = noticedHabits(this.services.captains.fleetsOf(at(captains, you).name), rules).slice(0, HABITS_TOLD);
    return habits.length
      ? text.habits.noticed(habits.map((habit) => text.habits.observations[habit]))
      : text.habits.nothingNoticed;
  }

  private showProof(proof: Proof): void {
    this.services.navigator.push(new FairPlayScreen(proof, this.match.publicView.phase === 'over', this.services));
  }
}
