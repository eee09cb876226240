// Why the match server will not do something, by refusal code.

import { counted, quoted } from './grammar';

/** What can be wrong with a message. A `place` is a path into it, or the kind of its command. */
const BAD_MESSAGES = {
  'not-an-object': () => 'its payload should be an object.',
  missing: (place: string) => `${place} is missing.`,
  unexpected: (place: string, expected: string) => `${place} should be ${expected}.`,
  invalid: (place: string) => `${place} is not valid.`,
  'too-deep': () => 'it is nested too deeply.',
  'unknown-request': () => 'there is no request of that name.',
  'not-a-players-move': (kind: string) => `a player cannot send "${kind}".`,
  'worn-token': () => 'this token has been used too often.',
};

interface BadMessage {
  readonly problem: keyof typeof BAD_MESSAGES;
  readonly place?: string;
  readonly expected?: string;
}

export const onlineRefusals = {
  'not-a-code': (typed: string) =>
    `${typed.trim() ? `${quoted(typed)} is not a code.` : 'Nothing was typed.'} A code has six letters and digits, like K7M 2QX.`,
  'no-such-match': () => 'No match has that code. Check it with your friend, or ask for a new one.',
  'invitation-withdrawn': () => 'That invitation has been withdrawn.',
  'seat-moved': () => 'Your seat has moved to another browser, and the game goes on there.',
  'match-full': () => 'That match already has two captains.',
  'not-your-seat': () => 'That seat is not yours.',
  'not-attending': () => 'This connection is not in a match.',
  'out-of-step': () => 'The game has moved on, so that move was not made.',
  'rival-left': () => 'Your rival has left, so there is no rematch.',
  'store-down': () => 'The server cannot store games just now. Try again in a moment.',
  'bad-message': ({ problem, place = '', expected = '' }: BadMessage) =>
    `The server did not understand a message: ${BAD_MESSAGES[problem](place, expected)}`,
  'older-client': () =>
    'The server has a newer Nightfleet than this page. Reload the page: your online games are kept.',
  'newer-client': () => 'This page is newer than the server. Its host needs to update Nightfleet.',
  'foreign-origin': () => 'This server does not take games from this site. Its host can allow it with --allow-origin.',
  'game-not-over': () => 'This game is not over yet.',
  'unreadable-match': () => 'The server cannot read that match, because it is damaged.',
  'newer-match': () => 'That match comes from a newer Nightfleet than the server. Its host needs to update.',
  'server-fault': () => 'Something went wrong in the server. Its log says what.',

  // The server's limits
  'message-too-large': (kilobytes: number) => `That is too much to send: the server takes ${kilobytes} kB at a time.`,
  'too-fast': () => 'Too many messages at once. Try again in a moment.',
  'too-many-emotes': () => 'That is a lot of signals. Wait a moment before the next.',
  'too-many-guesses': () => 'Too many wrong codes have come from your network. Try again in a minute.',
  'too-many-matches': () => 'Too many matches have been opened from your network. Try again in a few minutes.',
  'too-many-connections': () => 'Too many connections are open from your network. Close some tabs and try again.',
  'too-many-watchers': (most: number) =>
    `That match already has ${counted(most, 'watcher')}, which is the most it can have.`,
  'too-much-work': () => 'The server has checked too many custom rules just now. Try again in a minute.',
  'match-too-long': () => 'This match has had all the games it can hold. Start a new one.',
};
