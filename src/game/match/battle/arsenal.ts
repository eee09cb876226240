// The arsenal: a captain's weapons, and the scan if they have one, as a menu to arm from.
// Also what an armed weapon would cover and give away, as pictures and in words.
import { at } from '../../../core/lists';
import { openSquares, weaponOf } from '../../../core/rules/aiming';
import { costOf, makesFlash } from '../../../core/rules/forces';
import { along } from '../../../core/rules/layout';
import type { CaptainView } from '../../../core/rules/view';
import { describeFlash, describeWeapon } from '../../../core/rules/weapon-text';
import { flashArea, MOST_FLASHES, rowOf, toMiddle, type Flash, type Weapon } from '../../../core/rules/weapons';
import { shipName, text, weaponName } from '../../../core/text';
import type { WeaponPreview } from '../../shell/board-picture';
import type { Feedback } from '../../shell/feedback';
import { Menu, type Entry } from '../../shell/menu';
import type { AimedWeapon } from './orders';

export interface ArsenalCard extends Entry {
  /** The ship that carries it. */
  readonly from: number | 'scan';
  readonly weapon: Weapon | 'scan';
  readonly cost: number;
  readonly state: keyof typeof text.arsenal.states;
  readonly does: string;
  /** What it would give away, or why it cannot be fired. */
  readonly catch: string;
}

const flashesOf = ({ sea }: CaptainView, from: number) => sea.flashes.find(({ ship }) => ship === from)?.count ?? 0;

/** What the next flash of a ship would tell. `null` if it has told all, or its captain cannot see it themselves. */
export function comingFlash(own: CaptainView, from: number): Flash | null {
  const [{ berth, sunk }, count] = [at(own.sea.ships, from), flashesOf(own, from) + 1];
  if (!berth || count > MOST_FLASHES || !makesFlash(own.forces, sunk)) return null;
  const middle = along(berth, toMiddle(at(own.forces.fleet, from).length));
  return { ship: from, count, area: flashArea(middle, count, own.forces.sea) };
}

export function describeGiveaway(own: CaptainView, from: number): string {
  const [ship, flash] = [shipName(at(own.forces.fleet, from)), comingFlash(own, from)];
  const unseen = text.flash.blind[flashesOf(own, from)];
  if (!makesFlash(own.forces, at(own.sea.ships, from).sunk)) return text.flash.none;
  if (flash) return text.flash.willTell({ ship, where: describeFlash(flash) });
  return unseen ? text.flash.willTellBlind({ ship, what: unseen }) : text.flash.nothingLeft({ ship });
}

export function previewOf(aimed: Omit<AimedWeapon, 'from'>, { sea, forces }: CaptainView): WeaponPreview {
  const row = rowOf(aimed.weapon);
  return { cells: openSquares(row, aimed, sea.marks, forces.sea), effect: row.effect, heading: aimed.heading };
}

function cardsOf(own: CaptainView): ArsenalCard[] {
  const weapons = own.forces.fleet.flatMap((ship, from): ArsenalCard[] => {
    const { weapon } = ship;
    if (!weapon) return [];
    const [usable, cost] = [weaponOf(own, from), costOf(weapon, own.forces)];
    const state = usable.ok ? 'ready' : usable.code === 'too-few-charges' ? 'short' : 'sunk';
    const [does, snag] = [describeWeapon(weapon), usable.ok ? describeGiveaway(own, from) : usable.message];
    const detail = `${text.arsenal.detail({ ship: shipName(ship), cost, state: text.arsenal.states[state] })}. ${does}`;
    const label = weaponName(weapon);
    return [
      {
        id: `weapon-${from}`,
        label,
        detail: usable.ok ? `${detail} ${snag}` : detail,
        from,
        weapon,
        cost,
        state,
        does,
        catch: snag,
      },
    ];
  });
  const { scanDoes: does, scanCosts } = text.arsenal;
  const scan = { id: 'scan', label: text.battle.scan, detail: does, cost: 0, does, catch: scanCosts };
  return own.forces.moves.includes('scan')
    ? [...weapons, { ...scan, from: 'scan', weapon: 'scan', state: 'ready' }]
    : weapons;
}

export class Arsenal {
  readonly menu: Menu;

  /** `own` gives the captain as they stand now, since the game goes on while it is open. */
  constructor(
    private readonly own: () => CaptainView,
    private readonly arm: (from: ArsenalCard['from']) => void,
    feedback: Feedback,
  ) {
    this.menu = new Menu(() => this.cards, feedback, Infinity);
    const ready = this.cards.find(({ state }) => state === 'ready');
    if (ready) this.menu.select(ready.id);
  }

  get cards(): ArsenalCard[] {
    return cardsOf(this.own()).map((card) => ({ ...card, verb: text.arsenal.arm, choose: () => this.arm(card.from) }));
  }

  get current(): ArsenalCard {
    return at(this.cards, this.menu.index);
  }

  get charges(): number {
    return this.own().charges;
  }
}
