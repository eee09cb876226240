// The title screen at home, which leads to everything else.
import { text } from '../../core/text';
import type { Needs, Services } from '../career/services';
import type { Modes } from '../modes/modes';
import { Later } from '../shell/later';
import type { Entry } from '../shell/menu';
import { MenuScreen } from '../shell/menu-screen';
import { ask } from '../shell/question';
import type { Destination } from './destinations';
import { PoweredOffScreen } from './powered-off';

const REST = new Later(() => import('./destinations'));

const hasRecords = ({ replays, captains, medals }: Needs<'replays' | 'captains' | 'medals'>): boolean =>
  replays.hasAny || captains.list.length > 0 || medals.all.some(({ date }) => date !== null);

/** Offers the newest saved game, if a reload or a crash cut it short. */
function interruptedGame({ saves: { latest } }: Needs<'saves'>, modes: Modes): Entry[] {
  const [newest] = modes.savedGames(latest ? [latest] : []);
  return newest?.wasInterrupted
    ? [{ id: 'continue', label: text.welcome.continue, detail: newest.label, isMain: true, choose: newest.resume }]
    : [];
}

/** Puts a new title screen in place of the whole stack. */
export function openWelcome(services: Services, modes: Modes): void {
  const { navigator, feedback, platform, saves, scores } = services;
  const powerOff = () => {
    navigator.push(new PoweredOffScreen(() => openWelcome(services, modes)));
    platform.closePage();
  };
  const quit = () => {
    if (services.store.hasUnsaved)
      ask(services, () => ({
        heading: text.storage.quitQuestion,
        consequence: text.storage.quitConsequence,
        yes: text.welcome.quit,
        act: powerOff,
      }));
    else powerOff();
  };
  const words = text.welcome;
  const to = (id: Destination, label: string): Entry => ({
    id,
    label,
    choose: () => REST.use(services, ({ destinations }) => destinations(services, modes)[id]()),
  });
  const entries = () => [
    ...interruptedGame(services, modes),
    { ...to('new', words.newGame), isMain: true, ...(!hasRecords(services) && { about: words.aboutNewGame }) },
    ...modes.headlines.map(({ id, entry, caption, start }) => ({
      id,
      label: entry().label,
      about: caption(),
      isMain: true,
      choose: start,
    })),
    ...modes.titleEntries,
    ...(saves.ids.length || modes.savedGames([]).length ? [to('load', words.loadGame)] : []),
    ...(scores.tables.length ? [to('scores', words.highScores)] : []),
    ...(hasRecords(services) ? [to('records', text.records.heading)] : []),
    to('how', words.howToPlay),
    to('controls', words.controls),
    to('settings', words.settings),
    { id: 'quit', label: words.quit, choose: quit },
  ];
  const screen = new MenuScreen(
    () => ({
      name: 'Welcome',
      heading: text.common.title,
      notes: [text.common.tagline],
      entries,
      badges: () => modes.badges,
    }),
    feedback,
  );
  // Entries come when storage answers late, and must not take the cursor.
  screen.menu.select(screen.menu.current.id);
  navigator.openAbove(0, screen);
}
