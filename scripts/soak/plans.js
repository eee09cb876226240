// What a soak does once, and the routes of each of its steps. Every route starts on the title screen.
import { HOTSEAT, LOBBY, ONLINE, PARTY_SEATS, solo, WATCH, withRules } from '../stability/routes.js';

const POND_PARTY = [
  ...PARTY_SEATS,
  'Lives: 1',
  'Rounds: 1',
  'Next',
  'None',
  'Pond',
  'Start',
  'Begin',
  '*',
  'Final score',
];
const under = ([rules, ...route]) => [...withRules(rules), ...route];

/** Played in turn, and ten in all, so that each has been played by the first measurement. Each ends with a step that only a finished game offers. */
const GAMES = [
  ['Skirmish', ...solo('Easy'), '*', 'Continue'],
  ['Salvo', ...solo('Medium'), '*', 'Continue'],
  ['Stealth', ...solo('Hard'), '*', 'Continue'],
  ['Skirmish', ...HOTSEAT, '*', 'Continue'],
  ['Arsenal', ...WATCH, '*', 'Continue'],
  ['Pond', ...POND_PARTY],
  ['Skirmish', ...ONLINE, '*', 'Continue'],
  ['Sea Battle', ...solo('Hard'), '*', 'Replay', 'Step', 'Step', 'Coach', '@Coach'],
  ['Classic', ...solo('Admiral'), '*', 'Continue', 'Done?', 'Records', 'Replays', '#', 'Play', '@Replay'],
]
  .map(under)
  .concat([['Voyage', 'Set sail?', '#', 'Done', '*', 'Continue']]);

/** Every screen but a cabinet's. */
const ROUND = [
  ...['How to play', 'Controls', 'Load game', 'High scores', 'Quit'].map((entry) => [entry]),
  ['Records', 'Replays'],
  ['Settings', 'Captain 1'],
  ['Settings', 'Language'],
  ...[
    ['Custom', 'Islands'],
    ['Pond', ...solo('Easy'), '*', 'Fair play', 'Back', 'Replay', 'Coach', '@Coach'],
    ['Pond', ...POND_PARTY],
    ['Pond', ...LOBBY],
  ].map(under),
  ['Records', 'Service record'],
  ['Daily', '*', 'Calendar', '@Calendar'],
  // The first voyage skips the harbour.
  ['Voyage', '>VoyageOver'],
  ['Voyage', 'Logbook'],
  ['Voyage', 'Medals'],
];

export const PLANS = {
  games: { before: [], step: (number) => [GAMES[(number - 1) % GAMES.length]] },
  rounds: {
    // A score and a save bring out two more screens.
    before: [
      ['Skirmish', ...HOTSEAT, '*', 'Continue'],
      ['Classic', ...solo('Easy'), '@Battle', 'Fire', 'Pause', 'Save and quit'],
    ].map(under),
    step: () => ROUND,
  },
};
