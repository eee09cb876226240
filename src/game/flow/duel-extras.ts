// Duel extras: what a duel at this screen offers beside the game: the computer's pledge, hints, the Admiral's word, the replay.
// Takes the match; gives the badges, entries and shortcuts for its screens. A cabinet shows the pledge and no more.

import { hasSeenLayout, noticedHabits } from '../../core/ai/habits';
import { at } from '../../core/lists';
import { memoryOf } from '../../core/match/memory';
import { proofOf, type Proof } from '../../core/match/pledge';
import type { GameRecord } from '../../core/rules/record';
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
    return { remarks: [scoreRemark, this.admiralsWord(record)], badges, shortcuts };
  }

  private get proof(): Proof | null {
    const { record } = this.match.session;
    return record && proofOf(record, sha256);
  }

  /** What the Admiral has noticed by now, and what it remembered during this game. */
  private admiralsWord(record: GameRecord): string | null {
    const { you, pastFleets, publicView } = this.match;
    const { captains, rules } = publicView;
    if (you === null || at(captains, 1 - you).level !== 'admiral') return null;
    const words = text.habits;
    const { name, sea } = at(captains, you);
    const habits = noticedHabits(this.services.captains.fleetsOf(name), rules).slice(0, HABITS_TOLD);
    const noticed = habits.length ? [words.noticed(habits.map((habit) => words.observations[habit]))] : [];
    const memory = memoryOf(record, 1 - you);
    if (!memory || memory === 'unknown') return noticed[0] ?? words.nothingNoticed;
    const layout = sea.ships.flatMap((ship) => ship.berth ?? []);
    return [...noticed, words.remembered(memory, hasSeenLayout(pastFleets, { rules, layout }), habits.length > 0)].join(
      ' ',
    );
  }

  private showProof(proof: Proof): void {
    this.services.navigator.push(new FairPlayScreen(proof, this.match.publicView.phase === 'over', this.services));
  }
}
