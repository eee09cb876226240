// Menu flow: the title screen, and the menus that lead from it to a game.
// Takes the services; gives screens to the navigator.
import * as v from 'valibot';
import { refuse, type Result } from '../../core/result';
import type { RuleSet } from '../../core/rules/rule-set';
import * as text from '../../core/text';
import type { SaveEntry } from '../career/saves';
import { PassSchema } from '../career/tickets';
import { Outbox } from '../online/outbox';
import { captainName } from '../screens/captain-name';
import { controlsScreen } from '../screens/controls/controls';
import { HowToPlayScreen } from '../screens/how-to-play';
import { LeaderboardScreen } from '../screens/leaderboard';
import { loadGameScreen, type SavedGame } from '../screens/load-game';
import type { Entry } from '../screens/menu';
import { MenuScreen, type Exits } from '../screens/menu-screen';
import { playerSelectScreen } from '../screens/player-select';
import { PoweredOffScreen } from '../screens/powered-off';
import type { Screen } from '../screens/screen';
import { ServiceRecordScreen } from '../screens/service-record';
import { settingsScreen } from '../screens/settings';
import type { Services } from '../services';
import type { Mode } from './match';
import type { LobbyFlow } from './online/lobby-flow';
import { replaysScreen } from './replay-list';
import { savedGames } from './saved-games';
import { scoreWatcher } from './score-flow';
import { Starts } from './starts';

/** What `?join` or `?watch` asks for. */
export interface Link {
  readonly purpose: 'join' | 'watch';
  readonly code: string;
}

export class MenuFlow {
  private readonly starts: Starts;
  private readonly exits: Exits;
  private readonly outbox: Outbox;

  constructor(
    private readonly services: Services,
    seed: string | undefined,
  ) {
    this.starts = new Starts(services, seed, () => this.goHome());
    this.exits = this.starts.exits;
    this.outbox = new Outbox(services);
  }

  /** Opens the title screen, and above it the match that a link leads to, or that this tab was in. */
  begin(link: Link | undefined, recovering?: string): void {
    const { memory } = this.services.site;
    this.welcome();
    this.outbox.send();
    if (link) this.goOnline((flow) => flow.follow(link.purpose, link.code));
    else if (v.is(PassSchema, memory)) this.goOnline((flow) => flow.attend(memory));
    else if (recovering) this.recover(recovering);
  }

  private recover(id: string): void {
    const { navigator, saves } = this.services;
    navigator.wait(saves.entry(id), (save) => save?.head.ok && this.starts.resume(id, 'party' in save.head.value));
  }

  private goHome(): void {
    const { navigator, saves, tickets } = this.services;
    navigator.wait(Promise.all([saves.refresh(), tickets.refresh()]), () => this.welcome());
  }

  private online(): Promise<Result<LobbyFlow>> {
    const exits = {
      goHome: () => this.goHome(),
      outbox: this.outbox,
      playComputer: (rules: RuleSet) => this.starts.duel('solo', rules),
    };
    return import('./online/lobby-flow').then(
      ({ openLobbyFlow }) => openLobbyFlow(this.services, exits),
      () => refuse('not-loaded'),
    );
  }

  private goOnline(then: (flow: LobbyFlow) => void): void {
    const { navigator, feedback } = this.services;
    navigator.wait(this.online(), (flow) => (flow.ok ? then(flow.value) : feedback.refuse(flow.message)));
  }

  private savedGames(saves: readonly SaveEntry[]): SavedGame[] {
    return savedGames(this.services, saves, {
      resume: (id, isParty) => this.starts.resume(id, isParty),
      online: () => this.online(),
      outbox: this.outbox,
    });
  }

  private welcome(): void {
    const { services, exits } = this;
    const { navigator, feedback, saves, tickets, scores, replays, captains } = services;
    const words = text.welcome;
    const load = () =>
      navigator.wait(Promise.all([saves.list(), tickets.refresh()]), ([list]) => {
        const games = this.savedGames(list);
        if (games.length) this.open(loadGameScreen(services, games, exits));
        else feedback.refuse(saves.fault ? text.storage.incomplete : refuse('save-gone').message);
      });
    const highScores = () =>
      this.open(
        new LeaderboardScreen({ tables: scores.tables, watch: scoreWatcher(services), leave: exits.back }, feedback),
      );
    const serviceRecord = () =>
      this.open(new ServiceRecordScreen(captains.list, captainName(services, 0), exits, feedback));
    const entries = () => [
      ...this.interruptedGame(),
      { id: 'new', label: words.newGame, choose: () => this.playerSelect() },
      ...(saves.ids.length + tickets.list.length ? [{ id: 'load', label: words.loadGame, choose: load }] : []),
      ...(scores.tables.length ? [{ id: 'scores', label: words.highScores, choose: highScores }] : []),
      {
        id: 'replays',
        label: text.replays.heading,
        choose: () => navigator.wait(replays.list(), (kept) => this.open(replaysScreen(services, kept, exits))),
      },
      ...(captains.list.length ? [{ id: 'service', label: text.service.heading, choose: serviceRecord }] : []),
      { id: 'how', label: words.howToPlay, choose: () => this.open(new HowToPlayScreen(exits, feedback)) },
      { id: 'controls', label: words.controls, choose: () => this.open(controlsScreen(services, exits)) },
      { id: 'settings', label: words.settings, choose: () => this.open(settingsScreen(services, exits)) },
      { id: 'quit', label: words.quit, choose: () => this.quit() },
    ];
    const screen = new MenuScreen(
      {
        name: 'Welcome',
        heading: text.common.title,
        notes: [text.common.tagline],
        entries,
        badges: () => this.outbox.badges,
      },
      feedback,
    );
    // Entries come when storage answers late, and must not take the cursor.
    screen.menu.select(screen.menu.current.id);
    navigator.openAbove(0, screen);
  }

  /** Offers the newest save, if a reload or a crash cut its game short. */
  private interruptedGame(): Entry[] {
    const { latest } = this.services.saves;
    const [newest] = this.savedGames(latest ? [latest] : []);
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
      start: (mode: Mode, rules: RuleSet) => this.starts.duel(mode, rules),
      online: () => this.goOnline((flow) => flow.lobby()),
      party: () => this.starts.party(),
    };
    this.open(playerSelectScreen(this.services, this.exits, ways));
  }
}
