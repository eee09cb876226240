// Routes to the screens on which random input starts. From the title screen it would seldom get past the first menus.
import { HOTSEAT, LOBBY, ONLINE, PARTY_ROUND, PARTY_SEATS, solo, WATCH, withRules } from '../stability/routes.js';

const PARTY = ['New game', ...PARTY_SEATS];
const SMALL = withRules('Skirmish');
const CUSTOM = withRules('Custom');
const WON = [...SMALL, ...solo('Easy'), '*'];

export const START_ROUTES = [
  [...SMALL, ...solo('Medium')],
  [...SMALL, ...ONLINE],
  ['Voyage'],
  ['Daily'],
  ['Daily', '*', 'Calendar'],
  [...PARTY, ...PARTY_ROUND],
  [...WON, 'Replay'],
  [...CUSTOM, 'Islands'],
  [...SMALL, ...HOTSEAT, 'I am ready'],
  ['Load game'],
  [...SMALL, ...solo('Admiral'), '*', 'Fair play'],
  [...WON, 'Replay', 'Coach'],
  [...WON, 'Continue'],
  [...PARTY, 'Lives: 1', ...PARTY_ROUND, '*'],
  [...PARTY, 'Lives: 1', ...PARTY_ROUND, '*', 'Final score'],
  ...['Classic', 'Arsenal', 'Stealth', 'Salvo', 'Sea Battle'].map((name) => [...withRules(name), ...solo('Hard')]),
  // The first battle may be lost.
  ['Voyage', '>Refit?'],
  ['Voyage', '>VoyageOver'],
  ['Voyage', '>VoyageOver', 'Done', 'Voyage', 'Logbook'],
  ['Voyage', '>VoyageOver', 'Done', 'Voyage', 'Medals'],
  ['Settings', 'Language'],
  ['Records', 'Replays'],
  ['Records', 'Service record'],
  ...['High scores', 'How to play', 'Controls', 'Settings'].map((entry) => [entry]),
  ['New game', 'Party'],
  [...PARTY, 'Next'],
  CUSTOM,
  [...SMALL, ...WATCH],
  [...SMALL, ...LOBBY],
  [],
];

/** Each starts with these keys: coins, and the service key. */
export const KIOSK_START_ROUTES = [
  { keys: ['5', '5'], route: ['Play', 'One player', 'Easy', 'Done'] },
  { keys: ['5', '5'], route: ['Play', 'Voyage'] },
  { keys: ['F2'], route: ['PIN'] },
  { keys: ['5', '5'], route: ['Play', 'Voyage', '>Continue'] },
  { keys: ['5', '5'], route: ['Play', 'Two players', 'I am ready', 'Done', 'I am ready', 'Done'] },
  { keys: ['5', '5'], route: ['Play', ...PARTY_SEATS, ...PARTY_ROUND] },
  { keys: ['F2'], route: [] },
  { keys: [], route: [] },
];
