// Party rounds: which screen follows which, from the first round's intro to Game Over.
// Takes a party, its couch and the ways out; gives screens to the navigator, and waits whenever a seat has no device.

import { at } from '../../../core/lists';
import { unwrap, type Result } from '../../../core/result';
import type { Seat } from '../../../core/rules/commands';
import type { Layout } from '../../../core/rules/layout';
import type { Stop } from '../../../core/signal';
import * as text from '../../../core/text';
import { reportQuit } from '../../career/save-writer';
import { isCommitment, isPausing, type Action } from '../../input/actions';
import type { Couch } from '../../party/couch';
import type { Party } from '../../party/party';
import { PartyBattleScreen } from '../../screens/party/battle';
import { ClaimScreen } from '../../screens/party/claim';
import { RoundIntroScreen } from '../../screens/party/round-intro';
import { StandingsScreen } from '../../screens/party/standings';
import { PlacementScreen } from '../../screens/placement/placement';
import type { Screen } from '../../screens/screen';
import { HandOverScreen } from '../../screens/splash/hand-over';
import { giveUpEntries, pauseScreen, saveEntry } from '../../screens/splash/pause';
import type { Services } from '../../services';

export interface RoundsExits {
  /** Before anything has been played: back to the map pool. */
  readonly back: (() => void) | null;
  /** To Game setup. */
  readonly again: () => void;
  readonly goHome: () => void;
}

export class PartyRounds {
  private readonly depth: number;
  private readonly stops: Stop[];
  private isClaiming = false;
  private isClosed = false;

  constructor(
    private readonly party: Party,
    private readonly couch: Couch,
    private readonly exits: RoundsExits,
    private readonly services: Services,
  ) {
    this.depth = services.navigator.depth;
    this.stops = [
      services.pads.lost.listen((device) => {
        couch.vacate(device);
        this.whenSeated(true);
      }),
      ...(services.cabinet ? [services.cabinet.deserted.listen(this.discarding(() => {}))] : []),
      party.writer.overtaken.listen(({ message }) => {
        this.close();
        exits.goHome();
        services.feedback.refuse(message);
      }),
    ];
  }

  begin({ isResumed }: { readonly isResumed: boolean }): void {
    if (this.couch.vacancies.length) this.whenSeated(!isResumed);
    else this.goOn();
  }

  private get hasBegun(): boolean {
    const { match, drafts } = this.party;
    return drafts.current !== null || match.publicView.captains.some(({ afloat }) => afloat);
  }

  private close(): void {
    this.isClosed = true;
    for (const stop of this.stops) stop();
    this.party.close();
  }

  private leave(saving: () => Promise<Result>, then: (saved: Result) => void): void {
    // The screen on top goes on running while storage is waited for, unless it is told to stop.
    this.services.navigator.top.hide();
    this.close();
    this.services.navigator.wait(saving(), then);
  }

  private discarding(then: () => void): () => void {
    return () => this.leave(() => this.party.writer.end(), then);
  }

  private show(screen: Screen, seat?: Seat): void {
    if (seat !== undefined) screen.admits = (action) => this.admits(seat, action);
    if (!this.isClosed && !this.isClaiming) this.services.navigator.openAbove(this.depth, screen);
  }

  private admits(seat: Seat, action: Action): boolean {
    if (isPausing(action) || this.couch.holds(seat, action.device)) return true;
    const { name } = at(this.party.match.publicView.captains, seat);
    if (isCommitment(action)) this.services.feedback.refuse(text.pause.notYourDevice(name));
    return false;
  }

  private whenSeated(isLoss: boolean): void {
    const { party, couch } = this;
    const { navigator, feedback } = this.services;
    if (!couch.vacancies.length || this.isClaiming) return;
    const proceed = () => {
      this.isClaiming = false;
      this.goOn();
    };
    const giveToBot = (seat: Seat) => couch.giveToBot(seat);
    const plan = { couch, characters: party.plan.characters, isLoss, giveToBot, pause: () => this.pause(), proceed };
    this.isClaiming = true;
    navigator.openAbove(this.depth, new ClaimScreen(plan, feedback));
  }

  /** Goes on from wherever the party stands. */
  private goOn(): void {
    const { party, couch, services, exits } = this;
    const botSeats = [...party.plan.characters.keys()].filter((seat) => couch.at(seat) === undefined);
    services.navigator.wait(party.seatBots(botSeats), () => {
      const { phase } = party.match.publicView;
      if (phase === 'over') return this.roundOver();
      if (this.hasBegun) return void this.place();
      const back = exits.back && party.round === 0 ? this.discarding(exits.back) : () => this.pause();
      const ways = { back, escape: () => this.pause(), proceed: () => void this.place() };
      this.show(new RoundIntroScreen(party.plan, party.round, ways, services.feedback));
    });
  }

  /** Has each person who places their own fleet do so, deals the rest, and opens the battle. */
  private async place(): Promise<void> {
    const { match, plan, clock } = this.party;
    const { phase, captains } = match.publicView;
    const seat =
      phase === 'placing' && plan.settings.placesOwn
        ? captains.findIndex(({ afloat, level }) => !afloat && !level)
        : -1;
    if (seat >= 0) return this.handOver(seat);
    if (phase === 'placing') await match.dealFleets();
    const exits = { pause: () => this.pause(), finish: () => this.roundOver() };
    this.show(
      new PartyBattleScreen({ match, characters: plan.characters, couch: this.couch, clock }, exits, this.services),
    );
  }

  private handOver(seat: Seat): void {
    const { match } = this.party;
    const { feedback, controls } = this.services;
    const { publicView } = match;
    const pause = () => this.pause();
    const finish = async (layout: Layout) => {
      unwrap(await match.session.submit({ kind: 'place', seat, layout }));
      await this.place();
    };
    const plan = {
      rules: publicView.rules,
      random: match.random(`placement ${seat}`),
      captain: at(publicView.captains, seat).name,
      exits: { back: pause },
      ...this.party.drafts.placing(seat),
      finish: (layout: Layout) => void finish(layout),
    };
    const proceed = () => this.show(new PlacementScreen(plan, feedback), seat);
    controls.lastDevice = this.couch.deviceOf(seat, controls.lastDevice);
    this.show(new HandOverScreen({ publicView, seat, isClaiming: false, proceed, pause }, feedback), seat);
  }

  private roundOver(): void {
    const { party, services } = this;
    const proceed = () => {
      if (party.isLastRound) return this.gameOver();
      party.nextRound();
      this.goOn();
    };
    this.show(
      new StandingsScreen(
        'RoundOver',
        party.plan,
        party.rounds,
        { back: () => this.pause(), proceed },
        services.feedback,
      ),
    );
  }

  private gameOver(): void {
    const { party, exits } = this;
    const { navigator, feedback } = this.services;
    const screen = new StandingsScreen(
      'GameOver',
      party.plan,
      party.rounds,
      { back: exits.again, proceed: exits.again },
      feedback,
    );
    this.discarding(() => navigator.openAbove(this.depth, screen))();
  }

  private pause(): void {
    const { party, exits, services } = this;
    const { navigator } = services;
    const saveAndQuit = () =>
      this.leave(
        () => party.writer.quit(),
        (saved) => {
          exits.goHome();
          reportQuit(services, saved);
        },
      );
    const others = giveUpEntries(
      services,
      { restart: this.discarding(exits.again), leave: this.discarding(exits.goHome) },
      true,
    );
    const { boards = [] } = navigator.top.outline();
    navigator.push(
      pauseScreen(
        { note: null, first: saveEntry(saveAndQuit), resume: () => navigator.pop(), boards, others },
        services,
      ),
    );
  }
}
