// How many layers of music a battle has come to, from the ships that everybody has seen go down.
import { at, sum } from '../../core/lists';
import { shipsAfloat, type View } from '../../core/rules/view';
import { BATTLE_MOODS, type Mood } from '../shell/screen';
import { isOnLastShip } from './timeline';

/** The first sinking adds a layer, and the top one waits until a single ship can end the game. */
export function battleMood(view: View): Mood {
  if (view.phase === 'over') return 'sea';
  const { captains } = view;
  const isDuel = captains.filter(({ afloat }) => afloat).length <= 2;
  if (isDuel && captains.some((_, seat) => isOnLastShip(view, seat))) return 'climax';
  const sunk = sum(captains.map(({ forces, sea }) => forces.fleet.length - shipsAfloat(forces, sea).length));
  const beforeLastShips = sum(captains.map(({ forces }) => Math.max(0, forces.fleet.length - 2)));
  const share = Math.min(1, sunk / Math.max(1, beforeLastShips));
  return at(BATTLE_MOODS, Math.ceil(share * (BATTLE_MOODS.length - 2)));
}
