// The scenes of the cabinet.
import { MenuScene } from '../../scenes/menu';
import type { Scenes } from '../../scenes/screen-scene';
import { AttractScene } from './attract';
import { DialsScene } from './dials';

export const SCENES: Scenes = {
  Attract: AttractScene,
  Dials: DialsScene,
  Operator: MenuScene,
};
