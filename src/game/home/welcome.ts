// The title screen at home, which leads to everything else.
import { refuse } from '../../core/result';
import * as text from '../../core/text';
import type { Needs, Services } from '../career/services';
import { controlsScreen } from '../menus/controls/controls';
import { HowToPlayScreen } from '../menus/how-to-play';
import { LeaderboardScreen } from '../menus/leaderboard';
import { settingsScreen } from '../menus/settings';
import type { Modes } from '../modes/modes';
import { importEntry } from '../results/replay-list';
import { scoreWatcher } from '../results/score-flow';
import type { Entry } from '../shell/menu';
import { MenuScreen } from '../shell/menu-screen';
import { ask } from '../shell/question';
import type { Screen } from '../shell/screen';
import { loadGameScreen } from './load-game';
import { playerSelectScreen } from './player-select';
import { PoweredOffScreen } from './powered-off';
import { hasRecords, recordsScreen } from './records';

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
  const { exits } = modes;
  const open = (screen: Screen) => navigator.push(screen);
  const powerOff = () => {
    open(new PoweredOffScreen(() => openWelcome(services, modes)));
    platform.closePage();
  };
  const quit = () => {
    const { quitQuestion: heading, quitConsequence: consequence } = text.storage;
    if (services.store.hasUnsaved) ask(services, { heading, consequence, yes: text.welcome.quit, act: powerOff });
    else powerOff();
  };
  const words = text.welcome;
  const load = () =>
    navigator.wait(Promise.all([saves.list(), modes.refresh()]), ([list]) => {
      const games = modes.savedGames(list);
      if (games.length) open(loadGameScreen(services, games, exits));
      else feedback.refuse(saves.fault ? text.storage.incomplete : refuse('save-gone').message);
    });
  const highScores = () =>
    open(new LeaderboardScreen({ tables: scores.tables, watch: scoreWatcher(services), leave: exits.back }, feedback));
  const newGame = () => open(playerSelectScreen(services, exits, modes.offers()));
  // There are no Records before the first game, so a game can be imported in Settings too.
  const settings = () => open(settingsScreen(services, exits, [importEntry(services)]));
  const entries = () => [
    ...interruptedGame(services, modes),
    { id: 'new', label: words.newGame, isMain: true, choose: newGame },
    ...modes.headlines.map(({ id, entry, start }) => ({ id, label: entry().label, isMain: true, choose: start })),
    ...(saves.ids.length || modes.savedGames([]).length ? [{ id: 'load', label: words.loadGame, choose: load }] : []),
    ...(scores.tables.length ? [{ id: 'scores', label: words.highScores, choose: highScores }] : []),
    ...(hasRecords(services)
      ? [{ id: 'records', label: text.records.heading, choose: () => open(recordsScreen(services, exits)) }]
      : []),
    { id: 'how', label: words.howToPlay, choose: () => open(new HowToPlayScreen(exits, feedback)) },
    { id: 'controls', label: words.controls, choose: () => open(controlsScreen(services, exits)) },
    { id: 'settings', label: words.settings, choose: settings },
    { id: 'quit', label: words.quit, choose: quit },
  ];
  const screen = new MenuScreen(
    {
      name: 'Welcome',
      heading: text.common.title,
      notes: [text.common.tagline],
      entries,
      badges: () => modes.badges,
    },
    feedback,
  );
  // Entries come when storage answers late, and must not take the cursor.
  screen.menu.select(screen.menu.current.id);
  navigator.openAbove(0, screen);
}
