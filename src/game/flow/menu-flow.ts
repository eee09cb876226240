// Menu flow: the title screen, and the menus that lead from it to a game.
// Takes the services; gives screens to the navigator.
import { LEVELS, type Level } from '../../core/rules/commands';
import { PRESETS } from '../../core/rules/presets';
import * as text from '../../core/text';
import { controlsScreen } from '../screens/controls/controls';
import { HowToPlayScreen } from '../screens/how-to-play';
import { illustrations } from '../screens/illustrations';
import { LeaderboardScreen } from '../screens/leaderboard';
import { describeSave, loadGameScreen } from '../screens/load-game';
import type { Entry } from '../screens/menu';
import { MenuScreen, type Exits } from '../screens/menu-screen';
import { PoweredOffScreen } from '../screens/powered-off';
import type { Screen } from '../screens/screen';
import { settingsScreen } from '../screens/settings';
import type { Services } from '../services';
import { Games } from './games';
import { seatCaptains } from './new-game';

export class MenuFlow {
  private readonly games: Games;
  private readonly exits: Exits;

  constructor(
    private readonly services: Services,
    seed: string | undefined,
  ) {
    this.games = new Games(services, seed, () =>
      services.navigator.wait(services.saves.refresh(), () => this.welcome()),
    );
    this.exits = { back: () => services.navigator.pop(), escape: () => services.navigator.popTo(1) };
  }

  welcome(): void {
    const { services, exits } = this;
    const { navigator, feedback, saves, scores } = services;
    const words = text.welcome;
    const load = () => this.open(loadGameScreen(services, exits, (id) => this.games.resume(id)));
    const highScores = () => this.open(new LeaderboardScreen({ tables: scores.tables, leave: exits.back }, feedback));
    const entries = () => [
      ...this.interruptedGame(),
      { id: 'new', label: words.newGame, choose: () => this.playerSelect() },
      ...(saves.list.length ? [{ id: 'load', label: words.loadGame, choose: load }] : []),
      ...(scores.tables.length ? [{ id: 'scores', label: words.highScores, choose: highScores }] : []),
      { id: 'how', label: words.howToPlay, choose: () => this.open(new HowToPlayScreen(exits, feedback)) },
      { id: 'controls', label: words.controls, choose: () => this.open(controlsScreen(services, exits)) },
      { id: 'settings', label: words.settings, choose: () => this.open(settingsScreen(services, exits)) },
      { id: 'quit', label: words.quit, choose: () => this.quit() },
    ];
    navigator.openAbove(
      0,
      new MenuScreen({ name: 'Welcome', heading: text.common.title, notes: [text.common.tagline], entries }, feedback),
    );
  }

  /** Offers the newest save, if a reload or a crash cut its game short. */
  private interruptedGame(): Entry[] {
    const [newest] = this.services.saves.list;
    if (!newest?.head.ok || !newest.head.value.wasInterrupted) return [];
    return [
      {
        id: 'continue',
        label: text.welcome.continue,
        detail: describeSave(newest).label,
        choose: () => this.games.resume(newest.id),
      },
    ];
  }

  private open(screen: Screen): void {
    this.services.navigator.push(screen);
  }

  private quit(): void {
    this.open(new PoweredOffScreen(() => this.welcome()));
    this.services.platform.closePage();
  }

  private playerSelect(): void {
    const words = text.playerSelect;
    const play = (...levels: (Level | null)[]) =>
      this.games.start({ rules: PRESETS.classic, captains: seatCaptains(this.services, levels) });
    const solo = () => this.difficulty(text.difficulty.heading, (level) => play(null, level));
    const watch = () =>
      this.difficulty(text.difficulty.first, (first) =>
        this.difficulty(text.difficulty.second, (second) => play(first, second)),
      );
    const entries = () => [
      { id: 'solo', ...words.solo, picture: illustrations.follow, choose: solo },
      { id: 'hotseat', ...words.hotseat, picture: illustrations.hotseat, choose: () => play(null, null) },
      { id: 'watch', ...words.watch, picture: illustrations.watch, choose: watch },
    ];
    this.open(
      new MenuScreen(
        { name: 'PlayerSelect', heading: words.heading, entries, exits: this.exits },
        this.services.feedback,
      ),
    );
  }

  private difficulty(heading: string, choose: (level: Level) => void): void {
    const entries = () =>
      LEVELS.map((level) => ({
        id: level,
        ...text.difficulty.levels[level],
        picture: illustrations[level],
        choose: () => choose(level),
      }));
    this.open(new MenuScreen({ name: 'Difficulty', heading, entries, exits: this.exits }, this.services.feedback));
  }
}
