// Menu flow: the title screen, and the menus that lead from it to a game.
// Takes the services; gives screens to the navigator.
import { LEVELS, type Level } from '../../core/rules/commands';
import type { RuleSet } from '../../core/rules/rule-set';
import * as text from '../../core/text';
import { controlsScreen } from '../screens/controls/controls';
import { HowToPlayScreen } from '../screens/how-to-play';
import { illustrations } from '../screens/illustrations';
import { LeaderboardScreen } from '../screens/leaderboard';
import { describeSave, loadGameScreen } from '../screens/load-game';
import type { Entry } from '../screens/menu';
import { MenuScreen, type Exits } from '../screens/menu-screen';
import { playerSelectScreen } from '../screens/player-select';
import { PoweredOffScreen } from '../screens/powered-off';
import type { Screen } from '../screens/screen';
import { settingsScreen } from '../screens/settings';
import type { Services } from '../services';
import { Games } from './games';
import type { Mode } from './match';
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
    this.open(playerSelectScreen(this.services, this.exits, (mode, rules) => this.start(mode, rules)));
  }

  private start(mode: Mode, rules: RuleSet): void {
    const words = text.difficulty;
    const play = (...levels: (Level | null)[]) =>
      this.games.start({ rules, captains: seatCaptains(this.services, levels) });
    if (mode === 'hotseat') play(null, null);
    else if (mode === 'solo') this.difficulty(words.heading, (level) => play(null, level));
    else this.difficulty(words.first, (first) => this.difficulty(words.second, (second) => play(first, second)));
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
