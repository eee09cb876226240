// Career text: saves and high scores.
// Takes names, counts and times; gives words.
import { counted } from './grammar';

const moment = (time: number) => new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const storage = {
  failing: (reason: string) => `${reason} The game keeps trying while this page is open.`,
  recovered: 'Storage works again, and nothing was lost.',
  refused: (reason: string) => `A change was not stored, so that what is there stays untouched. ${reason}`,
  unsaved: 'Not stored yet',
  waiting: 'Waiting for storage',
  quitQuestion: 'Quit with something not stored?',
  quitConsequence: 'Storage has not taken your latest changes. They are lost if this page closes.',
  incomplete: 'Storage cannot be read just now, so this list may be incomplete.',
};

export const saves = {
  heading: 'Load game',
  solo: (level: string) => `One player, ${level}`,
  hotseat: (name: string) => `Two player, ${name}'s turn`,
  watch: (first: string, second: string) => `No players, ${first} against ${second}`,
  detail: (time: number, rules: string) => `${moment(time)} · ${rules}`,
  onlyInMemory: (detail: string) => `Lost when this page closes · ${detail}`,
  damaged: 'Damaged save',
  newer: 'Save from a newer version',
  untouched: 'Left untouched',
  cannotLoad: (reason: string) => `That save cannot be loaded. ${reason}`,
  view: 'View',
  question: 'Load this game?',
  load: 'Load',
  delete: 'Delete',
  deleteQuestion: 'Delete this save?',
  deleteConsequence: ({ label, detail, warning = '' }: { label: string; detail: string; warning?: string }) =>
    `${label}, ${detail}. It cannot be brought back. ${warning}`.trim(),
  deleted: 'Save deleted.',
  saved: 'Game saved.',
  notSaved: (reason: string) => `${reason} Until it can, this game lasts only while the page is open.`,
  whoseTurn: 'Whose turn is it?',
};

export const scores = {
  heading: 'High scores',
  table: (rules: string, opponent: string, span?: 'today' | 'all-time') =>
    `${span ? `${span === 'today' ? 'Today' : 'All time'}: ` : ''}${rules}, against ${opponent}`,
  anyOpponent: (isPeople: boolean): string => (isPeople ? 'people' : 'the computer'),
  allLevels: 'All',
  filter: 'Opponent',
  unnamedRival: 'a friend',
  otherTable: 'Other table',
  columns: { name: 'Name', figure: 'Fired', opponent: 'Opponent', date: 'Date' },
  csvColumns: ['Rules', 'Against', 'Rank', 'Name', 'Missiles', 'Opponent', 'Date'],
  against: (isPeople: boolean): string => (isPeople ? 'People' : 'Computer'),
  day: (time: number) => new Date(time).toLocaleString('en-GB', { dateStyle: 'medium' }),
  row: (rank: number, name: string, missiles: number, opponent: string, day: string, isNew: boolean) =>
    `${rank}. ${name}, ${counted(missiles, 'missile')} fired, against ${opponent}, ${day}${isNew ? ', new' : ''}`,
  newHighScore: 'New high score!',
  personalBest: 'Personal best!',
  fired: (missiles: number) => `${counted(missiles, 'missile')} fired`,
  askName: (rank: number, feat: string) => `Number ${rank}, with ${feat}. Your name?`,
  placed: (name: string, rank: number) => `${name} is number ${rank}.`,
  missed: (missiles: number, by: number) => `${counted(missiles, 'missile')} fired: that missed the top ten by ${by}.`,
  notStored: (reason: string) => `${reason} Until it can, this score lasts only while the page is open.`,
  unreadable: (count: number, reason: string) => `${counted(count, 'stored score')} left untouched. ${reason}`,
  exportCsv: {
    label: 'Export scores as CSV',
    about: "Downloads the duels' tables as leaderboard.csv, for a spreadsheet. It cannot be imported again.",
  },
  exportSealed: {
    label: 'Export sealed scores',
    about: 'Downloads leaderboard.bin, to keep or to import on another machine.',
  },
  import: { label: 'Import scores', about: 'Adds the scores in a leaderboard.bin to those here.' },
  clear: { label: 'Clear scores', about: 'Empties every table, after a question.' },
  none: 'There are no scores yet.',
  notRead: 'The stored scores cannot be read just now. Try again in a moment.',
  imported: (added: number, others: number) =>
    `Imported ${counted(added, 'new score')}.${others ? ` ${others} ${others === 1 ? 'was' : 'were'} here already or outside the top ten.` : ''}`,
  notImported: (reason: string) => `Nothing was imported. ${reason}`,
  clearQuestion: 'Clear all high scores?',
  clearConsequence: 'They cannot be brought back, unless you have exported them.',
  cleared: 'Scores cleared.',
};

export const profile = {
  export: {
    label: 'Export profile',
    about:
      'One file with your saves, streak, medals, voyages, scores, replays, rules and settings. Keep it safe: browsers can erase a site’s storage.',
  },
  import: { label: 'Import profile', about: 'Merges a profile from another device or address. Nothing here is lost.' },
  imported: 'The profile is merged with what was here.',
  leftOut: (count: number) => `Left out, as damaged or from a newer version: ${counted(count, 'entry', 'entries')}.`,
  tooLarge: (megabytes: number) =>
    `The profile is larger than ${megabytes} MB, and could not be imported. Delete some replays first.`,
  notExported: (why: string) => `The profile is not exported, since some of it cannot be read just now. ${why}`,
  notImported: (why: string) => `Nothing was imported. ${why}`,
  notStored: (why: string) => `The profile is merged, but not all of it is stored. Keep the file. ${why}`,
};
