// Fleet menu: the editor's list of ships, one ship's own menu, and a fleet from a quantity and sizes.
// Takes the draft; gives menus that change its fleet.
import { at } from '../../../core/lists';
import { refuse } from '../../../core/result';
import { describeFleet, parseSizes, parseWholeNumber } from '../../../core/rules/fleet-text';
import { shipClass, usualShipId } from '../../../core/rules/naming';
import { LIMITS, type ShipClass } from '../../../core/rules/rule-set';
import { WEAPON_IDS } from '../../../core/rules/weapons';
import { shipName, text, weaponName } from '../../../core/text';
import { choices, toggle, type Entry } from '../../shell/menu';
import { ask } from '../../shell/question';
import type { Draft } from './draft';

const NEW_SHIP_LENGTH = 2;
/** Room for fifty sizes, each with a comma and a space. */
const SIZES_LIMIT = 300;
const SHIPS_NAMED = 2;

/** A map's own weapons are made in its file. Here they can be given to any ship. */
function weaponChoices(draft: Draft, number: number) {
  const { weapon: present, ...unarmed } = at(draft.rules.fleet, number);
  const inUse = [...draft.from.rules.fleet, ...draft.rules.fleet].flatMap(({ weapon }) => weapon ?? []);
  const known = new Map([null, ...WEAPON_IDS, ...inUse].map((weapon) => [JSON.stringify(weapon), weapon]));
  return choices(
    [...known.values()],
    known.get(JSON.stringify(present)) ?? null,
    (weapon) => (weapon ? weaponName(weapon) : text.editor.none),
    (weapon) => draft.change({ fleet: draft.rules.fleet.with(number, { ...unarmed, ...(weapon && { weapon }) }) }),
  );
}

function openShip(draft: Draft, number: number): void {
  const { navigator, feedback } = draft.services;
  const set = (change: Partial<ShipClass>) =>
    draft.change({ fleet: draft.rules.fleet.with(number, { ...at(draft.rules.fleet, number), ...change }) });
  const remove = () => {
    if (draft.rules.fleet.length === 1) return feedback.refuse(refuse('last-ship').message);
    navigator.pop();
    draft.change({ fleet: draft.rules.fleet.toSpliced(number, 1) });
  };

  draft.openMenu(
    () => text.editor.ship,
    () => {
      const ship = at(draft.rules.fleet, number);
      // A ship that was never named by hand is renamed as it grows.
      const { civilian, stealth, weapon } = ship;
      const remake = (name: string, length: number) =>
        draft.change({
          fleet: draft.rules.fleet.with(
            number,
            shipClass(name, length, { civilian, stealth, ...(weapon && { weapon }) }),
          ),
        });
      const resize = (length: number) =>
        !ship.name && ship.id === usualShipId(ship.length) ? remake('', length) : set({ length });
      return [
        draft.words(
          'name',
          () => text.editor.name,
          shipName(ship),
          LIMITS.shipName,
          (name) => name === shipName(ship) || remake(name, ship.length),
        ),
        draft.number('length', () => text.editor.length, ship.length, { least: 1, most: LIMITS.side.most }, resize),
        { id: 'civilian', label: text.editor.civilian, ...toggle(civilian, (on) => set({ civilian: on })) },
        { id: 'stealth', label: text.editor.stealth, ...toggle(stealth, (on) => set({ stealth: on })) },
        { id: 'weapon', label: text.editor.weapon, ...weaponChoices(draft, number) },
        { id: 'remove', label: text.editor.removeShip, choose: remove },
      ];
    },
  );
}

function askForSizes(draft: Draft): void {
  const askSizes = (quantity: number) =>
    draft.ask(
      () => ({ heading: text.editor.sizes({ count: quantity }), note: text.editor.sizesExample, limit: SIZES_LIMIT }),
      (typed) => parseSizes(typed, quantity),
      (fleet) => draft.change({ fleet }),
    );
  draft.ask(
    () => ({ heading: text.editor.quantity, note: text.editor.range({ least: 1, most: LIMITS.ships }), limit: 6 }),
    (typed) => parseWholeNumber(typed, 1, LIMITS.ships),
    askSizes,
  );
}

/** Ships that were given a name or a trait in this draft would be lost, so it asks first. */
function replaceFleet(draft: Draft): void {
  const line = (ship: ShipClass) => describeFleet([ship]);
  const elsewhere = new Set(draft.from.rules.fleet.map(line));
  const isOwnWork = (ship: ShipClass) => !elsewhere.has(line(ship)) && line(ship) !== line(shipClass('', ship.length));
  const own = draft.rules.fleet.filter(isOwnWork);
  if (!own.length) return askForSizes(draft);
  ask(draft.services, () => ({
    heading: text.editor.replaceQuestion,
    consequence: text.editor.replaceConsequence({ ships: describeFleet(own, SHIPS_NAMED) }),
    yes: text.editor.replace,
    act: () => askForSizes(draft),
  }));
}

export function openFleet(draft: Draft): void {
  const add = () => {
    const { fleet } = draft.rules;
    if (fleet.length === LIMITS.ships)
      return draft.services.feedback.refuse(refuse('too-many-ships', LIMITS.ships).message);
    draft.change({ fleet: [...fleet, shipClass('', NEW_SHIP_LENGTH)] });
    openShip(draft, fleet.length);
  };
  draft.openMenu(
    () => text.editor.fleet,
    (): Entry[] => [
      { id: 'add', label: text.editor.addShip, choose: add },
      { id: 'sizes', label: text.editor.fromSizes, choose: () => replaceFleet(draft) },
      ...draft.rules.fleet.map((ship, number) => ({
        id: `ship-${number}`,
        label: describeFleet([ship]),
        choose: () => openShip(draft, number),
      })),
    ],
  );
}
