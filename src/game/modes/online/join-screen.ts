// The menu that a link or a code leads to. It shows who invites and by which rules, and offers to join or to watch.
// Where there is no seat to be had, it says why.

import type { Snapshot } from '../../../core/protocol/replies';
import { USUAL_CHARACTERS } from '../../../core/rules/cast';
import { rulesName } from '../../../core/rules/naming';
import { shownName, text } from '../../../core/text';
import type { Services } from '../../career/services';
import { faceEntry } from '../../menus/captain-face';
import { previewOf } from '../../menus/rules/preview';
import type { Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import { ownNameEntry } from './lobby';

export function joinScreen(
  services: Services,
  match: Snapshot,
  { join, watch }: { readonly join: () => void; readonly watch: () => void },
  exits: Exits,
): MenuScreen {
  const [host = '', guest] = match.table.seats.map((seat) => seat.name);
  const winner = match.game?.view.winner ?? null;
  const offer = (): { heading: string; notes: string[]; entries: Entry[] } => {
    const watching = { id: 'watch', label: text.lobby.watch, choose: watch };
    const [first, second] = [shownName(host), shownName(guest ?? '')];
    if (guest === undefined) {
      const terms = `${previewOf(match.rules).terms} ${text.lobby.timed({ isTimed: match.table.isTimed })}`;
      const face = faceEntry(services, 0, undefined, match.table.seats[0]?.character ?? USUAL_CHARACTERS[0]);
      return {
        heading: text.lobby.invitedBy({ name: first }),
        notes: [
          text.common.option({ label: rulesName(match.rules), value: terms }),
          text.lobby.notForHost({ host: first }),
        ],
        entries: [
          { id: 'join', label: text.lobby.accept, choose: join },
          { ...ownNameEntry(services), about: '' },
          { ...face, about: '' },
          watching,
        ],
      };
    }
    if (winner === null)
      return { heading: text.lobby.underWay({ first, second }), notes: [text.lobby.bothTaken], entries: [watching] };
    const heading = text.lobby.beat(winner === 0 ? { winner: first, loser: second } : { winner: second, loser: first });
    return { heading, notes: [text.lobby.isOver], entries: [{ ...watching, label: text.lobby.seeResult }] };
  };
  const { picture } = previewOf(match.rules);
  const entries = () => offer().entries.map((entry) => ({ ...entry, picture }));
  return new MenuScreen(() => ({ ...offer(), name: 'Lobby', entries, exits }), services.feedback);
}
