// One battle of a voyage, as a `GameMode`.
import { Countdown } from '../../../core/countdown';
import type { LocalSession } from '../../../core/match/local-session';
import type { Seat } from '../../../core/rules/commands';
import { rulesAt } from '../../../core/rules/record';
import { text } from '../../../core/text';
import { PLAYER, RIVAL } from '../../../core/voyage/battle';
import { rivalMeans } from '../../../core/voyage/rival';
import type { Route } from '../../../core/voyage/routes';
import type { Voyage } from '../../../core/voyage/voyage';
import { Drafts, type Draft } from '../../career/drafts';
import type { Services } from '../../career/services';
import type { Device } from '../../input/actions';
import { SeatMap } from '../../input/seat-map';
import type { BattleExits } from '../../match/battle/battle';
import { firstUnplaced, openStep, type GameMode, type Step } from '../../match/game-mode';
import { Match } from '../../match/match';
import { MatchFlow } from '../../match/match-flow';
import { PlacementScreen, type PlacementPlan } from '../../match/placement/placement';
import type { PausePlan } from '../../match/splash/pause';
import { fairPlayOf, pledgeFor } from '../../results/fair-play';
import { objectiveBadges, VoyageBattleScreen } from './battle';
import { battleSeed } from './course';

export interface BattlePlan {
  /** As it stood when the battle began. */
  readonly voyage: Voyage;
  readonly route: Route;
  readonly session: LocalSession;
  readonly draft: Draft | null;
  readonly depth: number;
  /** On the rival's tell, as the chart gave it, with their name. */
  readonly hint: () => string | null;
  readonly pauseMenu: () => Omit<PausePlan, 'boards'>;
  readonly finish: () => void;
}

export class VoyageBattle implements GameMode {
  readonly match: Match;
  readonly drafts: Drafts;
  readonly seats: SeatMap;
  readonly depth: number;
  private readonly flow: MatchFlow;

  constructor(
    private readonly plan: BattlePlan,
    private readonly services: Services,
  ) {
    const { voyage, route, session } = plan;
    const { platform, venue, scheduler } = services;
    const { header } = session.record;
    const pledge = pledgeFor(platform, rulesAt(header, RIVAL));
    const meansFor = () => ({ ...rivalMeans(voyage, route, header, platform.think), pledge });
    const aimClock = venue.aimMs === null ? null : new Countdown(scheduler, venue.aimMs);
    this.depth = plan.depth;
    this.seats = new SeatMap(services.pads, []);
    this.match = new Match(session, { seed: battleSeed(voyage), you: PLAYER, meansFor, aimClock }, services);
    this.drafts = new Drafts(this.match, plan.draft, services.feedback);
    this.flow = new MatchFlow(this, services);
  }

  get placer(): Seat | null {
    return firstUnplaced(this.match.publicView);
  }

  /** The rival places first, so that their pledge can be had before the player does. */
  async begin(): Promise<void> {
    await this.match.driver.placeBots();
    this.flow.next();
  }

  placement(_seat: Seat, usual: PlacementPlan): Step {
    const badges = () => objectiveBadges(this.match.publicView);
    const plan = {
      ...usual,
      badges,
      advice: this.plan.hint,
      backLabel: () => text.common.pause,
    };
    return openStep(() => new PlacementScreen(plan, this.services.feedback));
  }

  battle(exits: BattleExits): Step {
    const { match, plan, services } = this;
    return openStep(() => new VoyageBattleScreen(plan, PLAYER, match, match.playbackFor(PLAYER), exits, services));
  }

  pauseMenu(): Omit<PausePlan, 'boards'> {
    const { services, plan } = this;
    const usual = plan.pauseMenu();
    return {
      ...usual,
      note: plan.hint(),
      others: [...fairPlayOf(services, plan.session.record).entries, ...usual.others],
    };
  }

  finish(): void {
    this.plan.finish();
  }

  onPadLost(device: Device): void {
    if (this.services.controls.lastDevice === device) this.flow.pauseForPad();
  }

  close(): void {
    for (const part of [this.drafts, this.flow, this.match]) part.close();
  }
}
