// A party as a `GameMode`, from the first round's intro to Game Over. It waits whenever a seat has no device.

import { at } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import type { Drafts } from '../../career/drafts';
import { logGame } from '../../career/logbook';
import type { Services } from '../../career/services';
import type { Device } from '../../input/actions';
import type { SeatMap } from '../../input/seat-map';
import type { BattleExits } from '../../match/battle/battle';
import { GameExits } from '../../match/game-exits';
import { firstUnplaced, openStep, type GameMode, type Step } from '../../match/game-mode';
import type { Match } from '../../match/match';
import { MatchFlow } from '../../match/match-flow';
import { PlacementScreen, type PlacementPlan } from '../../match/placement/placement';
import { giveUpEntries, saveEntry, type PausePlan } from '../../match/splash/pause';
import { PartyBattleScreen } from './battle';
import { ClaimScreen } from './claim';
import type { Party } from './party';
import { RoundIntroScreen } from './round-intro';
import { StandingsScreen } from './standings';

export interface RoundsExits {
  /** Before anything has been played: back to the map pool. */
  readonly back: (() => void) | null;
  /** To Game setup. */
  readonly again: () => void;
  readonly goHome: () => void;
}

export class PartyRounds implements GameMode {
  readonly depth: number;
  private readonly exits: GameExits;
  /** Each round has its own. */
  private flow: MatchFlow;
  private isClaiming = false;

  constructor(
    private readonly party: Party,
    readonly seats: SeatMap,
    private readonly ways: RoundsExits,
    private readonly services: Services,
  ) {
    const close = () => {
      this.flow.close();
      party.close();
    };
    this.depth = services.navigator.depth;
    this.exits = new GameExits(party.writer, { close, goHome: ways.goHome }, services);
    this.flow = new MatchFlow(this, services);
  }

  get match(): Match {
    return this.party.match;
  }

  get drafts(): Drafts {
    return this.party.drafts;
  }

  /** Whoever does not place is dealt a fleet. */
  get placer(): Seat | null {
    return this.party.plan.settings.placesOwn ? firstUnplaced(this.match.publicView) : null;
  }

  begin({ isResumed }: { readonly isResumed: boolean }): void {
    if (this.seats.vacancies.length) this.whenSeated(!isResumed);
    else this.goOn();
  }

  placement(seat: Seat, usual: PlacementPlan): Step {
    const plan = { ...usual, captain: at(this.match.publicView.captains, seat).name };
    return { owner: seat, isSecret: true, open: () => new PlacementScreen(plan, this.services.feedback) };
  }

  battle(exits: BattleExits): Step {
    const { match, seats, party, services } = this;
    return openStep(() => new PartyBattleScreen({ match, characters: party.plan.characters, seats }, exits, services));
  }

  pauseMenu(): Omit<PausePlan, 'boards'> {
    const { exits, ways, services } = this;
    const giveUp = { restart: () => exits.discard(ways.again), leave: () => exits.discard(ways.goHome) };
    return {
      note: null,
      first: saveEntry(() => exits.saveAndQuit()),
      resume: () => services.navigator.pop(),
      others: giveUpEntries(services, giveUp, true),
    };
  }

  finish(): void {
    const { party, services } = this;
    const ways = {
      back: () => this.flow.pause(),
      proceed: () => (party.isLastRound ? this.gameOver() : this.nextRound()),
    };
    const { record, round } = party;
    void services.store.track(logGame(services, record, this.match.publicView, [], `${record.header.id}-${round + 1}`));
    this.flow.interrupt(new StandingsScreen('RoundOver', party.plan, party.rounds, ways, services.feedback));
  }

  onPadLost(device: Device): void {
    this.seats.vacate(device);
    this.whenSeated(true);
  }

  private whenSeated(isLoss: boolean): void {
    const { party, seats, flow } = this;
    if (!seats.vacancies.length || this.isClaiming) return;
    const proceed = () => {
      this.isClaiming = false;
      this.goOn();
    };
    const giveToBot = (seat: Seat) => seats.giveToBot(seat);
    const plan = { seats, characters: party.plan.characters, isLoss, giveToBot, pause: () => flow.pause(), proceed };
    this.isClaiming = true;
    flow.interrupt(new ClaimScreen(plan, this.services.feedback));
  }

  /** Goes on from wherever the party stands. */
  private goOn(): void {
    const { party, seats, services, flow, exits, ways } = this;
    const botSeats = [...party.plan.characters.keys()].filter((seat) => seats.at(seat) === undefined);
    services.navigator.wait(party.seatBots(botSeats), () => {
      const hasBegun = this.drafts.current !== null || this.match.publicView.captains.some(({ afloat }) => afloat);
      if (this.isClaiming) return;
      if (hasBegun) return flow.next();
      const [pause, leave] = [() => flow.pause(), party.round === 0 && ways.back];
      const onward = { back: leave ? () => exits.discard(leave) : pause, escape: pause, proceed: () => flow.next() };
      flow.interrupt(new RoundIntroScreen(party.plan, party.round, onward, services.feedback));
    });
  }

  private nextRound(): void {
    this.flow.close();
    this.party.nextRound();
    this.flow = new MatchFlow(this, this.services);
    this.goOn();
  }

  private gameOver(): void {
    const { party, ways } = this;
    const { navigator, feedback } = this.services;
    const onward = { back: ways.again, proceed: ways.again };
    const screen = new StandingsScreen('GameOver', party.plan, party.rounds, onward, feedback);
    this.exits.discard(() => navigator.openAbove(this.depth, screen));
  }
}
