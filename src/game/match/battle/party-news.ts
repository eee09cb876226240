// What a turn of a party round has changed, in words: kills and fleets lost. For the round itself and for its replay.
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import type { View } from '../../../core/rules/view';
import { shownName, text } from '../../../core/text';

export const killsOf = (view: View, seat: Seat): number => view.party?.feats[seat]?.kills ?? 0;

/** Empty if there is none. In `after`, a lost fleet may have been replaced already. */
export function partyNews(before: View, after: View): string {
  const kills = after.captains.flatMap(({ name }, seat) =>
    killsOf(after, seat) > killsOf(before, seat) ? [text.party.kill({ name: shownName(name) })] : [],
  );
  const victim = kills.length ? after.recent.at(-1)?.target : undefined;
  const losses = after.captains.flatMap(({ name, afloat, lives }, seat) => {
    if (seat !== victim && (afloat || !at(before.captains, seat).afloat)) return [];
    if (after.party?.mode === 'most-kills') return [text.party.lostFleet({ name: shownName(name) })];
    return [lives ? text.party.lostLife({ name: shownName(name) }) : text.party.isOut({ name: shownName(name) })];
  });
  return [...kills, ...losses].join(' ');
}
