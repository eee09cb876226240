// Scenes: one for each screen after Boot, under the screen's name.
// Takes nothing; gives the director a new scene for each visit, so that nothing of one is left in the next.
import type { ScreenName } from '../../game/screens/screen';
import { AttractScene } from './attract';
import { BattleScene } from './battle';
import { DialsScene } from './dials';
import { FairPlayScene } from './fair-play';
import { HowToPlayScene } from './how-to-play';
import { IslandsScene } from './islands';
import { LeaderboardScene } from './leaderboard';
import { LoadGameScene } from './load-game';
import { LobbyScene } from './lobby';
import { MenuScene } from './menu';
import { NameEntryScene } from './name-entry';
import { PlacementScene } from './placement';
import { PlayerSetupScene } from './player-setup';
import { PoweredOffScene } from './powered-off';
import { ReplayScene } from './replay';
import { RoundIntroScene } from './round-intro';
import type { ScreenScene } from './screen-scene';
import { ServiceRecordScene } from './service-record';
import { SplashScene } from './splash';
import { StandingsScene } from './standings';
import { WelcomeScene } from './welcome';

// A record, so that a screen without a scene does not compile.
const BY_SCREEN: Record<Exclude<ScreenName, 'Boot'>, () => ScreenScene> = {
  Welcome: () => new WelcomeScene(),
  HowToPlay: () => new HowToPlayScene(),
  Controls: () => new MenuScene('Controls'),
  Settings: () => new MenuScene('Settings'),
  NameEntry: () => new NameEntryScene(),
  PoweredOff: () => new PoweredOffScene(),
  PlayerSelect: () => new MenuScene('PlayerSelect'),
  RuleGallery: () => new MenuScene('RuleGallery'),
  RuleEditor: () => new MenuScene('RuleEditor'),
  Islands: () => new IslandsScene(),
  Difficulty: () => new MenuScene('Difficulty'),
  Attract: () => new AttractScene(),
  Dials: () => new DialsScene(),
  Operator: () => new MenuScene('Operator'),
  Replays: () => new MenuScene('Replays'),
  Replay: () => new ReplayScene(),
  Coach: () => new MenuScene('Coach'),
  FairPlay: () => new FairPlayScene(),
  ServiceRecord: () => new ServiceRecordScene(),
  Lobby: () => new LobbyScene(),
  PlayerSetup: () => new PlayerSetupScene(),
  GameSetup: () => new MenuScene('GameSetup'),
  MapPool: () => new MenuScene('MapPool'),
  RoundIntro: () => new RoundIntroScene(),
  RoundOver: () => new StandingsScene('RoundOver'),
  GameOver: () => new StandingsScene('GameOver'),
  Placement: () => new PlacementScene(),
  Splash: () => new SplashScene(),
  Battle: () => new BattleScene('Battle'),
  LoadGame: () => new LoadGameScene(),
  Leaderboard: () => new LeaderboardScene(),
};

export const SCENES: Partial<Record<ScreenName, () => ScreenScene>> = BY_SCREEN;
