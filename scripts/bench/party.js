// How fair and how long each built-in party map is, over untimed rounds of four medium bots with one life.
import { chooseMove } from '../../src/core/ai/levels';
import { createRandom } from '../../src/core/random';
import { applyCommand } from '../../src/core/referee/referee';
import { createState } from '../../src/core/referee/state';
import { viewFor } from '../../src/core/referee/views';
import { unwrap } from '../../src/core/result';
import { randomLayout } from '../../src/core/rules/random-layout';
import { BUILT_IN_MAPS, SHORT_TURNS } from '../../src/game/modes/party/maps';

const ROUNDS = 2000;
const PLACES = [0, 1, 2, 3];
const FAIR = { least: 0.2, most: 0.3 };
const LONG_TURNS = 150;
const LEAST_SHORT_MAPS = 8;

/** Firing again after a hit is part of the same turn. */
function playRound(rules, random) {
  const seats = PLACES.map(() => ({ name: '', level: 'medium' }));
  const state = createState({ rules, seats, starter: 0, lives: 1, party: { mode: 'elimination' } });
  for (const seat of PLACES)
    unwrap(applyCommand(state, { kind: 'place', seat, layout: unwrap(randomLayout(rules, random)) }));
  let turns = 0;
  for (let last = null; state.phase !== 'over';) {
    if (state.turn !== last) turns++;
    last = state.turn;
    unwrap(applyCommand(state, chooseMove('medium', viewFor(state, last), last, random)));
  }
  return { turns, winner: state.winners[0] };
}

export function measureParty() {
  const maps = BUILT_IN_MAPS.map(({ id, rules, turns: listed }) => {
    const random = createRandom(id, 'party bench');
    const rounds = Array.from({ length: ROUNDS }, () => playRound(rules, random));
    const turns = rounds.reduce((sum, round) => sum + round.turns, 0) / ROUNDS;
    const shares = PLACES.map((place) => rounds.filter(({ winner }) => winner === place).length / ROUNDS);
    const isFair = shares.every((share) => share >= FAIR.least && share <= FAIR.most);
    const wins = shares.map((share) => (share * 100).toFixed(1)).join(' ');
    // The game marks long maps, and estimates a match, by the turns in assets/map-turns.json.
    const holds = isFair && turns <= LONG_TURNS && Math.round(turns) === listed;
    return [id, { turns: +turns.toFixed(1), listed, 'wins % by place': wins, holds }];
  });
  const short = maps.filter(([, { turns }]) => turns <= SHORT_TURNS).length;
  return [...maps, [`${short} short maps`, { holds: short >= LEAST_SHORT_MAPS }]];
}
