// The record between two captains, in words.
import { text } from '../../core/text';

/** `wins` and `names` are by seat. The name `null` is the reader's own. */
export function describeRivalry(wins: readonly number[], names: readonly (string | null)[]): string {
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  if (most === least) return most ? text.rivals.level({ wins: most }) : text.rivals.firstMeeting;
  const leader = names[wins.indexOf(most)];
  return leader
    ? text.rivals.leads({ name: leader, wins: most, losses: least })
    : text.rivals.youLead({ wins: most, losses: least });
}
