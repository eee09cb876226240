// Online text: the lobby, and what is said during a game with somebody elsewhere.
// Takes names, counts and times; gives words.

import { counted, minutes } from './grammar';

export const lobby = {
  heading: 'Play online',
  unavailable: 'No server',
  quick: { label: 'Quick match', about: 'Play whoever else is waiting for these rules, with a minute a turn.' },
  invite: { label: 'Invite a friend', about: 'Get a link, a QR code and a short code.' },
  enter: { label: 'Enter a code', about: 'Join or watch a match by its six characters.' },
  clock: { label: 'Clock', about: 'For invitations: a minute a turn, or as long as you like over a week.' },
  name: { label: 'Name', about: 'What your rival sees. It is remembered.', heading: 'Your name', none: 'None yet' },
  presetsOnly: 'Quick matches use the presets. Choose one, or invite a friend to these rules.',
  code: { heading: 'Enter a code', note: 'Six letters and digits, or the whole link.', example: 'K7M 2QX' },
  reach: {
    computer: 'Links open on this computer only',
    network: 'Links open on this network',
    anyone: 'Links open for anyone',
  },
  widen: {
    computer: 'Only this computer can open the link. For your network, start with: npm start -- --host 0.0.0.0',
    network: 'Anyone on this network can open the link. For a friend elsewhere, serve with --public-url.',
    anyone: 'Anyone who has the link can open it.',
  },

  searching: 'Looking for a rival',
  searchingFor: (rules: string) => `Waiting for another captain who wants ${rules}.`,
  nobodyYet: 'Nobody has come yet. Wait on, or play the computer.',
  computer: 'Play the computer',

  inviting: 'Invite a friend',
  waiting: 'Waiting for your friend…',
  codeIs: (code: string) => `Code: ${code}`,
  copyLink: 'Copy the link',
  linkCopied: 'Link copied.',
  withdraw: 'Withdraw',
  withdrawQuestion: 'Withdraw the invitation?',
  withdrawConsequence: 'Its link and its code will stop working.',

  invitedBy: (name: string) => `${name} invites you`,
  underWay: (first: string, second: string) => `${first} against ${second}`,
  accept: 'Join the battle',
  watch: 'Watch',
  notBegun: 'Not begun yet',
  awaitsGuest: (name: string) => `${name} is waiting for a rival.`,
  stopWatching: 'Stop watching',
  timed: (isTimed: boolean): string => (isTimed ? 'A minute a turn.' : 'No clock.'),
};

export const online = {
  save: (rival: string | null) => (rival ? `Online, against ${rival}` : 'Online, invitation'),
  saved: (isTimed: boolean): string =>
    isTimed
      ? 'Game saved. Its clock runs on whenever the server does, so come back soon.'
      : 'Game saved. Load it within seven days.',
  invitationSaved: 'Invitation saved. It is under Load game.',
  forgetting: 'Your rival wins if the game is still on.',

  reconnecting: 'Reconnecting…',
  connectionLost: 'The connection is lost. Reconnecting; nothing is lost.',
  fleetWaits: 'Your fleet is settled, and will be sent when the connection is back.',
  cannotResign: 'You cannot resign without a connection. Save and quit instead.',
  reconnected: 'Connected again.',
  here: (name: string) => `${name} is here`,
  away: (name: string) => `${name} is away`,
  forfeitsIn: (name: string, ms: number) => `${name} is away: forfeit in ${minutes(ms)}`,
  left: (name: string) => `${name} has left`,
  wentAway: (name: string, isTimed: boolean) =>
    `${name} is away. ${isTimed ? 'If they stay away, they forfeit.' : 'Wait, or save and quit from the menu.'}`,
  cameBack: (name: string) => `${name} is back.`,
  watchers: (count: number) => `${count} watching`,
  clock: (ms: number) => minutes(ms),
  lastChance: (ms: number) => `Forfeit in ${minutes(ms)}`,
  hurry: (seconds: number) => `${counted(seconds, 'second')} left.`,
  timedOut: (name: string | null) =>
    `${name ?? 'You'} ran out of time, so a shot went at random. Three in a row forfeit.`,
  layoutStands: 'Time is up, so your fleet stands as it was.',
  alert: (what: string) => `● ${what}`,

  menu: 'Menu',
  goesOn: (isTimed: boolean): string => (isTimed ? 'The clock is still running.' : 'Your seat is kept for seven days.'),
  copyWatchLink: 'Copy the watch link',
  resign: 'Resign',
  resignQuestion: 'Resign this game?',
  resignConsequence: (rival: string) => `${rival} wins.`,
  forfeits: {
    resigned: (name: string | null) => `${name ?? 'You'} resigned.`,
    'time-outs': (name: string | null) => `${name ?? 'You'} ran out of time three times in a row.`,
    absence: (name: string | null) => `${name ?? 'You'} stayed away too long.`,
  },
  wantsRematch: (name: string) => `${name} wants a rematch`,
  askedRematch: (rival: string) => `Rematch asked: waiting for ${rival}`,

  react: 'React',
  showEmotes: 'Show reactions',
  emotes: {
    luck: 'Good luck!',
    shot: 'Nice shot!',
    close: 'So close…',
    ouch: 'Ouch!',
    thinking: 'Let me think.',
    played: 'Well played!',
  },
  says: (name: string, words: string) => `${name}: ${words}`,
};
