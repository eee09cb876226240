// Menu text: the title screen and every screen that leads to a game or away from one.
// Takes names and numbers; gives words.

import { counted } from './grammar';

export const common = {
  title: 'Nightfleet',
  tagline: 'Find them before they find you',
  choose: 'Choose',
  select: 'Select',
  change: 'Change',
  back: 'Back',
  cancel: 'Cancel',
  done: 'Done',
  pause: 'Pause',
  on: 'On',
  off: 'Off',
  actions: 'Actions',
  badges: 'State',
  working: 'One moment…',
  exported: (file: string) => `Exported ${file}.`,
  option: (label: string, value: string) => `${label}: ${value}`,
};

export const boot = {
  loading: 'Loading',
};

export const faults = {
  redrawn: 'Something went wrong in the picture, so it was drawn again. The game is as it was.',
  reloading: 'Something went wrong. The page reloads as soon as the game is stored.',
  reloaded: 'Something went wrong, so the page was reloaded.',
  again: 'Something went wrong again. Reload the page, and take the game up from the title screen.',
};

export const welcome = {
  continue: 'Continue',
  newGame: 'New game',
  loadGame: 'Load game',
  highScores: 'High scores',
  howToPlay: 'How to play',
  controls: 'Controls',
  settings: 'Settings',
  quit: 'Quit',
};

/** What is said of a voyage before the mode has loaded. */
export const voyage = {
  label: 'Voyage',
  about: 'Seven short battles, a refit after each win, and the Admiral at the end.',
  firstChallenge: { dare: 'Can you beat the Admiral?', holder: 'Voyage: seven battles, and twelve ships in reserve' },
  challenge: (points: number, name: string) => ({
    dare: `Can you beat ${counted(points, 'point')}?`,
    holder: `The voyage of ${name}`,
  }),
};

export const poweredOff = {
  heading: 'Powered off',
  note: 'You can close this page. Any key or a tap comes back.',
  powerOn: 'Power on',
};

export const playerSelect = {
  heading: 'Who is playing?',
  solo: 'One player',
  hotseat: 'Two players (hotseat)',
  online: 'Two players (online)',
  watch: 'No players (AI vs AI)',
  party: 'Party',
  about: {
    hotseat: 'Two captains at one screen. Both fleets stay hidden in battle, so nobody looks away.',
    online: 'A quick match with anybody, or a friend by invitation.',
    watch: 'Two computers fight it out, with both fleets in view.',
    party: 'Two to four captains and bots on this screen, over several quick rounds on small maps. Nobody looks away.',
  },
  aboutHandOvers: 'Two captains pass one screen between turns. Shared screen spares you about 90 hand-overs a game.',
  sharedScreen: {
    label: 'Shared screen',
    detail: 'Spares about 90 hand-overs',
    about: 'For hotseat: both fleets stay hidden in battle, so nobody looks away or passes the screen.',
  },
};

export const difficulty = {
  heading: 'Choose your opponent',
  first: 'Choose the first computer',
  second: 'Choose the second computer',
  levels: {
    easy: { label: 'Easy', about: 'Fires at random, even after a hit. Good for a first win.' },
    medium: { label: 'Medium', about: 'Fires at random until it hits, then follows the line to the end.' },
    hard: { label: 'Hard', about: 'Works out where your ships most likely lie, before every shot.' },
    admiral: {
      label: 'Admiral',
      about: 'The best shot of all, with a fleet that has no favourite spots.',
    },
  },
};

export const captains = {
  person: (seat: number) => `Player ${seat + 1}`,
  computer: (level: string) => `${level} AI`,
  numbered: (name: string, seat: number) => `${name} ${seat + 1}`,
};

export const howToPlay = {
  heading: 'How to play',
  next: 'Next',
  turnPage: 'Page',
  page: (page: number, pages: number) => `${page} of ${pages}`,
  hide: {
    title: 'Hide your fleet',
    body: 'Move and turn your ships. Your rival hides a fleet too, and neither can see the other.',
  },
  fire: {
    title: 'Take turns to fire',
    body: 'Aim the blue ring at enemy waters and fire. A white dot is a miss; a red cross is a hit.',
  },
  follow: {
    title: 'Follow your hits',
    body: 'Ships lie in straight lines. Hit every square of one and it sinks, leaving a red wreck.',
  },
  win: {
    title: 'Sink them all',
    body: 'The first to sink the whole enemy fleet wins. The fewer missiles, the finer the victory.',
  },
};

export const settings = {
  heading: 'Settings',
  percent: (percent: number) => `${percent}%`,
  effects: { label: 'Effects volume', about: 'Shots, splashes and menu sounds.' },
  music: { label: 'Music volume', about: 'The music of menus and battles.' },
  sound: { label: 'Sound', about: 'Turns the effects and the music on or off together.' },
  speed: {
    label: 'Speed',
    about: 'How long shots take to fly and the computer takes to answer.',
    values: { normal: 'Normal', fast: 'Fast', instant: 'Instant' },
  },
  motion: {
    label: 'Reduced motion',
    about: 'Removes shake, flashes and drifting water. Auto follows your system.',
  },
  autoChoices: { auto: 'Auto', on: 'On', off: 'Off' },
  contrast: {
    label: 'High contrast',
    about: 'Black behind white and yellow, with a bold grid. Auto follows your system.',
  },
  largeText: {
    label: 'Large text',
    about: 'Makes words and buttons up to a quarter larger, as far as the screen has room.',
  },
  view: {
    label: 'View',
    about:
      'Stage lays the seas out in perspective. Flat shows them as charts, as large seas and small screens always are.',
    values: { stage: 'Stage', flat: 'Flat' },
  },
  boards: {
    label: 'Boards',
    about: 'Enemy waters above your own, or beside them. Narrow screens always stack; short ones never do.',
    values: { stacked: 'Stacked', 'side-by-side': 'Side by side' },
  },
  sharedScreen: {
    label: 'Shared screen',
    about: 'For two players who cannot look away: both fleets stay hidden in battle, with no hand-overs.',
  },
  name: {
    label: (seat: number) => `Captain ${seat + 1}`,
    about: 'An optional name, shown in battle.',
    heading: (seat: number) => `Name of captain ${seat + 1}`,
  },
  rumble: { label: 'Rumble', about: 'Pads shake at a hit, where they can.' },
  fullScreen: { label: 'Full screen', about: 'Fills the screen, or goes back to a window.' },
  muted: 'Sound off',
  unmuted: 'Sound on',
  soundBlocked: 'Press any key or tap the screen to start the sound.',
  noFullScreen: 'This browser does not allow full screen here.',
  unreadable: (reason: string) => `Your stored settings were not used. ${reason}`,
  unreadableControls: (reason: string) => `Your stored controls were not used. ${reason}`,
};

export const nameEntry = {
  space: 'Sp',
  erase: 'Delete',
  eraseKey: 'Del',
  doneKey: 'OK',
  flipCase: 'Aa',
  alphabet: 'Alphabet',
  limit: (letters: number) => `Up to ${counted(letters, 'character')}.`,
};
