// A command as a line of a record file, and back: `1 fires B3`, or with more than two captains `1 fires B3 on 3`.
// A weapon is `1 uses torpedo of ship 4 at A3 right`, followed in a salvo by `and B2 C5`.
import { loosely } from '../controls/control-names';
import { at } from '../lists';
import { normalized, tidyName } from '../names';
import { ok, refuse, type Result } from '../result';
import { CHARACTERS } from '../rules/characters';
import { isAttack, LEVELS, otherSeat, type Attack, type Command, type Pledge, type Seat } from '../rules/commands';
import { makeCoord, parseCoord, parseCoords, type Size } from '../rules/coordinates';
import { makeLayout, parseLayout } from '../rules/layout-text';
import { HEADINGS, moveAt, MOVES, plainAimsOf, type Move, type WeaponAim } from '../rules/moves';
import { rulesAt, type Header } from '../rules/record';
import type { RuleSet, ShipClass } from '../rules/rule-set';
import type { Weapon } from '../rules/weapons';

/** What a file says once for a captain, and a record says in each of their commands. */
export interface MoveExtras {
  readonly pledge: Pledge | undefined;
  readonly remembered: number | undefined;
}

/** Every kind has a verb, so no export can leave a command out. */
const VERBS: Record<Command['kind'], string> = {
  place: 'places',
  redeal: 'is dealt',
  fire: 'fires',
  scan: 'scans',
  weapon: 'uses',
  'time-out': 'times out',
  resign: 'resigns',
  hint: 'takes a hint',
  bell: 'hears the bell',
  'seat-change': 'becomes',
};
const KINDS = Object.keys(VERBS) as Command['kind'][];
/** A verb may be typed without its s. */
const verbPattern = (kind: Command['kind']) => `(${VERBS[kind].replace(/^(\w{3,})s\b/, '$1s?')})`;
const LINE = new RegExp(`^ ?([1-4])[ :.]*(?:${KINDS.map(verbPattern).join('|')})\\b ?(?:at\\b)?(.*)$`, 'i');

/** A map's own weapon goes by no name, since its name could be any text. */
const wordFor = (weapon: Weapon | undefined) => (typeof weapon === 'string' ? weapon : 'weapon');

function weaponWords({ seat, from, cell, heading }: WeaponAim & { readonly seat: Seat }, header: Header): string {
  return `${wordFor(at(rulesAt(header, seat).fleet, from).weapon)} of ship ${from + 1} at ${makeCoord(cell)} ${heading}`;
}

const WEAPON_LINE = new RegExp(`^(.*?)(?: of ship ?(\\d+))? at (.+?)(?: (${HEADINGS.join('|')}))?(?: and (.+))? ?$`);

/** The ship and the heading may be left out: it is then the first ship that has the weapon, and heads right. */
function parseWeapon(typed: string, { fleet }: RuleSet, sea: Size): Result<Move> {
  const [, name, ship, square = '', way, others] = WEAPON_LINE.exec(typed.toLowerCase()) ?? [];
  if (name === undefined) return refuse('not-a-weapon-move');
  const isNamed = ({ weapon }: ShipClass, place: number) =>
    weapon && [wordFor(weapon), 'weapon'].map(loosely).includes(loosely(name)) && (!ship || Number(ship) === place + 1);
  const from = fleet.findIndex(isNamed);
  if (from < 0) return refuse('no-such-weapon');
  const [cell, cells] = [parseCoord(square, sea), others ? parseCoords(others, sea) : ok([])];
  if (!cell.ok) return cell;
  const heading = HEADINGS.find((known) => known === way) ?? 'right';
  return cells.ok ? ok({ kind: 'weapon', from, cell: cell.value, heading, cells: cells.value }) : cells;
}

function detailsOf(command: Command, header: Header): string[] {
  if (isAttack(command)) {
    const squares = plainAimsOf(command).map(makeCoord);
    const aims = command.kind === 'weapon' ? [weaponWords(command, header), ...(squares.length ? ['and'] : [])] : [];
    return [...aims, ...squares, ...(header.seats.length > 2 ? [`on ${command.target + 1}`] : [])];
  }
  if ('layout' in command) return [makeLayout(command.layout, rulesAt(header, command.seat))];
  if (!('captain' in command)) return [];
  const { name, level, character } = command.captain;
  return [`${level ?? 'person'}${name && character ? ` as ${character}` : ''}:`, name];
}

export const makeMoveLine = (command: Command, header: Header): string =>
  [command.seat + 1, VERBS[command.kind], ...detailsOf(command, header)].join(' ').trim();

function parseAttack(
  kind: Attack['kind'],
  seat: Seat,
  rest: string,
  header: Header,
  { remembered }: MoveExtras,
): Result<Command> {
  const named = / on ([1-4]) ?$/i.exec(rest);
  const target = named ? Number(named[1]) - 1 : otherSeat(seat);
  if (!header.seats[target] || (!named && header.seats.length > 2)) return refuse('no-target-named');
  const [aims, { sea }] = [rest.slice(0, named?.index), rulesAt(header, target)];
  const sides = { seat, target, ...(remembered !== undefined && { remembered }) };
  if (kind === 'weapon') {
    const move = parseWeapon(aims, rulesAt(header, seat), sea);
    return move.ok ? ok({ ...move.value, ...sides }) : move;
  }
  const cells = parseCoords(aims, sea);
  if (!cells.ok) return cells;
  if (kind === 'time-out') return ok({ kind, seat, target, cells: cells.value });
  if (!MOVES[kind].followsShotRule && cells.value.length !== 1)
    return refuse('wrong-shot-count', 1, cells.value.length);
  return ok({ ...moveAt(kind, cells.value), ...sides });
}

/** `extras` is by seat. */
export function parseMoveLine(line: string, header: Header, extras: readonly MoveExtras[]): Result<Command> {
  const [, number, ...parts] = LINE.exec(normalized(line).replace(/\s+/g, ' ')) ?? [];
  const [seat, rest = ''] = [Number(number) - 1, parts.at(-1)] as const;
  const kind = KINDS.find((_, place) => parts[place] !== undefined);
  const own = extras[seat];
  if (!kind) return refuse('not-a-move', line);
  if (!own) return refuse('no-such-seat');
  switch (kind) {
    case 'place':
    case 'redeal': {
      const layout = parseLayout(rest, rulesAt(header, seat));
      const pledge = kind === 'place' && own.pledge;
      return layout.ok ? ok({ kind, seat, layout: layout.value, ...(pledge && { pledge }) }) : layout;
    }
    case 'seat-change': {
      const [, who, picked] = /^ ?(\w+)(?: as (\w+))? ?:/.exec(rest.toLowerCase()) ?? [];
      const level = LEVELS.find((known) => known === who) ?? null;
      // From the line as it was typed, since a name keeps its own forms of letters.
      const name = tidyName(line.slice(line.search(/[a-z]\s*:/i)).replace(/^[^:]*:/, ''));
      const named = CHARACTERS.find((known) => known === picked);
      const character = name || named ? named : at(header.seats, seat).character;
      const captain = { name, level, ...(character && { character }) };
      return (level || who === 'person') && picked === named ? ok({ kind, seat, captain }) : refuse('not-a-move', line);
    }
    case 'resign':
    case 'hint':
    case 'bell':
      return /\w/.test(rest) ? refuse('not-a-move', line) : ok({ kind, seat });
    default:
      return parseAttack(kind, seat, rest, header, own);
  }
}
