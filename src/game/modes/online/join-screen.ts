// The menu that a link or a code leads to. It shows who invites and by which rules, and offers to join or to watch.
// Where there is no seat to be had, it says why.

import type { Snapshot } from '../../../core/protocol/replies';
import { USUAL_CHARACTERS } from '../../../core/rules/cast';
import { rulesName } from '../../../core/rules/naming';
import * as text from '../../../core/text';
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
  const { picture, terms } = previewOf(match.rules);
  const rules = `${rulesName(match.rules)}: ${terms} ${text.lobby.timed(match.table.isTimed)}`;
  const winner = match.game?.view.winner ?? null;
  const screen = (heading: string, notes: string[], entries: () => Entry[]) =>
    new MenuScreen(
      { name: 'Lobby', heading, notes, entries: () => entries().map((entry) => ({ ...entry, picture })), exits },
      services.feedback,
    );
  const watching = { id: 'watch', label: text.lobby.watch, choose: watch };

  // Storage belongs to one address, so a host who opens their link at another looks like any guest.
  if (guest === undefined)
    return screen(text.lobby.invitedBy(host), [rules, text.lobby.notForHost(host)], () => [
      { id: 'join', label: text.lobby.accept, choose: join },
      { ...ownNameEntry(services), about: '' },
      { ...faceEntry(services, 0, undefined, match.table.seats[0]?.character ?? USUAL_CHARACTERS[0]), about: '' },
      watching,
    ]);
  if (winner === null) return screen(text.lobby.underWay(host, guest), [text.lobby.bothTaken], () => [watching]);
  const heading = winner === 0 ? text.lobby.beat(host, guest) : text.lobby.beat(guest, host);
  return screen(heading, [text.lobby.isOver], () => [{ ...watching, label: text.lobby.seeResult }]);
}
