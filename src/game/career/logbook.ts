// Stores a finished game as a replay, and in the service record of each captain who played it here.
// Takes the record and its last view; says what could not be stored.

import type { Seat } from '../../core/rules/commands';
import type { GameRecord } from '../../core/rules/record';
import type { View } from '../../core/rules/view';
import * as text from '../../core/text';
import type { Needs } from './services';

export type LogbookNeeds = Needs<'replays' | 'captains' | 'scheduler' | 'venue' | 'feedback'>;

export async function logGame(
  { replays, captains, scheduler, venue, feedback }: LogbookNeeds,
  record: GameRecord,
  view: View,
  seats: readonly Seat[],
  /** For a replay that shares its game's id with others. */
  replayId = record.header.id,
): Promise<void> {
  if (!venue.has('history') || !view.recent.length) return;
  const date = scheduler.date();
  const [replay, ...files] = await Promise.all([
    replays.keep(record, view, date, replayId),
    ...seats.map((seat) => captains.enter(record, view, seat, date)),
  ]);
  const file = files.find((written) => !written.ok);
  const faults = [!replay.ok && text.replays.notKept(replay.message), file && text.service.notKept(file.message)];
  if (faults.some(Boolean)) feedback.notify(faults.filter(Boolean).join(' '));
}
