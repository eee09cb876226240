// A voyage in words: the chart, the objectives, the tells, the refits and the ranks.
// It is left out of the catalogue's index, so that it loads with the mode.
import { counted, listed } from './grammar';

const number = (count: number) => count.toLocaleString('en');
const ships = (count: number) => counted(count, 'ship');

export const standing = {
  reserve: (count: number) => (count < 0 ? 'Reserve spent' : `Reserve ${count}`),
  points: (count: number) => counted(count, 'point'),
  figure: number,
};

export const chart = {
  heading: (battle: number, all: number) => (battle < all ? `Battle ${battle} of ${all}` : 'The last battle'),
  first: 'Seven battles to the Admiral. Lost ships come from your reserve, and a defeat costs two more.',
  again: 'The Admiral waits, and has seen one more of your fleets.',
  kind: (isHard: boolean): string => (isHard ? 'Harder route' : 'Calmer route'),
  lastKind: 'The Admiral',
  sea: (name: string, width: number, height: number) => `${name}, ${width}×${height}`,
  prize: (points: number, count: number) => `${counted(points, 'point')}${count ? ` + ${ships(count)}` : ''}`,
  theirFleet: (fleet: string) => `Their fleet: ${fleet}.`,
  theirRefit: (refit: string) => `Their refit: ${refit}.`,
  forPrize: (prize: string) => `Prize: ${prize}.`,
  sail: 'Sail',
  course: 'Your course',
  leg: (battle: number, rival: string, sea: string, isWon: boolean, refit: string | null) =>
    `Battle ${battle}: ${isWon ? 'beat' : 'lost to'} ${rival} at ${sea}${refit ? `, and took ${refit}` : ''}`,
};

export const objectives = {
  fleet: { name: 'Fleet', goal: () => 'Sink them all.' },
  flagship: { name: 'Flagship', goal: () => 'Sink the Battleship. Its escorts carry cheap weapons.' },
  raid: { name: 'Raid', goal: (turns: number) => `Sink any two ships within ${counted(turns, 'turn')}.` },
  convoy: {
    name: 'Convoy',
    goal: () => 'Sink the escorts. Civilians keep to the lane, and each one sunk costs a ship.',
  },
  'hold-out': {
    name: 'Hold out',
    goal: (turns: number) => `Outlast ${counted(turns, 'salvo')} in all. Each of their ships afloat fires.`,
  },
};

/** How the objective stands. `left` is in ships to sink, and `turns` in those that remain. */
export const progress = {
  fleet: (left: number) => `Sink ${ships(left)}`,
  flagship: () => 'Sink the Battleship',
  raid: (left: number, turns: number) => `Sink ${left} in ${counted(turns, 'turn')}`,
  convoy: (left: number) => `Sink ${counted(left, 'escort')}, no civilians`,
  'hold-out': (_: number, turns: number) => `Outlast ${counted(turns, 'salvo')}`,
};

export const battle = {
  fireAgain: 'Fire again!',
  own: (refit: string, does: string) => `${refit}! ${does}`,
  theirs: (rival: string, refit: string) => `${rival} has ${refit}.`,
  aboard: (refits: readonly string[]) => `${listed(refits)}!`,
};

export const result = {
  /** How a battle ended, where both fleets are still afloat. */
  won: {
    fleet: null,
    flagship: 'The flagship is sunk.',
    raid: 'The raid is done.',
    convoy: 'The escorts are sunk.',
    'hold-out': 'You have held out.',
  },
  spent: 'The reserve has run out!',
  outOfTurns: 'The raid has run out of turns.',
  points: (total: number) => `+${counted(total, 'point')}`,
  parts: (parts: Readonly<Record<'prize' | 'speed' | 'ships' | 'reserve', number>>) =>
    `${listed(
      (
        [
          [parts.prize, 'prize'],
          [parts.speed, 'for speed'],
          [parts.ships, 'for ships kept'],
          [parts.reserve, 'for the reserve'],
        ] as const
      ).flatMap(([points, why]) => (points ? [`${number(points)} ${why}`] : [])),
    )}.`,
  reserve: (now: number, lost: number, civilians: number, retreat: number, gained: number) => {
    const causes = [
      lost && `${lost} lost`,
      civilians && `${counted(civilians, 'civilian')} sunk`,
      retreat && `${retreat} for the retreat`,
      gained && `${gained} gained`,
    ].flatMap((cause) => cause || []);
    return `${now < 0 ? `Reserve short by ${-now}` : `Reserve ${now}`}${causes.length ? ` (${causes.join(', ')})` : ''}.`;
  },
  logged: (rival: string, tell: string) => `${rival} is in the logbook: ${tell}`,
};

export const tells = {
  pinch: { hint: 'Never lets the shore out of sight.', stated: 'Hugs the coast. Look along the edges.' },
  pip: { hint: 'Hates to sail alone.', stated: 'Packs the ships together. Find one, and search round it.' },
  inky: { hint: 'Likes a tidy stage, with neat rows.', stated: 'Lays every ship across, in the odd rows.' },
  lily: {
    hint: 'Remembers how you opened last time.',
    stated: 'Keeps out of the half where you opened your last battle.',
  },
  rivet: { hint: 'Reads a sea like a page.', stated: 'Sweeps from the left. Hide on the right.' },
  finn: { hint: 'Always goes for the heart.', stated: 'Fires from the centre outwards. Hide at the edges.' },
  bosun: { hint: 'Has a hold full of fireworks.', stated: 'Cannot resist firing flares. Follow the flashes.' },
  tusk: {
    hint: 'Has studied your fleets of this voyage.',
    stated: 'Has no tell, and learns where you hide.',
  },
};
export const openedOn = (isLeft: boolean) => `You opened on the ${isLeft ? 'left' : 'right'}.`;

const row = (name: string, does: string) => ({ name, does });

export const refits = {
  escort: row('Escort', 'A patrol boat joins you, with an air strike. Two ships join the reserve.'),
  'heavy-guns': row('Heavy guns', 'An unarmed ship gets a barrage, and you start with two charges.'),
  powder: row('Powder store', 'Start each battle with six charges.'),
  gunsmith: row('Gunsmith', 'Every weapon costs one charge less.'),
  flashless: row('Flashless powder', 'Your weapons give nothing away.'),
  'shore-battery': row('Shore battery', 'A weapon still fires after its ship is sunk, with no flash.'),
  plunder: row('Plunder', 'Each ship that you sink fills your charges.'),
  'quick-loader': row('Quick loader', 'After a weapon, fire again.'),
  'press-on': row('Press on', 'After you sink a ship, fire again.'),
  broadside: row('Broadside', 'Your first turn has three shots.'),
  'last-stand': row('Last stand', 'Your last ship fires twice a turn.'),
  vengeance: row('Vengeance', 'When you lose a ship, your next turn has two more shots.'),
  spotter: row('Spotter', 'Your hits name the ship.'),
  tracer: row('Tracer', 'A hit lights the four squares next to it.'),
  'star-shell': row('Star shell', 'A sinking lights the squares round the wreck.'),
  hydrophone: row('Hydrophone', 'Every third miss says whether it was next to a ship.'),
  spy: row('Spy', 'Learn which quarter their shortest ship is in.'),
  frogman: row('Frogman', 'Their longest ship starts with one square lit.'),
  jammer: row('Jammer', 'Their weapons cost two charges more.'),
  salvage: row('Salvage', 'Each win returns a ship to the reserve.'),
  reinforcements: row('Reinforcements', 'Three ships join the reserve.'),
};

export const refit = { heading: 'Choose a refit', take: 'Take', yours: 'Your refits', none: 'No refits yet' };

export const ranks = [
  row('Ensign', 'The voyage as it comes.'),
  row('Lieutenant', 'Rivals start with two charges.'),
  row('Commander', 'Rivals have a refit.'),
  row('Commodore', 'The reserve is nine ships.'),
  row('Sea Lord', 'The chart gives no hints.'),
];

export const harbour = {
  heading: 'Voyage',
  resume: 'Continue the voyage',
  sail: 'Set sail',
  captain: 'Captain',
  fleet: (fleet: string, own: string | null) => `${fleet}.${own ? ` ${own}` : ''}`,
  moreCaptains: 'Beat a captain to sail as them.',
  rank: 'Rank',
  nextRank: (rank: string) => `Finish a voyage as ${rank} to open the next rank.`,
  morePoints: (percent: number) => `${percent}% more points.`,
  logbook: { label: 'Logbook', about: 'The tell of each captain whom you have beaten.' },
  unbeaten: 'Not yet beaten',
  beaten: 'Beaten',
  seed: { label: 'Sail a seed', about: 'The same chart, rivals and refits as a friend had. It does not score.' },
  seedHeading: 'Which seed?',
  seedNote: 'It is shown at the end of every voyage.',
  notKept: (reason: string) => `The logbook could not be stored. ${reason}`,
};

export const ending = {
  won: 'Voyage complete',
  sunk: 'Out of ships',
  again: 'Sail again',
  againAs: (rank: string) => `Sail as ${rank}`,
  share: 'Copy link',
  copied: 'Link copied. It sails this same voyage.',
  leave: 'Done',
  seed: (seed: string) => `Seed ${seed}`,
  placed: (rank: number) => `Number ${rank} in the top ten.`,
  opened: (rank: string, rule: string) => `New rank, ${rank}: ${rule}`,
  fleet: 'Your fleet',
};

export const continuing = {
  heading: 'Continue?',
  note: (count: number) => `${ships(count)} refill the reserve, and the points start again.`,
  yes: 'Continue',
  no: 'Give up',
};

export const topTen = {
  label: 'Top ten',
  about: 'The best voyages, each proved by its replay.',
  title: 'Voyage',
  columns: { name: 'Name', figure: 'Points', opponent: 'Voyage', date: 'Date' },
  reached: (sunkAt: number | null, rank: string) => `${rank}, ${sunkAt === null ? 'finished' : `battle ${sunkAt + 1}`}`,
  row: (rank: number, name: string, points: number, reached: string, day: string, isNew: boolean) =>
    `${rank}. ${name}, ${counted(points, 'point')}, ${reached}, ${day}${isNew ? ', new' : ''}`,
};
