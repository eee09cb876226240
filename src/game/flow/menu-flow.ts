// Menu flow: the title screen, and the menus that lead from it to a game.
// Takes the services; gives screens to the navigator.
import * as v from 'valibot';
import { refuse, type Result } from '../../core/result';
import { LEVELS, type Level } from '../../core/rules/commands';
import type { RuleSet } from '../../core/rules/rule-set';
import * as text from '../../core/text';
import { PassSchema } from '../career/tickets';
import { controlsScreen } from '../screens/controls/controls';
import { HowToPlayScreen } from '../screens/how-to-play';
import { illustrations } from '../screens/illustrations';
import { LeaderboardScreen } from '../screens/leaderboard';
import { loadGameScreen, type SavedGame } from '../screens/load-game';
import type { Entry } from '../screens/menu';
import { MenuScreen, type Exits } from '../screens/menu-screen';
import { playerSelectScreen } from '../screens/player-select';
import { PoweredOffScreen } from '../screens/powered-off';
import type { Screen } from '../screens/screen';
import { settingsScreen } from '../screens/settings';
import type { Services } from '../services';
import { Games } from './games';
import type { Mode } from './match';
import { seatCaptains, Seeds } from './new-game';
import type { LobbyFlow } from './online/lobby-flow';
import type { PartyFlow } from './party/party-flow';
import { savedGames } from './saved-games';

/** What `?join` or `?watch` asks for. */
export interface Link {
  readonly purpose: 'join' | 'watch';
  readonly code: string;
}

export class MenuFlow {
  private readonly games: Games;
  private readonly seeds: Seeds;
  private readonly exits: Exits;

  constructor(
    private readonly services: Services,
    seed: string | undefined,
  ) {
    this.seeds = new Seeds(services, seed);
    this.games = new Games(services, this.seeds, () => this.goHome());
    this.exits = { back: () => services.navigator.pop(), escape: () => services.navigator.popTo(1) };
  }

  /** Opens the title screen, and above it the online match that a link leads to or that this tab was in. */
  begin(link: Link | undefined): void {
    const { memory } = this.services.site;
    this.welcome();
    if (link) this.goOnline((flow) => flow.follow(link.purpose, link.code));
    else if (v.is(PassSchema, memory)) this.goOnline((flow) => flow.attend(memory));
  }

  private goHome(): void {
    const { navigator, saves, tickets } = this.services;
    navigator.wait(Promise.all([saves.refresh(), tickets.refresh()]), () => this.welcome());
  }

  private online(): Promise<Result<LobbyFlow>> {
    const exits = { goHome: () => this.goHome(), playComputer: (rules: RuleSet) => this.start('solo', rules) };
    return import('./online/lobby-flow').then(
      ({ openLobbyFlow }) => openLobbyFlow(this.services, exits),
      () => refuse('not-loaded'),
    );
  }

  private goOnline(then: (flow: LobbyFlow) => void): void {
    const { navigator, feedback } = this.services;
    navigator.wait(this.online(), (flow) => (flow.ok ? then(flow.value) : feedback.refuse(flow.message)));
  }

  private goPartying(then: (flow: PartyFlow) => void): void {
    const { navigator, feedback } = this.services;
    navigator.wait(
      import('./party/party-flow').catch(() => null),
      (part) =>
        part
          ? then(new part.PartyFlow(this.services, this.seeds, () => this.goHome()))
          : feedback.refuse(refuse('not-loaded').message),
    );
  }

  private get savedGames(): SavedGame[] {
    return savedGames(this.services, {
      resume: (id) => this.games.resume(id),
      resumeParty: (id) => this.goPartying((flow) => flow.resume(id)),
      online: () => this.online(),
    });
  }

  private welcome(): void {
    const { services, exits } = this;
    const { navigator, feedback, saves, tickets, scores } = services;
    const words = text.welcome;
    const load = () => this.open(loadGameScreen(services, this.savedGames, exits));
    const highScores = () => this.open(new LeaderboardScreen({ tables: scores.tables, leave: exits.back }, feedback));
    const entries = () => [
      ...this.interruptedGame(),
      { id: 'new', label: words.newGame, choose: () => this.playerSelect() },
      ...(saves.list.length + tickets.list.length ? [{ id: 'load', label: words.loadGame, choose: load }] : []),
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
    const [newest] = this.savedGames;
    return newest?.wasInterrupted
      ? [{ id: 'continue', label: text.welcome.continue, detail: newest.label, choose: newest.resume }]
      : [];
  }

  private open(screen: Screen): void {
    this.services.navigator.push(screen);
  }

  private quit(): void {
    this.open(new PoweredOffScreen(() => this.welcome()));
    this.services.platform.closePage();
  }

  private playerSelect(): void {
    const ways = {
      start: (mode: Mode, rules: RuleSet) => this.start(mode, rules),
      online: () => this.goOnline((flow) => flow.lobby()),
      party: () => this.goPartying((flow) => flow.setUp()),
    };
    this.open(playerSelectScreen(this.services, this.exits, ways));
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
