// Online refusals: why the server, or the way to it, will not do something.
// Takes the details of the case; gives a sentence that names the cause.

import { quoted } from './grammar';

export const onlineRefusals = {
  'not-a-code': (typed: string) =>
    `${typed.trim() ? `${quoted(typed)} is not a code.` : 'Nothing was typed.'} A code has six letters and digits, like K7M 2QX.`,
  'no-such-match': () => 'No match has that code. It may be mistyped, withdrawn, or more than a week old.',
  'match-full': () => 'That match already has two captains.',
  'not-your-seat': () => 'That seat is not yours.',
  'not-attending': () => 'This connection is not in a match.',
  'out-of-step': () => 'The game has moved on, so that move was not made.',
  'rival-left': () => 'Your rival has left, so there is no rematch.',
  'store-down': () => 'The server cannot store games just now, so nothing was changed. Try again in a moment.',
  'bad-message': (cause: string) => `The server did not understand a message: ${cause}`,
  'newer-client': () => 'This page is newer than the server. Its host needs to update Nightfleet.',
};
