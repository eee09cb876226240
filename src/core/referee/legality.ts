// Legality: whether a command may be carried out now.
// Takes the state and a command, and changes neither; gives a yes or the reason why not.
import { done, refuse, type Result } from '../result';
import { checkAim, checkKind, checkWeapon, checkWeaponAim, shotsPerTurn } from '../rules/aiming';
import { isAttack, type Attack, type Command } from '../rules/commands';
import { makeCoord, sameCoord } from '../rules/coordinates';
import { checkLayout } from '../rules/layout';
import { aimsOf, kindOf, MOVES, plainAimsOf } from '../rules/moves';
import { isAfloat, isOwedFleet, type GameState, type SeatState } from './state';

function checkAttack(state: GameState, own: SeatState, attack: Attack): Result {
  if (state.phase !== 'battle') return refuse('still-placing');
  if (state.turn !== attack.seat) return refuse('not-your-turn');
  const target = state.seats[attack.target];
  if (!target || target === own || !isAfloat(target)) return refuse('not-a-rival');
  const isAllowed = checkKind(own.forces, kindOf(attack));
  if (!isAllowed.ok) return isAllowed;

  if (attack.kind === 'weapon') {
    const weapon = checkWeapon(own, attack.from, own.board.ships[attack.from]?.isSunk ?? true);
    const aimed = weapon.ok ? checkWeaponAim(weapon.value, attack, target.board, target.forces.sea) : weapon;
    if (!aimed.ok) return aimed;
  }

  const [row, aims] = [MOVES[kindOf(attack)], plainAimsOf(attack)];
  const due = row.followsShotRule ? shotsPerTurn(own.board.rules, own.board.shipsAfloat, target.board.openCells) : 1;
  if (aimsOf(attack).length !== due) return refuse('wrong-shot-count', due, aimsOf(attack).length);
  for (const [index, aim] of aims.entries()) {
    const checked = checkAim(row, aim, target.board, target.forces.sea);
    if (!checked.ok) return checked;
    if (aims.findIndex((other) => sameCoord(other, aim)) < index) return refuse('twice-in-salvo', makeCoord(aim));
  }
  return done;
}

/** A refusal depends on public knowledge alone, so trying a move can never reveal a secret. */
export function checkCommand(state: GameState, command: Command): Result {
  const seat = state.seats[command.seat];
  if (!seat) return refuse('no-such-seat');
  if (state.phase === 'over') return refuse('game-over');
  if (isAttack(command)) return checkAttack(state, seat, command);

  switch (command.kind) {
    case 'hint':
    case 'seat-change':
      return done;
    case 'bell':
      return state.party && !state.isLastLap ? done : refuse('no-bell-due');
    case 'resign':
      return seat.lives > 0 ? done : refuse('already-out');
    case 'place':
      if (state.phase !== 'placing' || !isOwedFleet(seat)) return refuse('already-placed');
      return checkLayout(seat.board.rules, command.layout);
    case 'redeal':
      if (state.phase !== 'dealing' || !isOwedFleet(seat)) return refuse('no-redeal-due');
      return checkLayout(seat.board.rules, command.layout);
  }
}
