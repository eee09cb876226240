// The Records menu: the replays and the service record, whichever there are, the medals, and the import of a game.
import { text } from '../../core/text';
import type { Services } from '../career/services';
import { captainName } from '../menus/captain-name';
import { medalsEntry } from '../menus/medals';
import { ServiceRecordScreen } from '../menus/service-record';
import { importEntry, replaysScreen } from '../results/replay-list';
import { MenuScreen, type Exits } from '../shell/menu-screen';

export function recordsScreen(services: Services, exits: Exits): MenuScreen {
  const { navigator, feedback, replays, captains } = services;
  const openReplays = () =>
    navigator.wait(replays.list(), (kept) => navigator.push(replaysScreen(services, kept, exits)));
  const openService = () =>
    navigator.push(new ServiceRecordScreen(captains.list, captainName(services, 0), exits, feedback));
  const entries = () => [
    ...(replays.hasAny
      ? [{ id: 'replays', label: text.replays.heading, about: text.records.aboutReplays, choose: openReplays }]
      : []),
    ...(captains.list.length
      ? [{ id: 'service', label: text.service.heading, about: text.records.aboutService, choose: openService }]
      : []),
    medalsEntry(services, exits),
    importEntry(services),
  ];
  return new MenuScreen(() => ({ name: 'Records', heading: text.records.heading, entries, exits }), feedback);
}
