// The screens that the title screen leads to, by the id of their entry.
import { refuse } from '../../core/result';
import { text } from '../../core/text';
import type { Services } from '../career/services';
import { controlsScreen } from '../menus/controls/controls';
import { HowToPlayScreen } from '../menus/how-to-play';
import { LeaderboardScreen } from '../menus/leaderboard';
import { profileEntries } from '../menus/profile-settings';
import { settingsScreen } from '../menus/settings';
import type { Modes } from '../modes/modes';
import { importEntry } from '../results/replay-list';
import { scoreWatcher } from '../results/score-flow';
import type { Screen } from '../shell/screen';
import { loadGameScreen } from './load-game';
import { playerSelectScreen } from './player-select';
import { recordsScreen } from './records';

export function destinations(services: Services, modes: Modes) {
  const { navigator, feedback, saves, scores } = services;
  const { exits } = modes;
  const open = (screen: Screen) => navigator.push(screen);
  return {
    new: () => open(playerSelectScreen(services, exits, modes.offers())),
    load: () =>
      navigator.wait(Promise.all([saves.list(), modes.refresh()]), ([list]) => {
        const games = modes.savedGames(list);
        if (games.length) open(loadGameScreen(services, games, exits));
        else feedback.refuse(saves.fault ? text.storage.incomplete : refuse('save-gone').message);
      }),
    scores: () =>
      open(
        new LeaderboardScreen({ tables: scores.tables, watch: scoreWatcher(services), leave: exits.back }, feedback),
      ),
    records: () => open(recordsScreen(services, exits)),
    how: () => open(new HowToPlayScreen(exits, feedback)),
    controls: () => open(controlsScreen(services, exits)),
    // There are no Records before the first game, so a game can be imported in Settings too.
    settings: () => open(settingsScreen(services, exits, () => [importEntry(services), ...profileEntries(services)])),
  };
}

export type Destination = keyof ReturnType<typeof destinations>;
