// The scenes of the party mode.
import { MenuScene } from '../../scenes/menu';
import type { Scenes } from '../../scenes/screen-scene';
import { SeaListScene } from '../../scenes/sea-list';
import { PartyBattleScene } from './battle';
import { PlayerSetupScene } from './player-setup';
import { RoundIntroScene } from './round-intro';
import { StandingsScene } from './standings';

export const SCENES: Scenes = {
  PlayerSetup: PlayerSetupScene,
  GameSetup: MenuScene,
  MapPool: SeaListScene,
  RoundIntro: RoundIntroScene,
  PartyBattle: PartyBattleScene,
  RoundOver: StandingsScene,
  GameOver: StandingsScene,
};
