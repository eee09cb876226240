// Logbook text: what is said about games that are over: replays, fair play and the service record.
// Takes names and figures; gives words.

import { counted, listed } from './grammar';

export const records = {
  heading: 'Records',
  aboutReplays: 'Watch any finished game again, with a coach for every shot.',
  aboutService: 'Your games, wins and accuracy against each opponent.',
};

export const replays = {
  heading: 'Replays',
  replay: 'Replay',
  watch: 'Watch',
  game: (winners: readonly string[], others: readonly string[]) =>
    winners.length && others.length
      ? `${listed(winners)} beat ${listed(others)}`
      : `${listed([...winners, ...others])}, ${winners.length ? 'a draw' : 'not finished'}`,
  import: {
    label: 'Import a game',
    about: 'Plays a game record file, and keeps it here. Every move in it is checked first.',
  },
  notImported: (reason: string) => `That game cannot be played. ${reason}`,
  notKept: (reason: string) => `The replay is not stored. ${reason}`,
  deleteQuestion: 'Delete this replay?',
  deleted: 'Replay deleted.',
  export: 'Export the game',
  leave: 'Leave the replay',
  turn: (turn: number, turns: number) => `Turn ${turn} of ${turns}`,
  back: 'Rewind',
  ending: (winners: readonly string[], resigner: string | null) =>
    `${resigner ? `${resigner} resigns. ` : ''}${listed(winners)} ${winners.length > 1 ? 'share the win' : 'wins'}.`,
  jump: 'Jump',
  view: 'View',
  viewOf: (name: string) => `${name}'s view`,
  /** With more than two captains, two seas are in view: those of each turn, unless another is chosen. */
  openView: (captains: number) => (captains > 2 ? 'Shooter and target' : 'Both fleets'),
  livesOf: (name: string, lives: number) => `${name}: ${counted(lives, 'life', 'lives')}`,
  whose: (name: string, advice: string) => `${name}'s shot. ${advice}`,
};

export const fairPlay = {
  heading: 'Fair play',
  holds: 'Fair play: the fleet matches its fingerprint',
  broken: 'The fleet does not match its fingerprint!',
  pending: 'The layout and the salt are shown when the game is over.',
  fingerprint: 'SHA-256, shown before the first shot',
  layout: 'Layout',
  salt: 'Salt',
  command: 'Check it yourself',
  powerShellCommand: 'Check it yourself, in PowerShell',
  copy: 'Copy',
  copied: 'Copied.',
};

export const service = {
  heading: 'Service record',
  otherCaptain: 'Other captain',
  people: 'People',
  all: 'In all',
  columns: ['Against', 'Games', 'Wins', 'Accuracy'],
  row: (against: string, games: number, wins: number, accuracy: string) =>
    `${against}: ${counted(games, 'game')}${games ? `, ${counted(wins, 'win')}, ${accuracy} accuracy` : ''}`,
  chart: (rules: string) => `Missiles per win, ${rules}`,
  none: '–',
  notKept: (reason: string) => `The service record is not stored. ${reason}`,
  noWins: 'No wins to chart yet. The chart shows wins without hints, under a preset.',
  win: (day: string, missiles: number) => `${day}: ${counted(missiles, 'missile')} fired`,
  unreadable: (count: number, reason: string) => `${counted(count, 'service record')} left untouched. ${reason}`,
};
