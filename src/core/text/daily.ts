// The words of the daily sea: its battle, its hints, its result and its calendar.
import { counted, listed } from './grammar';

const formats = new Map<string, Intl.DateTimeFormat>();

/** A format is slow to make, and a calendar needs one for every day. */
function format(date: string, parts: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(parts);
  const known = formats.get(key) ?? new Intl.DateTimeFormat('en-GB', { ...parts, timeZone: 'UTC' });
  formats.set(key, known);
  return known.format(new Date(date));
}

const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export const dates = {
  long: (date: string) => `${format(date, { weekday: 'long' })} ${format(date, { day: 'numeric', month: 'long' })}`,
  short: (date: string) => `${format(date, { weekday: 'short' })} ${format(date, { day: 'numeric', month: 'short' })}`,
  month: (date: string) => format(date, { month: 'long', year: 'numeric' }),
  weekday: (date: string) => format(date, { weekday: 'short' }),
};

export const battle = {
  title: (date: string) => `Daily · ${dates.short(date)}`,
  fleet: 'Hidden fleet',
  rules: 'Each number counts the ship squares in its line. Ships never touch. The third miss loses the day.',
  practising: 'The day is decided, so miss as often as you like.',
  practice: 'Practice',
  pastDay: 'Not for the streak',
  misses: (count: number, most: number) => `Misses ${count}/${most}`,
  hints: (count: number) => counted(count, 'hint'),
  missed: (left: number) => (left === 1 ? 'One more miss loses the day.' : `${left} more misses lose the day.`),
  met: (lines: readonly string[]) => `${capital(listed(lines))} ${lines.length > 1 ? 'are' : 'is'} met.`,
  notKept: (why: string) => `This sea is not saved yet. ${why}`,
  cannotOpen: (why: string) => `That sea cannot be opened. ${why}`,
  overtaken: 'This sea has gone on in another tab, and is now as it stands there.',
};

export const pencil = {
  mark: 'Pencil',
  rubOut: 'Rub out',
  fill: 'Fill',
  /** Typed before squares, it pencils them. */
  typed: ['PENCIL', 'WATER', 'P', 'W'],
  example: 'B3, or water A1-A4',
  marked: (squares: readonly string[]) =>
    squares.length > 4 ? `${squares.length} squares pencilled.` : `${listed(squares)} pencilled.`,
  rubbedOut: (squares: readonly string[]) =>
    squares.length > 4 ? `${squares.length} squares rubbed out.` : `${listed(squares)} rubbed out.`,
  notOpen: 'Only a square that has not been fired on can be pencilled.',
  nothingToFill: 'Fill pencils the open squares of every line that is met. There are none just now.',
};

/** What a hint speaks of, by name. */
export interface HintFacts {
  readonly squares: readonly string[];
  /** The first square that it rests on. */
  readonly ground: string;
  readonly lines: readonly string[];
  readonly ship: string;
  /** How many such ships are afloat. */
  readonly ships: number;
}

const these = ({ squares }: HintFacts) =>
  squares.length > 4 ? `the ${squares.length} framed squares` : listed(squares);
const areWater = (facts: HintFacts) => `${these(facts)} ${facts.squares.length > 1 ? 'are' : 'is'} water`;
const theShips = ({ ship, ships }: HintFacts) => (ships > 1 ? `${ships} ${ship}s` : ship);

export const hints = {
  label: 'Hint',
  steps: {
    'just-enough': (facts: HintFacts) =>
      `${capital(listed(facts.lines))} has just enough room for its count. Fire at ${these(facts)}.`,
    'one-way': (facts: HintFacts) =>
      `The ship at ${facts.ground} has not sunk, and can go on only one way. Fire at ${these(facts)}.`,
    'line-met': (facts: HintFacts) =>
      facts.lines.length > 1
        ? `${facts.lines.length > 3 ? `${facts.lines.length} lines` : capital(listed(facts.lines))} have met their counts, so the rest of them is water.`
        : `${capital(listed(facts.lines))} has met its count, so the rest of it is water.`,
    corners: (facts: HintFacts) => `Ships never touch, so the corners of a hit are empty: ${areWater(facts)}.`,
    'one-berth': (facts: HintFacts) =>
      `The ${theShips(facts)} ${facts.ships > 1 ? `have only ${facts.ships} berths` : 'has only one berth'} left. Fire at ${these(facts)}.`,
    overlap: (facts: HintFacts) =>
      `The lit squares are all the berths left for the ${theShips(facts)}. Any choice covers ${these(facts)}: fire there.`,
    'no-room': (facts: HintFacts) => `No ship that is still afloat has a berth there, so ${areWater(facts)}.`,
    crowding: (facts: HintFacts) =>
      `${capital(listed(facts.lines))} can spare only one open square. Ships never touch, so one at ${facts.squares[0]} would cost it two: ${areWater(facts)}.`,
    squeeze: (facts: HintFacts) =>
      `Only in the lit squares can the ${theShips(facts)} lie and leave every line room. Any choice covers ${these(facts)}: fire there.`,
  },
  wrongPencil: (square: string) => `Nothing shows that ${square} is water, so that pencil mark is rubbed out.`,
  howToPencil: {
    pointer: 'Drag over them to pencil them.',
    buttons: (glyph: string) => `${glyph} pencils a square.`,
  },
  howToFill: 'Choose Fill to mark it.',
  numbers: 'Find the fleet! Each number counts the ship squares in its line.',
};

const tally = (misses: number, hints: number) =>
  `${misses ? counted(misses, 'miss', 'misses') : 'No misses'}, ${hints ? counted(hints, 'hint') : 'no hints'}`;

export const result = {
  won: 'Sea cleared',
  perfect: 'Perfect',
  lost: 'Day lost',
  practised: 'Finished in practice',
  waiting: 'Today’s sea is ready',
  tally,
  streaks: (current: number, best: number) => `Streak ${current} · best ${best}`,
  next: (minutes: number) =>
    `Next sea in ${[minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 && `${minutes % 60} min`].filter(Boolean).join(' ')}`,
  practise: 'Practise',
  today: 'Today’s sea',
  share: 'Share',
  leave: 'Title screen',
  copied: 'Your result is copied. Paste it anywhere.',
  selectable: 'Select this text and copy it.',
};

export const shared = {
  title: (date: string) => `Nightfleet Daily ${date}`,
  miles: { sunk: '🚢', miss: '💦', hint: '💡' },
  outcome: (isWon: boolean, misses: number, hints: number) =>
    isWon ? tally(misses, hints) : `Lost. ${tally(misses, hints)}`,
};

export const calendar = {
  label: 'Calendar',
  earlier: 'Earlier month',
  later: 'Later month',
  play: 'Play',
  look: 'See result',
  states: {
    won: 'won',
    wonLate: 'won on a later day',
    lost: 'lost',
    begun: 'unfinished',
    new: 'not played',
  },
  today: 'today',
  about: (date: string, side: number, state: string) => `${dates.long(date)}: ${side}×${side}, ${state}.`,
  counts: 'It counts for your streak.',
  doesNotCount: 'It does not count for your streak.',
};
