// Scenes: one for each screen after Boot, under the screen's name.
// Takes nothing; gives their classes. The director makes a new scene for each visit, so that none keeps anything.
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
const BY_SCREEN: Record<Exclude<ScreenName, 'Boot'>, new () => ScreenScene> = {
  Welcome: WelcomeScene,
  HowToPlay: HowToPlayScene,
  Controls: MenuScene,
  Settings: MenuScene,
  NameEntry: NameEntryScene,
  PoweredOff: PoweredOffScene,
  PlayerSelect: MenuScene,
  RuleGallery: MenuScene,
  RuleEditor: MenuScene,
  Islands: IslandsScene,
  Difficulty: MenuScene,
  Attract: AttractScene,
  Dials: DialsScene,
  Operator: MenuScene,
  Replays: MenuScene,
  Replay: ReplayScene,
  Coach: MenuScene,
  FairPlay: FairPlayScene,
  ServiceRecord: ServiceRecordScene,
  Lobby: LobbyScene,
  PlayerSetup: PlayerSetupScene,
  GameSetup: MenuScene,
  MapPool: MenuScene,
  RoundIntro: RoundIntroScene,
  RoundOver: StandingsScene,
  GameOver: StandingsScene,
  Placement: PlacementScene,
  Splash: SplashScene,
  Battle: BattleScene,
  LoadGame: LoadGameScene,
  Leaderboard: LeaderboardScene,
};

export const SCENES: Partial<Record<ScreenName, new () => ScreenScene>> = BY_SCREEN;
