// Logbook: writes a finished duel down wherever it belongs: the replays, and the file of each captain who played it here.
// Takes the record and its last view; gives nothing. A cabinet keeps neither.

import type { Seat } from '../../core/rules/commands';
import type { GameRecord } from '../../core/rules/record';
import type { View } from '../../core/rules/view';
import type { Needs } from '../services';

export type LogbookNeeds = Needs<'replays' | 'captains' | 'scheduler' | 'cabinet'>;

export async function logGame(
  { replays, captains, scheduler, cabinet }: LogbookNeeds,
  record: GameRecord,
  view: View,
  seats: readonly Seat[],
): Promise<void> {
  if (cabinet || !view.recent.length) return;
  const date = scheduler.date();
  await replays.keep(record, view, date);
  for (const seat of seats) await captains.enter(record.header.id, view, seat, date);
}
