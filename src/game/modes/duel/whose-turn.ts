// A hotseat save is listed under the name of the captain who is to move, so saving asks for that first.
import { at } from '../../../core/lists';
import { refuse } from '../../../core/result';
import { shownName, text } from '../../../core/text';
import { captainId } from '../../career/captains';
import type { Services } from '../../career/services';
import type { Match } from '../../match/match';
import { NameEntryScreen } from '../../shell/name-entry';
import { seatToMove } from './autosave';

export function askWhoseTurn(services: Services, match: Match, then: () => void): void {
  const { navigator } = services;
  const seat = seatToMove(match.publicView);
  const { name, character } = at(match.publicView.captains, seat);
  const others = match.publicView.captains.filter((_, other) => other !== seat);
  const accept = (typed: string) => {
    if (!typed || typed === name) return then();
    const rival = others.find((other) => captainId(other.name) === captainId(typed));
    if (rival) return refuse('name-taken', shownName(rival.name), shownName(name));
    const captain = { name: typed, level: null, ...(character && { character }) };
    return navigator.wait(match.session.submit({ kind: 'seat-change', seat, captain }), then);
  };
  const question = () => ({
    heading: text.saves.whoseTurn,
    initial: '',
    placeholder: shownName(name),
    accept,
    back: () => navigator.pop(),
  });
  navigator.push(new NameEntryScreen(question, services));
}
