// Why the page cannot reach or understand the match server, or go back to a seat, by refusal code.

export const connectionRefusals = {
  offline: () => 'This device is offline, and online play needs a network.',
  'no-server': () => 'This site has no match server, so online play is not offered here. Every other mode works.',
  'server-silent': (host: string) => `The match server at ${host} does not answer, or does not allow this site.`,
  'no-database': () => 'This server has no SQLite to keep matches in. Whoever runs it can start it with --redis.',
  'no-answer': () => 'The server does not answer. Check the connection and try again.',
  'bad-answer': () => 'The server gave an answer that this page cannot read. Reload the page.',
  'sign-in': () => 'This site wants you to sign in again. Your games are kept.',
  'match-gone': () =>
    'The server no longer has that match. In case it comes back, your seat stays under Load game until you delete it.',
  'dead-link': () => 'The server no longer has that match. Ask your friend for a new link.',
  'broken-seat-link': () => 'That private link is not whole. Copy all of it again.',
  'used-seat-link': () => 'That private link has been used. Make a new one where the seat is now.',
  'seat-given-up': () => 'You have given that seat up.',
  'deletion-pending': () =>
    'The server cannot be reached, so the deletion is pending. It will be sent as soon as the server answers.',
  'not-loaded': () => 'That part of the game could not be loaded. Check the connection and reload the page.',
};
