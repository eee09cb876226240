// The result of a voyage's battle: how it ended, its points, and what it did to the reserve.
import { at } from '../../../core/lists';
import type { GameRecord } from '../../../core/rules/record';
import type { View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import * as words from '../../../core/text/voyage';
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
  return {
    forfeit: !areBothAfloat ? null : isWon ? words.result.won[route.objective] : words.result.outOfTurns,
    honours: reserve < 0 ? [words.result.spent] : isWon ? [words.result.points(points.total)] : [],
    remarks: [
      isWon ? words.result.parts(points) : null,
      words.result.reserve(reserve, shipsLost, civiliansSunk, retreat, gained),
      isLogged ? words.result.logged(text.characters[route.rival], words.tells[route.rival].stated) : null,
    ],
  };
}

export function legResultScreen(leg: FoughtLeg, proceed: () => void, services: Services): WinnerScreen {
  const { voyage, record, view } = leg;
  const fairPlay = fairPlayOf(services, record);
  const plan: WinnerPlan = {
    ...describeLeg(leg),
    view,
    winner: view.winner ?? PLAYER,
    you: PLAYER,
    series: null,
    speed: services.settings.current.speed,
    medals: services.medals.newsOf(partId(record, voyage.legs.length)),
    // The points and the reserve take the place of the coach's two shots.
    findHighlights: null,
    badges: fairPlay.badges,
    shortcuts: [...debrief(services, record, PLAYER).shortcuts, ...fairPlay.shortcuts],
    proceed,
    rematch: null,
  };
  return new WinnerScreen(plan, services);
}
