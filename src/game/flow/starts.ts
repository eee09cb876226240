// Starts: the ways from a menu into a game at this screen, new or saved, at home and in a cabinet alike.
// Takes the services, any fixed seed and the way home; gives screens to the navigator.

import { refuse } from '../../core/result';
import type { Level } from '../../core/rules/commands';
import type { RuleSet } from '../../core/rules/rule-set';
import * as text from '../../core/text';
import { difficultyScreen } from '../screens/difficulty';
import type { Exits } from '../screens/menu-screen';
import type { Services } from '../services';
import { Games } from './games';
import type { Mode } from './match';
import { seatCaptains, Seeds } from './new-game';
import type { PartyFlow } from './party/party-flow';

export class Starts {
  /** Of any menu above the title screen. */
  readonly exits: Exits;
  private readonly seeds: Seeds;
  private readonly games: Games;

  constructor(
    private readonly services: Services,
    seed: string | undefined,
    private readonly goHome: () => void,
  ) {
    this.exits = { back: () => services.navigator.pop(), escape: () => services.navigator.popTo(1) };
    this.seeds = new Seeds(services, seed);
    this.games = new Games(services, this.seeds, goHome);
  }

  duel(mode: Mode, rules: RuleSet): void {
    const words = text.difficulty;
    const play = (...levels: (Level | null)[]) =>
      this.games.start({ rules, captains: seatCaptains(this.services, levels) });
    if (mode === 'hotseat') play(null, null);
    else if (mode === 'solo') this.difficulty(words.heading, (level) => play(null, level), !this.services.cabinet);
    else this.difficulty(words.first, (first) => this.difficulty(words.second, (second) => play(first, second)));
  }

  party(): void {
    this.withParty((flow) => flow.setUp());
  }

  resume(id: string, isParty: boolean): void {
    if (isParty) this.withParty((flow) => flow.resume(id));
    else this.games.resume(id);
  }

  private withParty(then: (flow: PartyFlow) => void): void {
    const { navigator, feedback } = this.services;
    navigator.wait(
      import('./party/party-flow').catch(() => null),
      (part) =>
        part
          ? then(new part.PartyFlow(this.services, this.seeds, this.goHome))
          : feedback.refuse(refuse('not-loaded').message),
    );
  }

  private difficulty(heading: string, choose: (level: Level) => void, isRemembered = false): void {
    this.services.navigator.push(difficultyScreen({ heading, isRemembered, choose, exits: this.exits }, this.services));
  }
}
