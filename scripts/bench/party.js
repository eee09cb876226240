// How fair and how long each built-in party map is, over untimed rounds of four medium bots with one life.
import { playBotMatch } from '../../src/core/match/bot-match';
import { createRandom } from '../../src/core/random';
import { BUILT_IN_MAPS, SHORT_TURNS } from '../../src/game/modes/party/maps';

const ROUNDS = 2000;
const PLACES = [0, 1, 2, 3];
const FAIR = { least: 0.2, most: 0.3 };
const LONG_TURNS = 150;
const LEAST_SHORT_MAPS = 8;

async function playRounds(rules, random) {
  const seats = PLACES.map(() => ({ name: '', level: 'medium' }));
  const header = { rules, seats, starter: 0, lives: 1, party: { mode: 'elimination' } };
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const { turns, winner } = await playBotMatch(header, { random: () => random, dealsFleets: true });
    rounds.push({ turns, winner });
  }
  return rounds;
}

export async function measureParty() {
  const maps = [];
  for (const { id, rules, turns: listed } of BUILT_IN_MAPS) {
    const rounds = await playRounds(rules, createRandom(id, 'party bench'));
    const turns = rounds.reduce((sum, round) => sum + round.turns, 0) / ROUNDS;
    const shares = PLACES.map((place) => rounds.filter(({ winner }) => winner === place).length / ROUNDS);
    const isFair = shares.every((share) => share >= FAIR.least && share <= FAIR.most);
    const wins = shares.map((share) => (share * 100).toFixed(1)).join(' ');
    // The game marks long maps, and estimates a match, by the turns in assets/map-turns.json.
    const holds = isFair && turns <= LONG_TURNS && Math.round(turns) === listed;
    maps.push([id, { turns: +turns.toFixed(1), listed, 'wins % by place': wins, holds }]);
  }
  const short = maps.filter(([, { turns }]) => turns <= SHORT_TURNS).length;
  return [...maps, [`${short} short maps`, { holds: short >= LEAST_SHORT_MAPS }]];
}
