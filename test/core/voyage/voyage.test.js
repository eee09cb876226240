// The rules of a voyage: its seas, routes, objectives, refits, ranks and tells.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import seas from '../../../assets/voyage/seas.json';
import { hullOf } from '../../../src/core/ai/berths';
import { readJsonFile } from '../../../src/core/files/json-file';
import { range } from '../../../src/core/lists';
import { makeRecordFile, readRecord } from '../../../src/core/match/record-file';
import { createRandom } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { CHARACTERS } from '../../../src/core/rules/characters';
import { OBJECTIVES } from '../../../src/core/rules/fittings';
import { checkLayout } from '../../../src/core/rules/layout';
import { rulesAt } from '../../../src/core/rules/record';
import { HeaderSchema } from '../../../src/core/rules/record-format';
import { text } from '../../../src/core/text';
import { battleHeader } from '../../../src/core/voyage/battle';
import { pointsFor } from '../../../src/core/voyage/points';
import { REFIT_IDS, REFITS, RIVALS_REFITS } from '../../../src/core/voyage/refits';
import { BATTLES, LAST_BATTLE, routesTo } from '../../../src/core/voyage/routes';
import { sail } from '../../../src/core/voyage/sailor';
import { SEAS_BY_BATTLE } from '../../../src/core/voyage/seas';
import { hideFleet, RIVALS, TELLS } from '../../../src/core/voyage/tells';
import { choose, refitsOnOffer, routesOf, setSail, withRefit } from '../../../src/core/voyage/voyage';

const terms = (seed, changes) => ({ seed: String(seed), isSeeded: true, rank: 1, captain: 'inky', ...changes });
const headerOn = (route, voyage = setSail(terms(1))) =>
  battleHeader(voyage, { battle: 3, isHard: false, sea: 'whale-road', objective: 'fleet', ...route }, 'id', '');

/** Every route that is shown, when the calmer one is always taken. */
function chartOf(voyageTerms) {
  const sailed = [];
  return range(BATTLES).flatMap((battle) => {
    const routes = routesTo(battle, voyageTerms, sailed);
    sailed.push(routes[0]);
    return routes;
  });
}

describe('the chart', () => {
  const charts = range(60).map((seed) => chartOf(terms(seed)));

  it('differs from seed to seed, and has two unlike routes before each battle but the last', () => {
    expect(new Set(charts.map((chart) => JSON.stringify(chart))).size).toBe(charts.length);
    for (const chart of charts) {
      expect(chart.at(-1)).toMatchObject({ battle: LAST_BATTLE, rival: 'tusk' });
      for (const battle of range(LAST_BATTLE)) {
        const [calm, hard] = chart.filter((route) => route.battle === battle);
        expect([calm.rival === hard.rival, calm.sea === hard.sea, calm.prize.points < hard.prize.points]).toEqual([
          false,
          false,
          true,
        ]);
      }
    }
  });

  it('uses all five objectives and at least twelve seas, of six to nine squares a side', () => {
    const used = (part) => [...new Set(charts.flat().map((route) => route[part]))].sort();
    expect([used('objective'), used('sea')]).toEqual([OBJECTIVES.toSorted(), Object.keys(seas).sort()]);
    const sides = Object.values(seas).flatMap((rows) => [rows.length, ...rows.map((row) => row.length)]);
    expect([used('sea').length >= 12, Math.min(...sides), Math.max(...sides)]).toEqual([true, 6, 9]);
  });

  it('takes only a choice that is on offer', () => {
    const start = setSail(terms(1));
    for (const choice of [{ kind: 'refit', refit: 'spy' }, { kind: 'continue' }])
      expect(choose(start, choice).code).toBe('not-on-offer');
    expect(choose(unwrap(choose(start, { kind: 'route', route: 0 })), { kind: 'route', route: 1 }).code).toBe(
      'not-on-offer',
    );
  });
});

it('every rival can hide every fleet legally on every sea that it may be met on', () => {
  const random = createRandom('fleets');
  for (const battle of range(LAST_BATTLE))
    for (const sea of SEAS_BY_BATTLE[battle])
      for (const objective of battle ? OBJECTIVES : ['fleet'])
        for (const rival of RIVALS) {
          const header = headerOn({ battle, sea, objective, rival, isHard: random() < 0.5 });
          const { forces } = header.seats[1];
          const layout = hideFleet(TELLS[rival], forces, random() < 0.5, random);
          expect(checkLayout(rulesAt(header, 1), layout).ok).toBe(true);
          for (const { ship, area } of forces.fittings.lanes ?? [])
            expect(layout[ship]).toMatchObject({ y: area.top, vertical: false });
        }
});

it.each(RIVALS.filter((rival) => TELLS[rival].hides))(
  '%s’s tell is a strong leaning, and never a certainty',
  (rival) => {
    const { forces } = headerOn({ rival, battle: 1 }).seats[1];
    const random = createRandom(rival);
    const holds = range(300).filter(() => {
      const hulls = hideFleet(TELLS[rival], forces, true, random).map((berth, ship) =>
        hullOf(berth, forces.fleet[ship].length, forces.sea),
      );
      return hulls.every((hull, ship) =>
        TELLS[rival].hides(hull, { sea: forces.sea, placed: hulls.slice(0, ship), openedLeft: true }),
      );
    });
    expect(holds.length).toBeGreaterThan(255);
    expect(holds.length).toBeLessThan(295);
  },
);

describe('refits', () => {
  it('are at least eighteen, each with words, and no two differ only by a number', () => {
    const shapes = REFIT_IDS.map((id) => JSON.stringify(REFITS[id]).replace(/-?\d+/g, '#'));
    expect(new Set(shapes).size).toBe(REFIT_IDS.length);
    expect(REFIT_IDS.length).toBeGreaterThanOrEqual(18);
    expect(Object.keys(text.voyage.refits).sort()).toEqual(REFIT_IDS.toSorted());
  });

  it('are not offered twice, or where they could do nothing', () => {
    const offered = (change) => new Set(range(80).flatMap((seed) => refitsOnOffer(change(setSail(terms(seed))))));
    const armed = (weapon) => (voyage) => ({ ...voyage, fleet: voyage.fleet.map((ship) => ({ ...ship, weapon })) });
    expect(offered((voyage) => voyage).size).toBe(REFIT_IDS.length);
    expect(offered((voyage) => withRefit(voyage, 'spy'))).not.toContain('spy');
    expect(offered(armed(undefined))).not.toContain('gunsmith');
    expect(offered(armed('flare'))).not.toContain('heavy-guns');
    expect(offered((voyage) => ({ ...voyage, legs: range(LAST_BATTLE) }))).not.toContain('salvage');
  });
});

it('each rank adds its rule to the last', () => {
  const rules = range(4).map((step) => {
    const voyage = setSail(terms(1, { rank: step + 1 }));
    const { perks } = headerOn({ ...routesOf(voyage)[0], rival: 'pip' }, voyage).seats[1].forces.fittings;
    return [perks.some(({ gives }) => gives === 'charges'), perks.some(({ id }) => id in REFITS), voyage.reserve];
  });
  expect(rules).toEqual([
    [false, false, 12],
    [true, false, 12],
    [true, true, 12],
    [true, true, 9],
  ]);
});

it('every battle, with every refit aboard, is stored and exported as it is', () => {
  for (const [place, rival] of RIVALS.entries())
    for (const objective of OBJECTIVES) {
      const voyage = REFIT_IDS.reduce(
        withRefit,
        setSail(terms(1, { rank: 5, captain: CHARACTERS.find((other) => other !== rival) })),
      );
      const header = headerOn({ rival, objective, rivalsRefit: RIVALS_REFITS[place] }, voyage);
      expect(v.parse(HeaderSchema, JSON.parse(JSON.stringify(header)))).toEqual(header);
      const imported = unwrap(readJsonFile(Buffer.from(makeRecordFile({ header, entries: [] })), readRecord)).header;
      expect([imported.objective, imported.seats.map(({ forces }) => forces.fittings)]).toEqual([
        header.objective,
        header.seats.map(({ forces }) => forces.fittings),
      ]);
    }
});

it('points never grow with the turns, and a loss has none', () => {
  const [route] = routesOf(setSail(terms(1)));
  const totals = range(40).map((turns) => pointsFor(route, 1, { turns, kept: 1, reserve: 0 }).total);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  expect([totals[0] > totals[39], pointsFor(route, 1, null).total]).toEqual([true, 0]);
});

it.each(CHARACTERS)(
  '%s sails to either end, never against themselves, and the same way for the same seed',
  async (captain) => {
    const run = () => sail(setSail(terms(captain, { captain, rank: 3 })), 'medium', 'random');
    const { phase, legs, reserve } = await run();
    expect(phase === 'won' ? legs.at(-1).isWon : reserve < 0).toBe(true);
    expect(legs.map(({ route }) => route.rival)).not.toContain(captain);
    expect((await run()).legs).toEqual(legs);
  },
);
