// The chart before a battle: its routes, each with its rival, sea, objective and prize.
import type { Character } from '../../../core/rules/characters';
import type { Objective } from '../../../core/rules/fittings';
import { describeFleet } from '../../../core/rules/fleet-text';
import type { ShipClass } from '../../../core/rules/rule-set';
import * as text from '../../../core/text';
import { seaNames } from '../../../core/text/presets';
import * as words from '../../../core/text/voyage';
import { engagementOn } from '../../../core/voyage/battle';
import { ranked } from '../../../core/voyage/points';
import { BATTLES, LAST_BATTLE, RANK_RULES, type Route } from '../../../core/voyage/routes';
import { battleOf, routesOf, type Voyage } from '../../../core/voyage/voyage';
import { calmMarks, lanePicture, type BoardPicture } from '../../shell/board-picture';
import type { Feedback } from '../../shell/feedback';
import type { Entry } from '../../shell/menu';
import { CourseScreen } from './course';

export interface RouteCard extends Entry {
  readonly face: Character;
  readonly isHard: boolean;
  readonly kind: string;
  readonly sea: string;
  readonly picture: BoardPicture;
  readonly objective: string;
  /** On the rival's tell and refit. It may be empty. */
  readonly hint: string;
  readonly fleet: readonly ShipClass[];
  readonly prize: string;
}

export const describeObjective = ({ kind, limit }: Objective): string =>
  text.common.option(words.objectives[kind].name, words.objectives[kind].goal(limit?.turns ?? 0));

/** `known` are the captains whose tells are in the logbook. */
export function hintAt({ rival, battle }: Route, { log, legs }: Voyage, known: readonly Character[]): string | null {
  if (log.rank >= RANK_RULES.noHints) return null;
  if (battle === LAST_BATTLE) return words.tells.tusk.hint;
  if (!known.includes(rival)) return words.tells[rival].hint;
  const opening = rival === 'lily' ? [words.openedOn(legs.at(-1)?.openedLeft ?? true)] : [];
  return [words.tells[rival].stated, ...opening].join(' ');
}

export class ChartScreen extends CourseScreen<RouteCard> {
  readonly name = 'Chart';
  readonly cards: readonly RouteCard[];

  constructor(
    voyage: Voyage,
    known: readonly Character[],
    ways: { readonly choose: (route: number) => void; readonly back: () => void },
    feedback: Feedback,
  ) {
    super(voyage, { label: voyage.legs.length ? text.common.pause : text.common.back, act: ways.back }, feedback);
    this.cards = routesOf(voyage).map((route, place) => {
      const { rival, rivalsRefit, isHard } = route;
      const { sea, fleet, objective, fittings } = engagementOn(route);
      const refit = rivalsRefit && words.chart.theirRefit(words.refits[rivalsRefit].name);
      const card = {
        kind: route.battle === LAST_BATTLE ? words.chart.lastKind : words.chart.kind(isHard),
        sea: words.chart.sea(seaNames[route.sea], sea.width, sea.height),
        objective: describeObjective(objective),
        hint: [hintAt(route, voyage, known), refit].filter(Boolean).join(' '),
        prize: words.chart.prize(ranked(route.prize.points, voyage.log.rank), route.prize.ships),
      };
      const facts = [
        `${card.kind}.`,
        `${card.sea}.`,
        card.objective,
        card.hint,
        words.chart.theirFleet(describeFleet(fleet)),
        words.chart.forPrize(card.prize),
      ];
      return {
        ...card,
        id: `route-${place}`,
        label: text.characters[rival],
        detail: facts.filter(Boolean).join(' '),
        face: rival,
        isHard,
        fleet,
        picture: {
          id: `route-${place}`,
          label: card.sea,
          sea,
          marks: calmMarks(sea),
          ships: [],
          isOpen: false,
          flashes: fittings.lanes?.slice(0, 1).map(({ area }) => lanePicture(area)) ?? [],
        },
        verb: words.chart.sail,
        choose: () => ways.choose(place),
      };
    });
  }

  get heading(): string {
    return words.chart.heading(battleOf(this.voyage) + 1, BATTLES);
  }

  override get note(): string | null {
    const { length } = this.voyage.legs;
    return !length ? words.chart.first : length > LAST_BATTLE ? words.chart.again : null;
  }
}
