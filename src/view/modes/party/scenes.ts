// The scenes of the party mode.
import { MenuScene } from '../../scenes/menu';
import type { Scenes } from '../../scenes/screen-scene';
import { PartyBattleScene } from './battle';
import { PlayerSetupScene } from './player-setup';
import { RoundIntroScene } from './round-intro';
import { StandingsScene } from './standings';

export const SCENES: Scenes = {
  PlayerSetup: PlayerSetupScene,
  GameSetup: MenuScene,
  MapPool: MenuScene,
  RoundIntro: RoundIntroScene,
  PartyBattle: PartyBattleScene,
  RoundOver: StandingsScene,
  GameOver: StandingsScene,
};
