// Captain's name: the name that a seat's person plays under, and the menu entry that changes it.
// Takes the settings and a seat; gives the name, or an entry that asks for another.
import { shownName, text, usualPerson } from '../../core/text';
import { captainId } from '../career/captains';
import type { Needs, Services } from '../career/services';
import type { Entry } from '../shell/menu';
import { NameEntryScreen } from '../shell/name-entry';

/** Stores a captain's name; an empty one brings the default back. */
function renameCaptain({ settings }: Needs<'settings'>, seat: number, name: string): Promise<unknown> {
  return settings.update(({ names }) => ({
    names: [0, 1].map((other) => (other === seat ? name : (names[other] ?? ''))),
  }));
}

export function captainName({ settings }: Needs<'settings'>, seat: number): string {
  return settings.current.names[seat] || usualPerson(seat);
}

/** Gives a name to a seat that has none, unless the other seat has it. The service record goes along. Says whether it did. */
export async function adoptName(
  services: Needs<'settings' | 'captains'>,
  seat: number,
  name: string,
): Promise<boolean> {
  const { names } = services.settings.current;
  const isTaken = [0, 1].some((other) => captainId(captainName(services, other)) === captainId(name));
  if (names[seat] || isTaken) return false;
  await Promise.all([services.captains.rename(captainName(services, seat), name), renameCaptain(services, seat, name)]);
  return true;
}

export function nameEntry(
  services: Services,
  seat: number,
  heading = () => text.settings.name.heading({ number: seat + 1 }),
): Entry {
  const { navigator, settings } = services;
  const back = () => navigator.pop();
  const accept = (typed: string) => {
    void renameCaptain(services, seat, typed);
    back();
  };
  const question = () => ({
    heading: heading(),
    initial: settings.current.names[seat] ?? '',
    placeholder: text.captains.person({ number: seat + 1 }),
    accept,
    back,
  });
  return {
    id: `name-${seat}`,
    label: text.settings.name.label({ number: seat + 1 }),
    value: shownName(captainName(services, seat)),
    about: text.settings.name.about,
    choose: () => navigator.push(new NameEntryScreen(question, services)),
  };
}
