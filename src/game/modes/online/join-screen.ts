// The menu that a link or a code leads to. It shows who invites and by which rules, and offers to join or to watch.

import type { Snapshot } from '../../../core/protocol/replies';
import { rulesName } from '../../../core/rules/naming';
import * as text from '../../../core/text';
import type { Services } from '../../career/services';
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
  const { picture, terms } = previewOf(match.rules);
  const card = {
    picture,
    title: text.rules.label,
    about: `${rulesName(match.rules)}: ${terms} ${text.lobby.timed(match.table.isTimed)}`,
  };
  const entries = (): Entry[] =>
    [
      ...(guest ? [] : [{ id: 'join', label: text.lobby.accept, choose: join }, ownNameEntry(services)]),
      { id: 'watch', label: text.lobby.watch, choose: watch },
    ].map((entry) => ({ ...entry, ...card }));
  const heading = guest ? text.lobby.underWay(host, guest) : text.lobby.invitedBy(host);
  return new MenuScreen({ name: 'Lobby', heading, entries, exits }, services.feedback);
}
