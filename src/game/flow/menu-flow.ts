// Menu flow: the title screen, and the menus that lead from it to a game.
// Takes the services; gives screens to the navigator.
import { LEVELS, type Level } from '../../core/rules/commands';
import { PRESETS } from '../../core/rules/presets';
import * as text from '../../core/text';
import { controlsScreen } from '../screens/controls';
import { HowToPlayScreen } from '../screens/how-to-play';
import { illustrations } from '../screens/illustrations';
import { MenuScreen, type Exits } from '../screens/menu-screen';
import { PoweredOffScreen } from '../screens/powered-off';
import type { Screen } from '../screens/screen';
import { settingsScreen } from '../screens/settings';
import type { Services } from '../services';
import { Games } from './games';

export class MenuFlow {
  private readonly games: Games;
  private readonly exits: Exits;

  constructor(
    private readonly services: Services,
    seed: string | undefined,
  ) {
    this.games = new Games(services, seed, () => this.welcome());
    this.exits = { back: () => services.navigator.pop(), escape: () => services.navigator.popTo(1) };
  }

  welcome(): void {
    const { services, exits } = this;
    const { navigator, feedback } = services;
    const words = text.welcome;
    const entries = () => [
      { id: 'new', label: words.newGame, choose: () => this.playerSelect() },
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

  private open(screen: Screen): void {
    this.services.navigator.push(screen);
  }

  private quit(): void {
    this.open(new PoweredOffScreen(() => this.welcome()));
    this.services.platform.closePage();
  }

  private playerSelect(): void {
    const words = text.playerSelect;
    const play = (...levels: (Level | null)[]) => this.games.start({ rules: PRESETS.classic, levels });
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
