// How a voyage's rival plays. Like any level it has only its own view; the seed fixes its luck, so a reload changes nothing.
import { learnHabits } from '../ai/habits';
import { decide, deployFleet, situationOf } from '../ai/levels';
import { salvoOf, type Situation } from '../ai/strategy';
import type { Gunner } from '../ai/weapon-use';
import { at, leaders } from '../lists';
import type { BotMeans } from '../match/bot';
import type { Think } from '../match/thinking';
import { createRandom, pick, type Random } from '../random';
import { cellsMarked, checkWeaponAim, weaponOf } from '../rules/aiming';
import type { Level } from '../rules/commands';
import { allCells } from '../rules/coordinates';
import { plainAimsOf, type Move, type WeaponAim } from '../rules/moves';
import { rulesAt, type Header } from '../rules/record';
import type { View } from '../rules/view';
import { levelOn, PLAYER, RIVAL, tellOn } from './battle';
import type { Route } from './routes';
import { seaWith } from './seas';
import { hideFleet, LEANING, type Tell } from './tells';
import type { Voyage } from './voyage';

/** By battle, the share of turns on which a rival forgets their hits and hunts on: on the calmer route, and on the harder. */
const SLIPS: readonly (readonly [number, number])[] = [
  [0.7, 0.45],
  [0.25, 0.1],
  [0.2, 0.05],
  [0.1, 0],
  [0.05, 0],
  [0, 0],
];

/** By the tell's order, on the squares of a chessboard first. With no such tell, anywhere. */
function hunt({ hunts }: Tell, situation: Situation, random: Random): Move {
  const { sea } = situation.rules;
  return salvoOf(situation, ({ marks }) => {
    const open = cellsMarked('unknown', marks, sea);
    if (!hunts || random() > LEANING) return pick(open, random);
    return at(
      open,
      pick(
        leaders(open, (cell) => [(cell.x + cell.y) % 2, -hunts(cell, sea)]),
        random,
      ),
    );
  });
}

/** A weapon fired for the joy of it: anywhere that it may be, from the ships in turn, the shortest first. */
function fireworkOf({ sea, rules }: Situation, gunner: Gunner, random: Random): WeaponAim | null {
  const guns = gunner.forces.fleet.flatMap(({ length }, from) => {
    const [weapon, flash] = [weaponOf(gunner, from), gunner.sea.flashes.find(({ ship }) => ship === from)];
    return weapon.ok ? [{ from, weapon: weapon.value, rank: [-(flash?.count ?? 0), -length] }] : [];
  });
  const gun = guns[leaders(guns, ({ rank }) => rank)[0] ?? -1];
  if (!gun) return null;
  const aims = allCells(rules.sea).map((cell): WeaponAim => ({ from: gun.from, cell, heading: 'right' }));
  const legal = aims.filter((aim) => checkWeaponAim(gun.weapon, aim, sea, rules.sea).ok);
  return legal.length ? pick(legal, random) : null;
}

export function rivalsMove(
  level: Level,
  tell: Tell,
  slips: number,
  situation: Situation,
  gunner: Gunner,
  random: Random,
): Move {
  const [isEager, isSlip] = [tell.isTriggerHappy && random() < LEANING, random() < slips];
  const move = decide(level, situation, gunner, random, tell.isTriggerHappy || isSlip ? 'never' : undefined);
  const isHunting = tell.hunts && !situation.sea.marks.includes('hit');
  const usual = move.kind !== 'weapon' && (isSlip || isHunting) ? hunt(tell, situation, random) : move;
  const firework = isEager && fireworkOf(situation, gunner, random);
  return firework ? { kind: 'weapon', ...firework, cells: plainAimsOf(usual).slice(1) } : usual;
}

/** The Admiral knows the player's fleets of this voyage, and no others. */
export function rivalMeans({ log, legs }: Voyage, route: Route, header: Header, think: Think): BotMeans {
  const [level, tell] = [levelOn(route), tellOn(route)];
  const randomFor = (use: string) => createRandom(log.seed, `battle ${legs.length} ${use}`);
  const luckIn = (view: View) => randomFor(`move ${at(view.captains, RIVAL).missiles}`);
  if (level === 'admiral') {
    const seen = legs.map(({ route: { sea }, fleet, layout }) => ({
      rules: { sea: seaWith(sea), fleet, shipsMayTouch: true },
      layout,
    }));
    const habits = learnHabits(seen, rulesAt(header, PLAYER));
    return {
      deploy: () => deployFleet(level, rulesAt(header, RIVAL), randomFor('fleet')),
      move: (view) => think('move', { view, seat: RIVAL, seed: luckIn(view)(), habits, weaponUse: undefined }),
    };
  }
  // Fireworks waste enough turns as it is.
  const slips = tell.isTriggerHappy ? 0 : at(at(SLIPS, route.battle), Number(route.isHard));
  const { forces } = at(header.seats, RIVAL);
  return {
    deploy: forces && (() => hideFleet(tell, forces, legs.at(-1)?.openedLeft ?? true, randomFor('fleet'))),
    move: (view) => ({
      ...rivalsMove(level, tell, slips, situationOf(view, RIVAL, PLAYER), at(view.captains, RIVAL), luckIn(view)),
      seat: RIVAL,
      target: PLAYER,
    }),
  };
}
