// A party as a `GameMode`, from the first round's intro to Game Over. It waits whenever a seat has no device.

import { at, range } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import { text } from '../../../core/text';
import type { Drafts } from '../../career/drafts';
import { logGame, partId, peopleOf } from '../../career/logbook';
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
  private isPaused = false;
  /** Seats were lost or changed during this pause. */
  private isReseated = false;

  constructor(
    private readonly party: Party,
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

  get seats(): SeatMap {
    return this.party.seats;
  }

  get drafts(): Drafts {
    return this.party.drafts;
  }

  /** Whoever does not place is dealt a fleet. */
  get placer(): Seat | null {
    return this.party.plan.settings.placesOwn ? firstUnplaced(this.match.publicView) : null;
  }

  begin({ isResumed }: { readonly isResumed: boolean }): void {
    this.whenSeated(!isResumed);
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
    const changeSeats = { id: 'seats', label: text.party.changeSeats, choose: () => this.changeSeats() };
    this.isPaused = true;
    return {
      note: null,
      first: saveEntry(() => exits.saveAndQuit()),
      resume: () => this.resume(),
      others: [changeSeats, ...giveUpEntries(services, giveUp, true)],
    };
  }

  finish(): void {
    const { party, services } = this;
    const ways = {
      back: () => this.flow.pause(),
      proceed: () => (party.isLastRound ? this.gameOver() : this.nextRound()),
    };
    const { record, round } = party;
    const [view, id] = [this.match.publicView, partId(record, round + 1)];
    void services.store.track(logGame(services, record, view, peopleOf(view), { id }));
    this.flow.interrupt(new StandingsScreen('RoundOver', party.plan, party.rounds, ways, services.feedback));
    const medals = services.medals.newsOf(id);
    if (medals) services.feedback.notify(medals);
  }

  onPadLost(device: Device): void {
    if (!this.seats.vacate(device) || this.services.navigator.top instanceof ClaimScreen) return;
    if (this.isPaused) this.claimInPause(true);
    else this.whenSeated(true);
  }

  /** Every person's seat is taken afresh, also one that was given to a bot. */
  private changeSeats(): void {
    const { characters, settings } = this.party.plan;
    for (const seat of range(characters.length - settings.bots)) this.seats.free(seat);
    this.claimInPause(false);
  }

  /** It leads back to the pause. */
  private claimInPause(isLoss: boolean): void {
    const back = () => this.services.navigator.pop();
    this.isReseated = true;
    this.services.navigator.push(this.claimScreen(isLoss, back, back));
  }

  private resume(): void {
    const { isReseated } = this;
    this.isPaused = this.isReseated = false;
    if (isReseated) this.whenSeated(false);
    else this.services.navigator.pop();
  }

  private whenSeated(isLoss: boolean): void {
    const [pause, proceed] = [() => this.flow.pause(), () => this.goOn()];
    if (this.seats.vacancies.length) this.flow.interrupt(this.claimScreen(isLoss, pause, proceed));
    else proceed();
  }

  private claimScreen(isLoss: boolean, pause: () => void, proceed: () => void): ClaimScreen {
    const { seats, party, services } = this;
    return new ClaimScreen({ seats, characters: party.plan.characters, isLoss, pause, proceed }, services);
  }

  /** Goes on from wherever the party stands. */
  private goOn(): void {
    const { party, seats, services, flow, exits, ways } = this;
    services.navigator.wait(party.recordSeats(), () => {
      const hasBegun = this.drafts.current !== null || this.match.publicView.captains.some(({ afloat }) => afloat);
      if (seats.vacancies.length) return;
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
    const onward = { back: ways.goHome, proceed: ways.again };
    const screen = new StandingsScreen('GameOver', party.plan, party.rounds, onward, feedback);
    this.exits.discard(() => navigator.openAbove(this.depth, screen));
  }
}
