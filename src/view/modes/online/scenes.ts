// The scenes of the online mode.
import type { Scenes } from '../../scenes/screen-scene';
import { LobbyScene } from './lobby';

export const SCENES: Scenes = {
  Lobby: LobbyScene,
};
