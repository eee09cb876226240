// Play text: placing, battle and the splashes round them.
// Takes names, squares and counts; gives words.
import { counted, listed, minutes } from './grammar';

const possessive = (name: string) => `${name}'s`;

export const board = {
  enemy: 'Enemy waters',
  own: 'Your fleet',
  of: (name: string) => `${possessive(name)} waters`,
  states: {
    unknown: 'unknown',
    water: 'water',
    ship: 'ship',
    miss: 'miss',
    hit: 'hit',
    sunk: 'sunk',
    clear: 'clear',
    island: 'island',
  },
  selected: 'selected',
  offending: 'misplaced',
  marked: 'marked',
  scanned: (found: boolean): string => (found ? 'scan yes' : 'scan no'),
  inScanRange: 'in scan range',
};

export const placement = {
  heading: 'Place your fleet',
  headingFor: (name: string) => `${possessive(name)} fleet`,
  explanation: 'Place your ships, or keep them as dealt. They may touch, but not overlap.',
  explanationApart: 'Place your ships, or keep them as dealt. They may not touch, even at a corner.',
  pointerHelp: 'Drag a ship to move it; tap the chosen one to turn it.',
  buttonHelp: 'The arrows move the chosen ship.',
  atEdge: 'It can go no further that way.',
  more: (ships: number) => `${ships} more`,
  launchHelp: (ship: string) => `Tap the sea or press a direction to launch the ${ship}, or type its squares.`,
  typeHelp: (ship: string, length: number) =>
    length === 1 ? `Type the square of the ${ship}.` : `Type the ${length} squares of the ${ship}, or its two ends.`,
  allTyped: 'Every ship is placed. Choose Done to sail with this fleet.',
  place: 'Place',
  clear: 'Clear',
  cleared: 'Sea cleared.',
  ashore: 'to place',
  length: (length: number) => `${length} long`,
  move: 'Move',
  nextShip: 'Next ship',
  rotate: 'Rotate',
  shuffle: 'Shuffle',
  shuffled: 'Fleet shuffled.',
  lastFleet: 'Last fleet',
  recalled: 'Fleet placed as in your last game.',
  moreFaults: (count: number) => `And ${counted(count, 'more fault')}.`,
  lying: (ship: string, vertical: boolean) => `${ship}, ${vertical ? 'upright' : 'across'}.`,
  ship: (name: string, length: number, traits: readonly string[], isAshore: boolean) =>
    [name, counted(length, 'square'), ...traits, ...(isAshore ? ['not placed'] : [])].join(', '),
};

export const battle = {
  turnClock: (ms: number) => `Turn clock ${minutes(ms)}`,
  yourTurn: 'Your turn',
  enemyTurn: 'Enemy turn',
  turnOf: (name: string) => `${possessive(name)} turn`,
  incoming: 'Incoming',
  fire: 'Fire',
  paused: 'Paused',
  over: 'Battle over',
  placing: 'Placing ships',
  tooSlow: 'Too slow! The clock fired for you.',
  standBy: 'Stand by',
  stillPlacing: (name: string) => `${name} is still placing ships.`,
  against: (name: string) => `against ${name}`,
  /** Under the figure. */
  missilesLabel: (count: number) => (count === 1 ? 'missile fired' : 'missiles fired'),
  fired: (count: number) => `${count} fired`,
  missilesFired: (count: number) => `${counted(count, 'missile')} fired`,
  starts: (name: string | null) => (name ? `${name} fires first.` : 'You fire first.'),
  you: 'You',
  log: 'Log',
  noShots: 'No shots yet',
  enemyFleet: 'Enemy fleet',
  ownFleet: 'Your fleet',
  afloat: (count: number) => `${count} afloat`,
  sunk: 'Sunk',
  damage: (hits: number, health: number) => `${hits}/${health}`,
  shipState: (name: string, sunk: boolean, hits: number | null, health: number) =>
    `${name}: ${sunk ? 'sunk' : hits === null ? 'afloat' : `${hits} of ${counted(health, 'hit')}`}`,
  /** `Clipper: afloat, 3 long, civilian`. */
  shipFacts: (state: string, length: number, traits: readonly string[]) =>
    [state, `${length} long`, ...traits].join(', '),
  aim: 'Aim',
  fireAt: (cell: string) => `Fire at ${cell}`,
  fireSalvo: 'Fire salvo',
  fireAgain: 'A hit: fire again!',
  mark: (shot: number, shots: number) => `Mark ${shot} of ${shots}`,
  markTyped: 'Mark',
  unmark: 'Unmark',
  undoMark: 'Undo',
  marked: (marked: number, shots: number) =>
    `${marked} of ${shots} marked.${marked === shots ? ' Ready to fire.' : ''}`,
  scan: 'Scan',
  type: 'Type',
  typeLabel: 'Square',
  /** `other` names a move beside the shot. */
  typeExample: (isSalvo: boolean, other: string | null) =>
    `${isSalvo ? 'A1 B2' : 'B2'}${other ? ` or ${other.toLowerCase()} B2` : ''}`,
  skip: 'Skip',
  menu: 'Menu',
  play: 'Play',
  hold: 'Pause',
  step: 'Step',
  speed: (speed: string) => `Speed: ${speed}`,
};

export const beats = {
  versus: 'VS',
  streak: (hits: number) => `${hits} in a row!`,
  /** With no owner, they are the player's own. */
  sunk: (owner: string | null, ships: readonly string[]) =>
    ships.length > 1
      ? `${ships.length} ships sunk`
      : `${owner ? `${possessive(owner)} ` : owner === null ? 'Your ' : ''}${ships.join()} sunk`,
  destroyed: (owner: string | null) => `${owner ? possessive(owner) : owner === null ? 'Your' : 'The'} fleet destroyed`,
  yourLastShip: 'Your last ship!',
  lastShip: (name: string) => (name ? `${possessive(name)} last ship!` : 'One ship left!'),
  oneLeft: (name: string) => (name ? `${name} has one ship left` : 'One ship left'),
};

export const report = {
  outcomes: { miss: 'Miss', hit: 'Hit', sunk: 'Sunk' },
  /** `Hit your Battleship`, `Sunk the Cruiser`. */
  onShip: (outcome: string, ship: string, isOwn: boolean) => `${outcome} ${isOwn ? 'your' : 'the'} ${ship}`,
  scan: (found: boolean): string => (found ? 'Scan: yes' : 'Scan: no'),
  salvo: (shots: number) => counted(shots, 'shot'),
  salvoResult: (hits: number, sunk: number) =>
    `${hits ? counted(hits, 'hit') : 'No hits'}${sunk ? `, ${sunk} sunk` : ''}`,
  /** `You: B3 miss.` */
  sentence: (who: string, cell: string, what: string, startsWithName = false) =>
    `${who}: ${cell} ${startsWithName ? what : what.charAt(0).toLowerCase() + what.slice(1)}.`,
};

export const readouts = {
  keys: (fleets: string, shots: string, lines: string) =>
    `${fleets} reads the fleets, ${shots} the last shots, and ${lines} this row and column.`,
  list: (label: string, items: readonly string[]) => `${label}: ${items.join('; ')}.`,
  ship: (name: string, ends: string, overhangs: boolean) =>
    `${name} ${ends}${overhangs ? ', partly off the board' : ''}`,
  row: (number: number) => `Row ${number}`,
  column: (name: string) => `Column ${name}`,
  emptyLine: 'nothing yet',
  prompt: (key: string, label: string) => `${key}: ${label}.`,
  noLog: 'There is no list of shots on this screen.',
  noFleets: 'There are no fleets on this screen.',
  noCursor: 'There is no cursor on this screen.',
};

export const tips = {
  sonar: 'Each number at the edge counts the ship squares in its row or column.',
  aim: 'Pick a square in the enemy waters and fire.',
  aimByTouch: 'Tap a square in the enemy waters to aim, then tap it again to fire.',
  salvo: 'Mark a square for each of your ships afloat, then fire them all together.',
  scan: 'A scan costs a turn, and tells if a ship lies on the five dashed squares.',
  stealth: 'A crossed-out wave marks a stealth ship: no scan shows it.',
  civilian: 'A white flag marks a civilian ship: one hit sinks it.',
  scanYes: 'Yes: a ship, afloat or sunk, lies on one of the lit squares.',
  scanNo: 'No: only a stealth ship could lie on the hatched squares.',
  miss: 'A white dot is a miss. Spread your shots out to find a ship.',
  hit: 'A red cross is a hit! Ships lie in straight lines: try a square beside it.',
  sunk: 'One down! Sink the whole fleet first to win.',
};

export const handOver = {
  heading: (name: string) => `Pass to ${name}`,
  toPlace: (name: string, rival: string) => `${name} places a fleet next. ${rival}, look away!`,
  toFire: (name: string, rival: string) => `It is ${possessive(name)} turn. ${rival}, look away!`,
  claim: (name: string) => `The pad or keyboard that goes on from here becomes ${possessive(name)}.`,
  ready: 'I am ready',
  letGo: 'Let go for a moment first, so that no fleet is shown by mistake.',
};

export const pause = {
  heading: 'Paused',
  saveAndQuit: 'Save and quit',
  resume: 'Resume',
  freeDevices: 'Choose devices again',
  padLost: 'A pad was unplugged. Plug it into any port, or go on with another device.',
  padBack: 'The pad is back.',
  keptForDevice: (name: string) =>
    `Only ${possessive(name)} device can do that. If it is gone, pause and choose devices again.`,
  notYourDevice: (name: string) => `Only ${possessive(name)} device can do that.`,
  settings: 'Settings',
  copy: 'Copy boards as text',
  copied: 'Boards copied as text.',
  notCopied: 'The browser would not copy. Try again with a key, a click or a tap.',
  restart: 'Restart',
  leave: 'Leave',
  questions: { restart: 'Give up this game and start again?', leave: 'Give up this game and leave?' },
  lost: 'The game will be gone for good.',
};

export const series = {
  label: 'Series',
  standing: (score: string) => `Series: ${score}.`,
};

/** With two people at the screen it says whose shot it was. */
const shotTitle = (kind: string, cell: string | null, name: string | null) =>
  cell && name ? `${cell}: ${possessive(name)} ${kind.toLowerCase()}` : `${kind} shot${cell ? `: ${cell}` : ''}`;

export const winner = {
  victory: 'Victory',
  defeat: 'Defeat',
  wins: (name: string) => `${name} wins`,
  youWin: 'You win',
  summary: (who: string, missiles: number, accuracy: number) =>
    `${who} with ${counted(missiles, 'missile')} fired and ${accuracy}% accuracy.`,
  record: (missiles: number, accuracy: number) => `${counted(missiles, 'missile')} fired, ${accuracy}% accuracy`,
  accuracy: (percent: number) => `${percent}% accuracy`,
  caption: (title: string, detail: string) => `${title}. ${detail}`,
  survivors: (ships: readonly string[]) =>
    ships.length > 2 ? `${ships.length} ships survived` : `${listed(ships)} survived`,
  lastShip: (ship: string, ends: readonly string[]) => `Last sunk: ${ship}, ${ends.join('–')}`,
  noFleet: 'Never set sail',
  grades: {
    s: { letter: 'S', word: 'Legendary' },
    a: { letter: 'A', word: 'Sharpshooter' },
    b: { letter: 'B', word: 'Steady hand' },
    c: { letter: 'C', word: 'A little wide' },
    d: { letter: 'D', word: 'Scared the fish' },
  },
  gradeTitle: (word: string, name: string | null) => (name ? `${name}: ${word}` : word),
  usual: (level: string, missiles: number) => `${level} usually fires ${missiles}`,
  graded: (letter: string, { title, detail }: { title: string; detail: string }) =>
    `Grade ${letter}. ${title}. ${detail}.`,
  shots: {
    awaited: 'Asking the coach…',
    best: {
      title: (cell: string | null, name: string | null) => shotTitle('Best', cell, name),
      about: (chance: string) => `Hit, ${chance} chance`,
      none: 'Nothing hit',
    },
    worst: {
      title: (cell: string | null, name: string | null) => shotTitle('Worst', cell, name),
      about: (chance: string, better: string, betterChance: string) => `${chance}; ${better} had ${betterChance}`,
      none: 'Not one wasted',
    },
  },
  continue: 'Continue',
  rematch: 'Rematch',
};

export const sonar = {
  label: 'Sonar',
  row: (number: number) => `row ${number}`,
  column: (letter: string) => `column ${letter}`,
  state: (line: string, found: number, count: number) =>
    found === count ? `${line} is met at ${count}` : `${line} has ${found} of ${count}`,
  pencilled: 'pencilled',
  hinted: 'hinted',
  lit: 'lit',
};
