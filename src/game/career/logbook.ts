// Stores a finished game as a replay, in the service record of each captain who played it here, and as their medals.
// Takes the record and its last view; says what could not be stored.

import { battleMedals } from '../../core/match/medals';
import type { Seat } from '../../core/rules/commands';
import type { GameRecord } from '../../core/rules/record';
import type { View } from '../../core/rules/view';
import { text } from '../../core/text';
import type { Medal } from './medals';
import type { Needs } from './services';

export type LogbookNeeds = Needs<'replays' | 'captains' | 'medals' | 'scheduler' | 'venue' | 'feedback'>;

/** The id that one round of a party, or one battle of a voyage, is kept under. `part` is from 1. */
export const partId = ({ header }: GameRecord, part: number): string => `${header.id}-${part}`;

export const peopleOf = ({ captains }: View): Seat[] => captains.flatMap(({ level }, seat) => (level ? [] : [seat]));

export async function logGame(
  { replays, captains, medals, scheduler, venue, feedback }: LogbookNeeds,
  record: GameRecord,
  view: View,
  /** The people at this screen. */
  seats: readonly Seat[],
  /** For a part of a longer game, which is in nobody's service record. */
  part?: { readonly id: string; readonly medals?: readonly Medal[] },
): Promise<void> {
  if (!venue.has('history') || !view.recent.length) return;
  const [date, id] = [scheduler.date(), part?.id ?? record.header.id];
  const [replay, awarded, ...files] = await Promise.all([
    replays.keep(record, view, date, id),
    medals.award([...battleMedals(record, seats), ...(part?.medals ?? [])], id, date),
    ...(part ? [] : seats.map((seat) => captains.enter(record, view, seat, date))),
  ]);
  const file = files.find((written) => !written.ok);
  const faults = [
    !replay.ok && text.replays.notKept({ reason: replay.message }),
    file && text.service.notKept({ reason: file.message }),
    // One word on full storage is enough.
    !awarded.ok && replay.ok && text.medals.notKept({ reason: awarded.message }),
  ];
  if (faults.some(Boolean)) feedback.notify(faults.filter(Boolean).join(' '));
}
