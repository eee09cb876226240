// What each tell of a voyage is worth to a player who knows it, and what each refit is worth.
import { mean, quantile, standardError } from '../../src/cli/statistics';
import { learnHabits } from '../../src/core/ai/habits';
import { decide, situationOf } from '../../src/core/ai/levels';
import { leaders, range, sum } from '../../src/core/lists';
import { sinkFleet } from '../../src/core/match/arena';
import { createRandom, pick } from '../../src/core/random';
import { applyCommand } from '../../src/core/referee/referee';
import { createState } from '../../src/core/referee/state';
import { viewFor } from '../../src/core/referee/views';
import { unwrap } from '../../src/core/result';
import { cellsOf } from '../../src/core/rules/layout';
import { randomLayout } from '../../src/core/rules/random-layout';
import { rulesAt } from '../../src/core/rules/record';
import { battleHeader, levelOn } from '../../src/core/voyage/battle';
import { ship } from '../../src/core/voyage/fleets';
import { REFIT_IDS, REFITS } from '../../src/core/voyage/refits';
import { rivalsMove } from '../../src/core/voyage/rival';
import { BATTLES, LAST_BATTLE } from '../../src/core/voyage/routes';
import { sailBattle } from '../../src/core/voyage/sailor';
import { SEAS_BY_BATTLE } from '../../src/core/voyage/seas';
import { hideFleet, RIVALS, TELLS } from '../../src/core/voyage/tells';
import { routesOf, setSail, withRefit } from '../../src/core/voyage/voyage';

const SEED = process.env.SEED ?? 'bench';
const times = (count) => range(Math.ceil(count * Number(process.env.SCALE ?? 1)));
const LEAST_WORTH = 0.15;
/** A player who knows a tell in hiding has seen so many fleets hidden by it. */
const LESSONS = 30;
/** One who knows a tell in shooting takes the best of so many layouts. */
const LAYOUTS_TRIED = 300;
const PLAYERS = 24;
const GAMES_PER_PLAYER = 25;

const fresh = (seed) => setSail({ seed, isSeeded: true, rank: 1, captain: 'inky' });
const unarmed = (rules) => ({ ...rules, fleet: rules.fleet.map(({ weapon: _weapon, ...ship }) => ship) });

function anyBattle(rival, random) {
  const battle = 1 + Math.floor(random() * (LAST_BATTLE - 1));
  const route = {
    battle,
    isHard: random() < 0.5,
    rival,
    sea: pick(SEAS_BY_BATTLE[battle], random),
    objective: 'fleet',
  };
  return { route, header: battleHeader(fresh(SEED), route, 'bench', '') };
}

/** Both sides move in turn until `hunter` has sunk everything, as if the other never hit. Gives the hunter's missiles. */
function missilesOf(hunter, header, layouts, moves) {
  const state = createState(header);
  layouts.forEach((layout, seat) => unwrap(applyCommand(state, { kind: 'place', seat, layout })));
  while (state.phase !== 'over') {
    const seat = moves[state.turn] ? state.turn : (state.turn = hunter);
    const view = viewFor(state, seat);
    const move = moves[seat](situationOf(view, seat, 1 - seat), view.captains[seat]);
    if (move) unwrap(applyCommand(state, { ...move, seat, target: 1 - seat }));
    else state.turn = hunter;
  }
  return state.winners[0] === hunter ? state.seats[hunter].missiles : null;
}

/** Each gives pairs: the missiles when the player does not know the tell, and when they do. */
const TRIALS = {
  hides(tell, { header }, random) {
    const [rules, { forces }] = [unarmed(rulesAt(header, 1)), header.seats[1]];
    const hide = () => hideFleet(tell, forces, true, random);
    const habits = learnHabits(
      range(LESSONS).map(() => ({ rules, layout: hide() })),
      rules,
    );
    const shots = (layout, known) => sinkFleet('admiral', rules, layout, random, undefined, known).missiles.length;
    return range(GAMES_PER_PLAYER)
      .map(hide)
      .map((layout) => [shots(layout), shots(layout, habits)]);
  },
  hunts(tell, { header, route }, random) {
    const rules = rulesAt(header, 0);
    const deal = () => unwrap(randomLayout(rules, random));
    const safety = (layout) =>
      sum(
        layout.map((berth, ship) =>
          Math.min(...cellsOf(berth, rules.fleet[ship].length).map((cell) => tell.hunts(cell, rules.sea))),
        ),
      );
    const safest = (layouts) => layouts[leaders(layouts, (layout) => [safety(layout)])[0]];
    const move = (situation, gunner) =>
      rivalsMove(levelOn(route), tell, 0, situation, { ...gunner, charges: 0 }, random);
    const shots = (layout) =>
      missilesOf(1, header, [layout, hideFleet({}, header.seats[1].forces, true, random)], [null, move]);
    return range(GAMES_PER_PLAYER).map(() => [shots(deal()), shots(safest(range(LAYOUTS_TRIED).map(deal)))]);
  },
  /** To know this one is to read the flashes. */
  isTriggerHappy(tell, { header: usual, route }, random) {
    // The player has more boats, so that next to no hunt is cut short by defeat.
    const own = usual.seats[0];
    const fleet = [...own.forces.fleet, ...range(4).map(() => ship('patrol-boat', 1))];
    const header = { ...usual, seats: usual.seats.with(0, { ...own, forces: { ...own.forces, fleet } }) };
    const rival = (situation, gunner) => rivalsMove(levelOn(route), tell, 1, situation, gunner, random);
    const player = (reads) => (situation, gunner) =>
      decide(
        'hard',
        reads ? situation : { ...situation, sea: { ...situation.sea, flashes: [] } },
        gunner,
        random,
        'never',
      );
    return range(GAMES_PER_PLAYER)
      .map(() => [0, 1].map((seat) => unwrap(randomLayout(rulesAt(header, seat), random))))
      .map((layouts) => [false, true].map((reads) => missilesOf(0, header, layouts, [player(reads), rival])))
      .filter((pair) => !pair.includes(null));
  },
};

function tells() {
  return RIVALS.map((rival) => {
    const [random, [kind]] = [createRandom(SEED, rival), Object.keys(TELLS[rival])];
    const pairs = times(PLAYERS).flatMap(() => TRIALS[kind](TELLS[rival], anyBattle(rival, random), random));
    const [blind, knowing] = [0, 1].map((way) => mean(pairs.map((pair) => pair[way])));
    const worth = Math.abs(knowing - blind) / blind;
    const isGain = kind === 'hunts' ? knowing > blind : knowing < blind;
    const error = standardError(pairs.map(([without, known]) => known - without)) / blind;
    const note = `${blind.toFixed(1)} shots unaware, ${knowing.toFixed(1)} knowing`;
    return [
      `Tell: ${rival}`,
      { figure: +worth.toFixed(3), '±': +error.toFixed(3), holds: isGain && worth >= LEAST_WORTH, note },
    ];
  });
}

/** What the reserve gains and loses when each battle is fought once, by Hard with this one refit from the second battle on. */
async function reserveLeft(run, refit) {
  const random = createRandom(SEED, `routes ${run}`);
  let voyage = fresh(`${SEED} ${run}`);
  for (const battle of range(BATTLES)) {
    if (battle === 1 && refit) voyage = withRefit(voyage, refit);
    voyage = await sailBattle(voyage, pick(routesOf(voyage), random), 'hard');
  }
  // The voyage's own figure stops at nothing once the Admiral is beaten.
  return sum(voyage.legs.map((leg) => leg.reserveChange)) + (REFITS[refit]?.reserve ?? 0);
}

async function refits() {
  const runs = times(500);
  const outcomes = async (refit) => {
    const left = [];
    for (const run of runs) left.push(await reserveLeft(run, refit));
    return left;
  };
  const without = await outcomes(null);
  const gains = [];
  for (const id of REFIT_IDS.filter((one) => process.env.REFITS?.split(',').includes(one) ?? true))
    gains.push([id, (await outcomes(id)).map((left, run) => left - without[run])]);
  const median = quantile(
    gains.map(([, gain]) => mean(gain)),
    0.5,
  );
  return gains
    .toSorted(([, a], [, b]) => mean(b) - mean(a))
    .map(([id, gain]) => {
      const [figure, error] = [mean(gain), standardError(gain)];
      const holds = figure > 2 * error && figure <= 3 * median;
      return [
        `Refit: ${id}`,
        {
          figure: +figure.toFixed(2),
          '±': +error.toFixed(2),
          holds,
          note: `${(figure / median).toFixed(2)}× the median`,
        },
      ];
    });
}

/** ONLY=tells or ONLY=refits runs one section. */
export async function measureVoyage() {
  const wants = (section) => process.env.ONLY?.split(',').includes(section) ?? true;
  return [...(wants('tells') ? tells() : []), ...(wants('refits') ? await refits() : [])];
}
