// The record between two captains, in words.
import * as text from '../../core/text';

/** `wins` and `names` are by seat. The name `null` is the reader's own. */
export function describeRivalry(wins: readonly number[], names: readonly (string | null)[]): string {
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  if (most === least) return most ? text.rivals.level(most) : text.rivals.firstMeeting;
  const leader = names[wins.indexOf(most)];
  return leader ? text.rivals.leads(leader, most, least) : text.rivals.youLead(most, least);
}
