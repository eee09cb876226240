// The chart before a battle: its routes, each with its rival, sea, objective and prize.
import type { Character } from '../../../core/rules/characters';
import type { Objective } from '../../../core/rules/fittings';
import { describeFleet } from '../../../core/rules/fleet-text';
import type { ShipClass } from '../../../core/rules/rule-set';
import { perLanguage, sentence, text, withValues } from '../../../core/text';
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
  text.common.option({
    label: text.voyage.objectives[kind].name,
    value: withValues(text.voyage.objectives[kind].goal, { turns: limit?.turns ?? 0 }),
  });

/** `known` are the captains whose tells are in the logbook. */
function hintAt(
  { rival, battle }: Route,
  { log, legs }: Voyage,
  known: readonly Character[],
  asClue = (hint: string) => text.voyage.chart.clue({ hint }),
): string | null {
  if (log.rank >= RANK_RULES.noHints) return null;
  if (battle === LAST_BATTLE) return text.voyage.tells.tusk.hint;
  if (!known.includes(rival)) return asClue(text.voyage.tells[rival].hint);
  const opening = rival === 'lily' ? [text.voyage.openedOn({ isLeft: legs.at(-1)?.openedLeft ?? true })] : [];
  return [text.voyage.tells[rival].stated, ...opening].join(' ');
}

/** Away from its card, a hint needs the rival's name. */
export function namedHintAt(route: Route, voyage: Voyage, known: readonly Character[]): string | null {
  const value = hintAt(route, voyage, known, (hint) => hint);
  return value && text.common.option({ label: text.characters[route.rival], value });
}

export class ChartScreen extends CourseScreen<RouteCard> {
  readonly name = 'Chart';
  private readonly routes: () => readonly RouteCard[];

  constructor(
    voyage: Voyage,
    known: readonly Character[],
    ways: { readonly choose: (route: number) => void; readonly back: () => void },
    feedback: Feedback,
  ) {
    super(
      voyage,
      () => ({ label: voyage.legs.length ? text.common.pause : text.common.back, act: ways.back }),
      feedback,
    );
    this.routes = perLanguage(() =>
      routesOf(voyage).map((route, place) => {
        const { rival, rivalsRefit, isHard } = route;
        const { sea, fleet, objective, fittings } = engagementOn(route);
        const refit = rivalsRefit && text.voyage.chart.theirRefit({ refit: text.voyage.refits[rivalsRefit].name });
        const card = {
          kind: route.battle === LAST_BATTLE ? text.voyage.chart.lastKind : text.voyage.chart.kind({ isHard }),
          sea: text.voyage.chart.sea({ name: text.seaNames[route.sea], width: sea.width, height: sea.height }),
          objective: describeObjective(objective),
          hint: [hintAt(route, voyage, known), refit].filter(Boolean).join(' '),
          prize: text.voyage.chart.prize({
            points: ranked(route.prize.points, voyage.log.rank),
            count: route.prize.ships,
          }),
        };
        const facts = [
          sentence(card.kind),
          sentence(card.sea),
          card.objective,
          card.hint,
          text.voyage.chart.theirFleet({ fleet: describeFleet(fleet) }),
          text.voyage.chart.forPrize({ prize: card.prize }),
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
          verb: text.voyage.chart.sail,
          choose: () => ways.choose(place),
        };
      }),
    );
  }

  get cards(): readonly RouteCard[] {
    return this.routes();
  }

  get heading(): string {
    return text.voyage.chart.heading({
      battle: battleOf(this.voyage) + 1,
      all: BATTLES,
      isLast: battleOf(this.voyage) + 1 >= BATTLES,
    });
  }

  override get note(): string | null {
    const { length } = this.voyage.legs;
    return !length ? text.voyage.chart.first : length > LAST_BATTLE ? text.voyage.chart.again : null;
  }
}
