// Kiosk text: what a cabinet says to the public, and to its operator.
// Takes counts and times; gives words.
import { counted, minutes } from './grammar';

export const cabinet = {
  pressStart: 'Press start',
  insertCoin: 'Insert coin',
  start: 'Play',
  freePlay: 'Free play',
  credits: (count: number) => counted(count, 'credit'),
  perPlayer: (price: number) => `${counted(price, 'credit')} a player`,
  demo: 'Demo',
  stillThere: (ms: number) => `Still there? Ending in ${minutes(ms)}`,
  playOn: (ms: number) => `Play on! Ending in ${minutes(ms)}`,
  refunded: 'The last game could not be continued, so its credits are back.',
  buttons: {
    confirm: 'Button 1',
    back: 'Button 2',
    rotate: 'Button 3',
    next: 'Button 4',
    shuffle: 'Button 5',
    pause: 'Start',
    up: '↑',
    down: '↓',
    left: '←',
    right: '→',
  },
  initials: {
    note: (rank: number, missiles: number, isToday: boolean) =>
      `Number ${rank} ${isToday ? 'today' : 'of all time'}, with ${counted(missiles, 'missile')}. Your initials?`,
    none: '---',
  },
  dial: (place: number) => `Place ${place + 1}`,
  next: 'Next',
};

const seconds = (count: number) => `${count} s`;

export const operator = {
  heading: 'Operator',
  seconds,
  price: { label: 'Price', about: 'Credits for each person in a game. A coin is one credit, and a rematch is a game.' },
  serviceCredit: { label: 'Add a service credit', about: 'Adds a credit that is not counted as a coin.' },
  attractSound: { label: 'Attract sound', about: 'Music and shots while nobody plays.' },
  menuSeconds: { label: 'Idle menu', about: 'How long a menu waits before it goes back to the attract screens.' },
  gameSeconds: {
    label: 'Idle game',
    about: 'How long an untouched game waits before it is ended. The last 30 seconds are counted down.',
  },
  turnSeconds: {
    label: 'Turn clock',
    about: 'The time to aim in a duel, before a shot is fired at random. A party has 15 s.',
  },
  offers: { label: 'On offer', about: 'The modes, rule sets and party lengths that the public can choose.' },
  lastOffer: 'At least one must stay on offer.',
  partyRounds: { label: 'Most party rounds' },
  partyMinutes: { label: 'Longest party round' },
  inputTest: { label: 'Input test', about: 'Shows each key and pad button as it is pressed.' },
  testing: (count: number) => `Press anything. The service key, or ${seconds(count)} of quiet, ends the test.`,
  pressed: (control: string, job: string | undefined) => `${control}: ${job ?? 'not used'}`,
  wiring: { label: 'Rebind', about: 'Changes which key stands for each stick direction, button and coin slot.' },
  job: (action: string, station: string | undefined) => (station ? `${action}, player ${station}` : action),
  coin: 'Coin',
  service: 'Service',
  keysOnly: 'Only a coin slot or the service key can be a pad button here. Use "Map a pad" for the others.',
  books: {
    label: 'Bookkeeping',
    about: 'Coins, plays and the mean length of a game.',
    coins: 'Coins',
    plays: 'Plays',
    credits: 'Credits now',
    mean: 'Mean game time',
    reset: 'Reset the books',
    resetQuestion: 'Reset the books?',
    resetConsequence: 'Coins, plays and game time go back to zero. Credits stay.',
    clearCredits: 'Clear the credits',
    clearQuestion: 'Clear the credits?',
    clearConsequence: 'Credits that were paid for and not yet played are lost.',
  },
  pin: {
    label: 'PIN',
    about: 'Four digits that guard this menu. Choose it again to remove them.',
    ask: 'Operator PIN',
    choose: 'Choose a PIN',
    note: 'Up and down turn a digit.',
    forPrice: 'A price needs a PIN to guard this menu. Up and down turn a digit.',
    remove: 'Remove the PIN',
    removeQuestion: 'Remove the PIN?',
    removeConsequence: 'Whoever presses the service key can then add credits and change the price.',
    isSet: (pin: string) => `The PIN is now ${pin}.`,
  },
  unreadable: (reason: string) => `The cabinet's stored data was not used. ${reason}`,
};
