// The words of the lobby and of an online game.

import { counted, minutes } from './grammar';

/** In a timed game the clock waits until both captains are there. */
export type ClockState = 'none' | 'waiting' | 'running';

const PENDING = {
  fleet: 'Fleet',
  shot: 'Shot',
  salvo: 'Salvo',
  scan: 'Scan',
  weapon: 'Weapon',
  resignation: 'Resignation',
  withdrawal: 'Withdrawal',
  deletion: 'Deletion',
  departure: 'Departure',
};
export type PendingKind = keyof typeof PENDING;

const saveLabel = (rival: string | null) => (rival ? `Online, against ${rival}` : 'Online, invitation');
const CLOCK_WAITS = 'No clock starts before you are both here.';

export const lobby = {
  heading: 'Play online',
  unavailable: 'No server',
  quick: { label: 'Quick match', about: 'Play whoever else is waiting for these rules, with a minute a turn.' },
  invite: { label: 'Invite a friend', about: 'Get a link, a QR code and a short code.' },
  enter: { label: 'Enter a code', about: 'Join or watch a match by its six characters.' },
  clock: { label: 'Clock', about: 'For invitations: a minute a turn, or as long as you like.' },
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
  searchWaits: 'The server does not answer. The search goes on as soon as it does.',

  awaitingServer: 'Waiting for the server',
  retrying: 'Trying again every few seconds.',
  signIn: 'Sign in',

  inviting: 'Invite a friend',
  waiting: 'Waiting for your friend…',
  codeIs: (code: string) => `Code: ${code}`,
  copyLink: 'Copy the link',
  showQr: 'Show the QR code anyway',
  noQr: 'A phone cannot open this link, so a QR code would be of no use.',
  linkCopied: 'Link copied.',
  withdraw: 'Withdraw',
  withdrawQuestion: 'Withdraw the invitation?',
  withdrawConsequence: 'Its link and its code will stop working.',
  withdrawn: 'Invitation withdrawn.',
  withdrawalPending:
    'The withdrawal is pending, and will be sent as soon as the server answers. Until then the link works.',

  invitedBy: (name: string) => `${name} invites you`,
  underWay: (first: string, second: string) => `${first} against ${second}`,
  beat: (winner: string, loser: string) => `${winner} beat ${loser}`,
  isOver: 'This game is over.',
  seeResult: 'See the result',
  notForHost: (host: string) => `If you are ${host}, go back to where you invited: joining takes your friend's seat.`,
  bothTaken:
    "Both seats are taken. If one is yours, it is in the browser that took it, which may be a chat app's. Open the game's menu there, and choose Move to another device.",
  accept: 'Join the battle',
  watch: 'Watch',
  notBegun: 'Not begun yet',
  awaitsGuest: (name: string) => `${name} is waiting for a rival.`,
  stopWatching: 'Stop watching',
  timed: (isTimed: boolean): string => (isTimed ? 'A minute a turn, once both are here.' : 'No clock.'),
  ownInvitation: 'This is your own invitation. Its other seat is for another browser or a private window.',
};

/** Moving a seat by a private link. */
export const transfer = {
  offer: 'Move to another device',
  heading: 'Your private link',
  warning: 'Whoever opens this takes your seat, so send it to nobody else. It works once.',
  secret: 'Private',
  question: 'Move your seat here?',
  consequence: (name: string) => `You will play as ${name} in this browser, and no longer in the other.`,
  accept: 'Play here',
};

/** What the player has done and the server has not confirmed. */
export const pending = {
  square: 'pending',
  title: (kind: PendingKind) => `${PENDING[kind]} pending`,
  waits: (kind: PendingKind) => `Your ${kind} will be sent as soon as the server answers.`,
  detail: (kind: PendingKind, detail: string) => `${PENDING[kind]} pending · ${detail}`,
  several: (count: number) => `${counted(count, 'online game')} pending`,
  sent: (kind: PendingKind, rival: string | null) => `${saveLabel(rival)}: your ${kind} has been sent.`,
  refused: (kind: PendingKind, rival: string | null, reason: string) =>
    `${saveLabel(rival)}: your ${kind} was refused. ${reason}`,
  about: (rival: string | null, news: string) => `${saveLabel(rival)}: ${news}`,
  forgetting: 'The server will then never be told that you have left.',
};

export const online = {
  save: saveLabel,
  saved: {
    none: 'Game saved.',
    waiting: `Game saved. ${CLOCK_WAITS}`,
    running: 'Game saved. Its clock runs on whenever the server does, so come back soon.',
  },
  invitationSaved: (isTimed: boolean) => `Invitation saved under Load game.${isTimed ? ` ${CLOCK_WAITS}` : ''}`,
  deleted: 'No longer saved',
  missing: (detail: string) => `Not on the server · ${detail}`,
  forgettingMissing: 'If the server gets the match back, you will have no seat in it.',
  forgetting: 'Your rival wins if the game is still on.',

  reconnecting: 'Reconnecting…',
  connectionLost: (isClockRunning: boolean) =>
    `The connection is lost. Reconnecting; ${isClockRunning ? 'the clock is still running' : 'nothing is lost'}.`,
  updating: 'Updating Nightfleet to match the server. Your online games are kept.',
  notUpdated:
    'This page cannot follow the server, and no update could be loaded. Your online games are kept: reload later.',
  reconnected: 'Connected again.',
  here: (name: string) => `${name} is here`,
  away: (name: string) => `${name} is away`,
  forfeitsIn: (name: string, ms: number) => `${name} is away: forfeit in ${minutes(ms)}`,
  left: (name: string) => `${name} has left`,
  wentAway: (name: string, canForfeit: boolean) =>
    `${name} is away. ${canForfeit ? 'If they stay away, they forfeit.' : 'Wait, or save and quit from the menu.'}`,
  awayUnplaced: (name: string) => `${name} is away, and has not placed a fleet yet.`,
  cameBack: (name: string) => `${name} is back.`,
  watchers: (count: number) => `${count} watching`,
  clock: (ms: number) => minutes(ms),
  clockWaits: 'Clock not started',
  lastChance: (ms: number) => `Forfeit in ${minutes(ms)}`,
  hurry: (seconds: number) => `${counted(seconds, 'second')} left.`,
  timedOut: (name: string | null) =>
    `${name ?? 'You'} ran out of time, so a shot went at random. Three in a row forfeit.`,
  timeUp: (isAsShown: boolean): string =>
    isAsShown
      ? 'Time is up, so your fleet stands as it was.'
      : 'Time is up, so the last whole layout that reached the server stands.',
  placedElsewhere: 'Your fleet was placed in another tab.',
  placedMeanwhile: 'Your fleet was placed while the connection was down.',
  alert: (what: string) => `● ${what}`,

  menu: 'Menu',
  goesOn: {
    none: 'There is no clock, and your seat is kept.',
    waiting: CLOCK_WAITS,
    running: 'The clock is still running.',
  },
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
  rematchWaits: 'A rematch will be asked for when the connection is back.',
  rematchAwaits: (rival: string) => `${rival} is away. The rematch begins if they come back and agree.`,
  askedAbsentee: (rival: string) => `Rematch asked, but ${rival} is away`,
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
