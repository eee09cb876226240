// Why a custom rule set or a file is refused, by refusal code.
import { counted, quoted } from './grammar';

export const authoringRefusals = {
  // Custom rules
  'not-in-range': (typed: string, least: number, most: number) =>
    `${typed.trim() ? `${quoted(typed)} is not` : 'Type'} a whole number from ${least} to ${most}.`,
  'wrong-size-count': (wanted: number, given: number) =>
    `That is ${counted(given, 'size')} for ${counted(wanted, 'ship')}.`,
  'too-many-ships': (most: number) => `A fleet has at most ${counted(most, 'ship')}.`,
  'rules-name-taken': (name: string) => `Another rule set is called ${quoted(name)}. Choose another name.`,
  'last-ship': () => 'A fleet needs at least one ship.',

  // Files
  'not-a-profile': () => 'The file is not a Nightfleet profile, or only a part of one.',
  'profile-changed': () => 'The file has been changed or damaged since it was exported.',
  'empty-file': () => 'The file is empty.',
  'file-too-large': (megabytes: number) => `The file is larger than ${megabytes} MB.`,
  'not-utf-8': () => 'The file is not UTF-8 text. Save it as UTF-8 and try again.',
  'text-too-long': (most: number) => `This text is longer than ${counted(most, 'character')}.`,
  'too-many-scores': (given: number, most: number) =>
    `The file holds ${counted(given, 'score')}, and the limit is ${counted(most, 'score')}.`,
  'unreadable-file': () => 'The browser could not read that file.',
  'needs-gesture': () =>
    'The browser opens files only after a key, a click or a tap. Choose this again with one of those.',
};
