// Party: one match of several rounds: the rounds that are over, the one under way with its clocks, and the save of them all.
// Takes a plan and the records so far; gives the current round's match. Closing it leaves nothing running.

import { Countdown } from '../../../core/countdown';
import { at } from '../../../core/lists';
import { LocalSession } from '../../../core/match/local-session';
import { replayView } from '../../../core/match/replay';
import { roundRecord, type PartyPlan } from '../../../core/party/plan';
import { AIM_MS } from '../../../core/party/settings';
import { unwrap } from '../../../core/result';
import { lastCaptains, type GameRecord } from '../../../core/rules/record';
import type { View } from '../../../core/rules/view';
import type { Stop } from '../../../core/signal';
import { Drafts, type Draft } from '../../career/drafts';
import { SaveWriter } from '../../career/save-writer';
import type { Bookmark } from '../../career/saves';
import type { Needs } from '../../career/services';
import type { SeatMap } from '../../input/seat-map';
import { Match } from '../../match/match';

export interface PartyState {
  readonly plan: PartyPlan;
  /** The rounds before the current one. */
  readonly earlier: readonly GameRecord[];
  readonly record: GameRecord;
  /** On the current round's clock. */
  readonly leftMs: number | null;
  readonly draft: Draft | null;
  readonly bookmark: Bookmark;
  readonly seats: SeatMap;
}

export class Party {
  readonly plan: PartyPlan;
  readonly writer: SaveWriter;
  readonly seats: SeatMap;
  match!: Match;
  drafts!: Drafts;
  private earlier: readonly GameRecord[];
  private session!: LocalSession;
  private stopSaving: Stop = () => {};

  constructor(
    { plan, earlier, record, leftMs, draft, bookmark, seats }: PartyState,
    private readonly seed: string,
    private readonly services: Needs<'saves' | 'feedback' | 'scheduler' | 'settings' | 'platform' | 'venue'>,
  ) {
    const write = (wasInterrupted: boolean) => {
      const party = { plan, round: this.round, leftMs: this.match.driver.roundClock?.leftMs ?? null };
      const note = { savedAt: services.scheduler.date(), turn: '', wasInterrupted, party, draft: this.drafts.current };
      return services.saves.write(this.session.record, { ...note, seating: seats.seating }, bookmark, this.earlier);
    };
    this.plan = plan;
    this.seats = seats;
    this.earlier = earlier;
    this.writer = new SaveWriter(bookmark, write, services);
    this.open(record, leftMs, draft);
  }

  /** Counted from 0. */
  get round(): number {
    return this.earlier.length;
  }

  get isLastRound(): boolean {
    return this.round === this.plan.maps.length - 1;
  }

  /** How each round so far stands, worked out from its record. */
  get rounds(): View[] {
    return [...this.earlier, this.session.record].map((record) => unwrap(replayView(record, 'public')));
  }

  get record(): GameRecord {
    return this.session.record;
  }

  /** A seat that a bot has taken stays the bot's. */
  nextRound(): void {
    const { record } = this.session;
    const seats = lastCaptains(record);
    this.close();
    this.earlier = [...this.earlier, record];
    this.open(
      roundRecord(this.plan, this.round, { id: record.header.id, seeded: record.header.seeded, seats }),
      null,
      null,
    );
  }

  /** Records who has passed to a bot, or back, and saves who has which device. */
  async recordSeats(): Promise<void> {
    for (const seat of this.plan.characters.keys()) {
      const captain = at(lastCaptains(this.record), seat);
      const level = this.seats.at(seat) === undefined ? this.plan.settings.skill : null;
      if (captain.level !== level)
        await this.session.submit({ kind: 'seat-change', seat, captain: { ...captain, level } });
    }
    if (this.round || this.record.entries.length) this.writer.saveSoon();
  }

  close(): void {
    this.stopSaving();
    this.drafts.close();
    this.match.close();
  }

  private open(record: GameRecord, leftMs: number | null, draft: Draft | null): void {
    const { scheduler, platform, venue } = this.services;
    const lengthMs = this.plan.settings.minutes * 60_000;
    this.session = unwrap(LocalSession.open(record));
    const plan = {
      seed: `${this.seed} ${this.round}`,
      skySeed: `${record.header.seeded ? this.seed : record.header.id} ${this.round}`,
      you: null,
      dealsFleets: true,
      meansFor: () => ({ think: platform.think }),
      roundClock: lengthMs ? new Countdown(scheduler, lengthMs, leftMs ?? lengthMs) : null,
      aimClock: lengthMs ? new Countdown(scheduler, AIM_MS) : null,
    };
    this.match = new Match(this.session, plan, this.services);
    this.drafts = new Drafts(this.match, draft, this.services.feedback);
    this.drafts.changed.listen(() => this.writer.saveSoon());
    this.stopSaving = this.session.watch(
      'public',
      ({ number }) => (number || this.round || venue.countsGames) && this.writer.saveSoon(),
    );
  }
}
