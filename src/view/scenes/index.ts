// The scene for each screen but Welcome. Modes and venues list their own, in a `scenes.ts` that is found here by its place.
import { BattleScene } from './battle';
import { DifficultyScene } from './difficulty';
import { FairPlayScene } from './fair-play';
import { HowToPlayScene } from './how-to-play';
import { IslandsScene } from './islands';
import { LeaderboardScene } from './leaderboard';
import { LoadGameScene } from './load-game';
import { MedalsScene } from './medals';
import { MenuScene } from './menu';
import { NameEntryScene } from './name-entry';
import { PlacementScene } from './placement';
import { PlayerSelectScene } from './player-select';
import { PoweredOffScene } from './powered-off';
import { ReplayScene } from './replay';
import { ResultScene } from './result';
import type { Scenes } from './screen-scene';
import { SeaListScene } from './sea-list';
import { ServiceRecordScene } from './service-record';
import { SplashScene } from './splash';

const SHARED: Scenes = {
  HowToPlay: HowToPlayScene,
  Controls: MenuScene,
  Settings: MenuScene,
  Language: MenuScene,
  NameEntry: NameEntryScene,
  PoweredOff: PoweredOffScene,
  PlayerSelect: PlayerSelectScene,
  RuleGallery: SeaListScene,
  RuleEditor: MenuScene,
  Islands: IslandsScene,
  Difficulty: DifficultyScene,
  Records: MenuScene,
  Medals: MedalsScene,
  Replays: MenuScene,
  Replay: ReplayScene,
  Coach: MenuScene,
  FairPlay: FairPlayScene,
  ServiceRecord: ServiceRecordScene,
  Placement: PlacementScene,
  Splash: SplashScene,
  Result: ResultScene,
  Battle: BattleScene,
  LoadGame: LoadGameScene,
  Leaderboard: LeaderboardScene,
};

const others = import.meta.glob<Scenes>('../{modes,venues}/*/scenes.ts', { eager: true, import: 'SCENES' });

export const ALL_SCENES: Scenes = Object.assign({}, SHARED, ...Object.values(others));
