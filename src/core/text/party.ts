// Party text: setting a party up, playing its rounds, and its scores.
// Takes names and counts; gives words.

import { counted, listed } from './grammar';

export const characters = {
  inky: 'Inky',
  tusk: 'Tusk',
  finn: 'Finn',
  pinch: 'Pinch',
  pip: 'Pip',
  bosun: 'Bosun',
  rivet: 'Rivet',
  lily: 'Lily',
};

export const playerSetup = {
  heading: 'Who is in?',
  open: 'Open seat',
  seat: (seat: number) => `Captain ${seat + 1}`,
  join: 'Join',
  confirm: 'Confirm',
  add: 'Add a captain',
  character: 'Character',
  leave: 'Leave',
  choosing: 'Choosing',
  ready: 'Ready!',
  withBots: 'Play with bots',
  devices: { keyboard: 'Keyboard', 'station-2': 'Station 2', mouse: 'Mouse', touch: 'Touch' },
  pad: (number: number) => `Pad ${number}`,
  nobody: 'Join with any pad, the keyboard or a tap. One device can seat several captains.',
  choose: 'Pick a character and confirm. Others can still join.',
  alone: 'Wait for a friend, add a captain, or play with bots.',
  starting: (seconds: number) => `Starting in ${seconds}… Others can still join.`,
  joined: (name: string) => `${name} joins.`,
  left: (name: string) => `${name} leaves.`,
  isReady: (name: string) => `${name} is ready.`,
  full: 'All four seats are taken.',
  othersIn: 'Others have joined. They leave with their own back button.',

  claimHeading: 'Take your seats',
  lostHeading: 'A pad was unplugged',
  claim: (name: string) => `${name}: take the seat with your own device, or let a bot have it.`,
  take: 'Take the seat',
  leaveSeat: 'Leave the seat',
  seated: (name: string, device: string) => `${name}: ${device}.`,
  share: 'Share my device',
  giveToBot: 'Give it to a bot',
  unclaimed: 'Waiting',
  bot: 'Bot',
  deviceTaken: 'That device has a captain already. Use another, or share this one.',
};

export const gameSetup = {
  heading: 'Game setup',
  next: 'Next',
  estimate: (minutes: number) => `About ${counted(minutes, 'minute')}`,
  lives: {
    label: 'Lives',
    about: 'Losing your last ship costs a life. With none left, you fire on from a lifeboat.',
    endless: 'Endless',
    aboutEndless: 'In most kills, a fleet that is lost is always replaced.',
  },
  time: {
    label: 'Time limit',
    about: 'For each round. With a limit you have 15 seconds to aim.',
    value: (minutes: number) => `${minutes} min`,
  },
  mode: {
    label: 'Mode',
    values: { elimination: 'Elimination', 'most-kills': 'Most kills' },
    abouts: {
      elimination: 'The last one afloat wins the round.',
      'most-kills': 'Sink the most ships before time is up. A kill goes to whoever hit the ship first.',
    },
  },
  rounds: { label: 'Rounds', about: 'Most rounds wins the match, and then most kills.' },
  bots: { label: 'Bots', about: 'Computer captains fill free seats, up to four captains in all.' },
  skill: { label: 'Bot skill' },
  placement: {
    label: 'Placement',
    about: 'Dealt fleets start at once. Own fleets are placed in turn while the others look away.',
    value: (isOwn: boolean): string => (isOwn ? 'Own' : 'Dealt'),
  },
};

export const mapPool = {
  heading: 'Map pool',
  all: 'All',
  none: 'None',
  start: 'Start',
  empty: 'The pool is empty. Tick at least one map to start.',
  count: (chosen: number, all: number) => `${chosen} of ${counted(all, 'map')}`,
  detail: (size: string, isLong: boolean, isOwn: boolean) =>
    [size, isLong && 'long', isOwn && 'yours'].filter(Boolean).join(' · '),
};

export const party = {
  save: (round: number, rounds: number) => `Party, round ${round} of ${rounds}`,
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  goal: (mode: 'elimination' | 'most-kills', lives: number, minutes: number) =>
    `${mode === 'elimination' ? `Last one afloat wins, with ${counted(lives, 'life', 'lives')} each` : 'Most kills wins'}. ${minutes ? `${counted(minutes, 'minute')}.` : 'No time limit.'}`,
  begin: 'Begin',
  nextRival: 'Next rival',
  onlyRival: 'There is no other rival afloat.',
  firesAt: (target: string) => `Firing at ${target}`,
  lifeboat: 'Lifeboat',
  lives: (count: number) => counted(count, 'life', 'lives'),
  kills: (count: number) => counted(count, 'kill'),
  captain: (name: string, facts: readonly string[]) => `${name}: ${facts.join(', ')}`,
  captains: 'Captains',
  onTurn: 'on turn',
  lastLap: 'Last lap',
  timeIsUp: 'Time is up: this is the last lap!',
  roundClock: (time: string) => `Round clock: ${time}`,
  aimClock: (seconds: number) => `${counted(seconds, 'second')} to aim`,
  kill: (name: string) => `Kill for ${name}!`,
  lostLife: (name: string) => `${name} loses a life.`,
  lostFleet: (name: string) => `${name} gets a new fleet.`,
  isOut: (name: string) => `${name} takes to the lifeboat.`,
  everybodyElse: 'Everybody else',

  winsRound: (names: readonly string[]) => `${listed(names)} ${names.length > 1 ? 'share' : 'wins'} the round`,
  winsMatch: (names: readonly string[]) => `${listed(names)} ${names.length > 1 ? 'share' : 'wins'} the match`,
  deciders: {
    afloat: 'last afloat',
    lives: 'most lives',
    squares: 'most ship squares unhit',
    kills: 'most kills',
    hits: 'a tie broken by hits',
    tie: 'a dead heat',
  },
  roundOver: (round: number, rounds: number, how: string, score: readonly number[]) =>
    `Round ${round} of ${rounds}: ${how}. Match score ${score.join('–')}`,
  shooter: (name: string, target: string) => `${name} at ${target}`,
  changeSeats: 'Change seats',
  price: (credits: number) => `Price: ${credits}`,
  leaveQuestion: 'Leave the party?',
  leaveConsequence: 'Everybody will have to join again.',
  finalScore: (rounds: readonly number[], isTieBroken: boolean) =>
    `Game over. Final score ${rounds.join('–')}${isTieBroken ? ', a tie broken by kills' : ''}`,
  stats: { shots: 'Shots', accuracy: 'Accuracy', kills: 'Kills', streak: 'Streak' },
  roundsWon: (count: number) => `${counted(count, 'round')} won`,
  awards: { sharpshooter: 'Sharpshooter', shipwrecker: 'Shipwrecker', streak: 'On a roll', fishFeeder: 'Fish feeder' },
  nextRound: 'Next round',
  results: 'Final score',
  playAgain: 'Play again',
};
