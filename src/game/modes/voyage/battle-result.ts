// The result of a voyage's battle: how it ended, its points, and what it did to the reserve.
import { at } from '../../../core/lists';
import type { GameRecord } from '../../../core/rules/record';
import type { View } from '../../../core/rules/view';
import { inRow, listed, perLanguage, sentence, text } from '../../../core/text';
import { PLAYER } from '../../../core/voyage/battle';
import { LAST_BATTLE } from '../../../core/voyage/routes';
import { RETREAT, type Voyage } from '../../../core/voyage/voyage';
import { partId } from '../../career/logbook';
import type { Services } from '../../career/services';
import { WinnerScreen, type WinnerPlan } from '../../match/splash/winner';
import { debrief } from '../../results/debrief';
import { fairPlayOf } from '../../results/fair-play';

interface FoughtLeg {
  /** It has the battle as its last leg. */
  readonly voyage: Voyage;
  readonly record: GameRecord;
  readonly view: View;
  /** Its rival was not in the logbook before. */
  readonly isNewTell: boolean;
}

function describeLeg({
  voyage: { legs, reserve },
  view,
  isNewTell,
}: FoughtLeg): Pick<WinnerPlan, 'forfeit' | 'honours' | 'remarks'> {
  const { route, isWon, points, shipsLost, civiliansSunk, reserveChange } = at(legs, legs.length - 1);
  const retreat = isWon ? 0 : RETREAT;
  const gained = reserveChange + shipsLost + civiliansSunk + retreat;
  const areBothAfloat = view.captains.every(({ sea }) => sea.ships.some(({ sunk }) => !sunk));
  const isLogged = isWon && isNewTell && route.battle !== LAST_BATTLE;
  const { parts, causes: why } = text.voyage.result;
  const earned = (['prize', 'speed', 'ships', 'reserve'] as const).flatMap((part) =>
    points[part] ? parts[part]({ points: points[part] }) : [],
  );
  const counts = { lost: shipsLost, civilians: civiliansSunk, retreat, gained };
  const causes = (['lost', 'civilians', 'retreat', 'gained'] as const).flatMap((cause) =>
    counts[cause] ? why[cause]({ count: counts[cause] }) : [],
  );
  return {
    forfeit: !areBothAfloat
      ? null
      : isWon && route.objective !== 'fleet'
        ? text.voyage.result.won[route.objective]
        : text.voyage.result.outOfTurns,
    honours:
      reserve < 0 ? [text.voyage.result.spent] : isWon ? [text.voyage.result.points({ total: points.total })] : [],
    remarks: [
      isWon ? sentence(listed(earned)) : null,
      text.voyage.result.reserve({ count: Math.abs(reserve), isShort: reserve < 0, causes: inRow(causes) }),
      isLogged
        ? text.voyage.result.logged({
            rival: text.characters[route.rival],
            tell: text.voyage.tells[route.rival].stated,
          })
        : null,
    ],
  };
}

export function legResultScreen(leg: FoughtLeg, proceed: () => void, services: Services): WinnerScreen {
  const { voyage, record, view } = leg;
  const fairPlay = perLanguage(() => fairPlayOf(services, record));
  const plan = (): WinnerPlan => ({
    ...describeLeg(leg),
    view,
    winner: view.winner ?? PLAYER,
    you: PLAYER,
    series: null,
    speed: services.settings.current.speed,
    medals: services.medals.newsOf(partId(record, voyage.legs.length)),
    // The points and the reserve take the place of the coach's two shots.
    findHighlights: null,
    badges: fairPlay().badges,
    shortcuts: [...debrief(services, record, PLAYER).shortcuts, ...fairPlay().shortcuts],
    proceed,
    rematch: null,
  });
  return new WinnerScreen(plan, services);
}
