// A computer level that sails voyages in a player's place, for `nightfleet voyage` and the benchmark. It knows no tells.
import { densityOf } from '../ai/density';
import { readEvidence } from '../ai/evidence';
import { best } from '../ai/hard';
import { decide, situationOf } from '../ai/levels';
import { salvoOf, type Situation } from '../ai/strategy';
import { at, leaders } from '../lists';
import { playBotMatch } from '../match/bot-match';
import { replayView } from '../match/replay';
import { thinkHere } from '../match/thinking';
import { below, createRandom, pick, type Random } from '../random';
import { unwrap } from '../result';
import type { Command, Level } from '../rules/commands';
import { coordAt } from '../rules/coordinates';
import type { ObjectiveKind } from '../rules/fittings';
import type { Move } from '../rules/moves';
import { randomLayout } from '../rules/random-layout';
import { rulesAt } from '../rules/record';
import type { ShipClass } from '../rules/rule-set';
import type { View } from '../rules/view';
import { battleHeader, PLAYER, RIVAL } from './battle';
import type { Choice } from './log';
import type { RefitId } from './refits';
import { rivalMeans } from './rival';
import type { Route } from './routes';
import { afterBattle, choose, isOver, refitsOnOffer, routesOf, type Voyage } from './voyage';

export const CHOOSERS = ['random', 'best'] as const;
export type Chooser = (typeof CHOOSERS)[number];

/** Best first, by the benchmark's figures. */
const REFIT_RANKING: readonly RefitId[] = [
  'vengeance',
  'last-stand',
  'tracer',
  'quick-loader',
  'press-on',
  'heavy-guns',
  'reinforcements',
  'broadside',
  'star-shell',
  'frogman',
  'spy',
  'flashless',
  'salvage',
  'escort',
  'powder',
  'jammer',
  'hydrophone',
  'plunder',
  'gunsmith',
  'spotter',
  'shore-battery',
];
const OBJECTIVE_RANKING: readonly ObjectiveKind[] = ['flagship', 'raid', 'fleet', 'convoy', 'hold-out'];

/** Fires where the ships that matter most likely lie, and a civilian least. */
function aimFor(worthOf: (ship: ShipClass) => number, situation: Situation, random: Random): Move {
  const { rules } = situation;
  return salvoOf(situation, (sea) => {
    const evidence = readEvidence(sea, rules);
    const scores = new Float64Array(sea.marks.length);
    for (const suspect of evidence.suspects) {
      const { weights, total } = densityOf(suspect, evidence, rules.sea);
      const share = total && (worthOf(suspect.type) * suspect.count) / total;
      weights.forEach((weight, square) => (scores[square] = at(scores, square) + weight * share));
    }
    return coordAt(best(scores, sea.marks, random), rules.sea);
  });
}

/** Hard and the Admiral read the objective. The lower levels just fire. */
function sailorsMove(level: Level, view: View, random: Random): Command {
  const situation = situationOf(view, PLAYER, RIVAL);
  const move = decide(level, situation, at(view.captains, PLAYER), random);
  const { fleet } = situation.rules;
  const quarry = view.objective?.sink?.ships.map((ship) => at(fleet, ship)) ?? fleet;
  const isChoosy = quarry.length < fleet.length && move.kind === 'fire' && (level === 'hard' || level === 'admiral');
  const worthOf = (ship: ShipClass) => (quarry.includes(ship) ? 1 : ship.civilian ? -1 : 0);
  return { ...(isChoosy ? aimFor(worthOf, situation, random) : move), seat: PLAYER, target: RIVAL };
}

/** Its fleet is dealt at random. */
export async function sailBattle(voyage: Voyage, route: Route, level: Level): Promise<Voyage> {
  const usual = battleHeader(voyage, route, 'voyage', '');
  const header = { ...usual, seats: usual.seats.with(PLAYER, { ...at(usual.seats, PLAYER), level }) };
  const random = createRandom(voyage.log.seed, `sailor ${voyage.legs.length}`);
  const own = {
    deploy: () => unwrap(randomLayout(rulesAt(header, PLAYER), random)),
    move: (view: View) => sailorsMove(level, view, random),
  };
  const rival = rivalMeans(voyage, route, header, thinkHere);
  const { record } = await playBotMatch(header, {
    random: () => random,
    meansFor: (_, seat) => (seat === PLAYER ? own : rival),
  });
  return afterBattle(voyage, route, record, unwrap(replayView(record, 'revealed')));
}

function choiceOf(voyage: Voyage, chooser: Chooser, random: Random): Choice {
  const first = <T>(options: readonly T[], rankOf: (option: T) => number) =>
    chooser === 'best'
      ? pick(
          leaders(options, (option) => [-rankOf(option)]),
          random,
        )
      : below(options.length, random);
  if (voyage.phase === 'refit') {
    const offers = refitsOnOffer(voyage);
    return {
      kind: 'refit',
      refit: at(
        offers,
        first(offers, (id) => REFIT_RANKING.indexOf(id)),
      ),
    };
  }
  return {
    kind: 'route',
    route: first(
      routesOf(voyage),
      ({ objective, isHard }) => OBJECTIVE_RANKING.indexOf(objective) + Number(isHard) / 2,
    ),
  };
}

/** Sails on to either end. */
export async function sail(start: Voyage, level: Level, chooser: Chooser): Promise<Voyage> {
  const random = createRandom(start.log.seed, 'choices');
  let voyage = start;
  while (!isOver(voyage))
    voyage = voyage.route
      ? await sailBattle(voyage, voyage.route, level)
      : unwrap(choose(voyage, choiceOf(voyage, chooser, random)));
  return voyage;
}
