// Standings screen: Round Over, with that round's figures and every fleet revealed, or Game Over, with totals and awards.
// Takes the last views of the rounds so far; gives a card for each captain.

import { at, leaders } from '../../../core/lists';
import type { PartyPlan } from '../../../core/party/plan';
import type { Character } from '../../../core/rules/characters';
import { awardsOf, championsOf, totalsOf } from '../../../core/party/standings';
import { nameIn } from '../../../core/rules/naming';
import { accuracy, type View } from '../../../core/rules/view';
import { perLanguage, text } from '../../../core/text';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { seaPicture, type BoardPicture } from '../../shell/board-picture';
import type { Feedback } from '../../shell/feedback';
import { passOn } from '../../shell/menu-screen';
import { Screen, type Mood, type Outline } from '../../shell/screen';

export interface StandingCard {
  readonly character: Character;
  readonly name: string;
  readonly hasWon: boolean;
  readonly roundsWon: number;
  readonly stats: readonly { readonly label: string; readonly value: string }[];
  /** After a round. */
  readonly board: BoardPicture | null;
  /** After the match. */
  readonly awards: readonly string[];
}

function standingsOf(isFinal: boolean, { characters, maps }: PartyPlan, rounds: readonly View[]) {
  const last = at(rounds, rounds.length - 1);
  const totals = totalsOf(rounds);
  const winners = isFinal ? championsOf(totals) : (last.party?.winners ?? []);
  const cards = (isFinal ? totals : totalsOf([last])).map((figures, seat) => ({
    character: at(characters, seat),
    name: nameIn(last, seat),
    hasWon: winners.includes(seat),
    roundsWon: at(totals, seat).roundsWon,
    stats: [
      { label: text.party.stats.shots, value: String(figures.shots) },
      {
        label: text.party.stats.accuracy,
        value: text.common.percent({ figure: Math.round(accuracy(figures) * 100) }),
      },
      { label: text.party.stats.kills, value: String(figures.kills) },
      { label: text.party.stats.streak, value: String(figures.longestStreak) },
    ],
    board: isFinal ? null : seaPicture(last, seat, text.board.of({ name: nameIn(last, seat) })),
    awards: isFinal ? at(awardsOf(totals), seat).map((award) => text.party.awards[award]) : [],
  }));
  const names = cards.filter((card) => card.hasWon).map((card) => card.name);
  const score = totals.map((own) => own.roundsWon);
  const isTieBroken = leaders(totals, (own) => [own.roundsWon]).length > winners.length;
  const heading = (isFinal ? text.party.winsMatch : text.party.winsRound)({ names });
  const summary = isFinal
    ? text.party.finalScore({ score: score.join('–'), isTieBroken })
    : text.party.roundOver({
        round: rounds.length,
        rounds: maps.length,
        how: text.party.deciders[last.party?.decider ?? 'tie'],
        score: score.join('–'),
      });
  const onward = isFinal
    ? text.party.playAgain
    : rounds.length < maps.length
      ? text.party.nextRound
      : text.party.results;
  return { cards, heading, summary, onward };
}

export class StandingsScreen extends Screen {
  override readonly isCareful = true;
  override readonly drummingMs = 6000;
  private readonly standings;

  constructor(
    readonly name: 'RoundOver' | 'GameOver',
    plan: PartyPlan,
    rounds: readonly View[],
    private readonly exits: Record<'back' | 'proceed', () => void>,
    private readonly feedback: Feedback,
  ) {
    super();
    this.standings = perLanguage(() => standingsOf(name === 'GameOver', plan, rounds));
  }

  get heading(): string {
    return this.standings().heading;
  }

  get summary(): string {
    return this.standings().summary;
  }

  get cards(): readonly StandingCard[] {
    return this.standings().cards;
  }

  override get mood(): Mood {
    return 'sea';
  }

  outline(): Outline {
    const lists = this.cards.map(({ name, roundsWon, stats, awards }) => ({
      label: name,
      items: [
        text.party.roundsWon({ count: roundsWon }),
        ...stats.map(({ label, value }) => text.common.option({ label, value })),
        ...awards,
      ],
    }));
    return {
      heading: this.heading,
      notes: [this.summary],
      lists,
      boards: this.cards.flatMap((card) => card.board ?? []),
    };
  }

  prompts(): Prompt[] {
    const other: Prompt =
      this.name === 'RoundOver'
        ? { button: 'pause', label: text.battle.menu }
        : { button: 'back', label: text.pause.leave };
    return [{ button: 'confirm', label: this.standings().onward }, other];
  }

  override show(): void {
    this.feedback.cue('win');
    this.feedback.say(`${this.heading}. ${this.summary}.`);
  }

  protected override press(button: Button): void {
    passOn(button, this.exits, this.feedback);
  }
}
