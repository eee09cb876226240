// The scenes of the voyage mode.
import { MenuScene } from '../../scenes/menu';
import type { Scenes } from '../../scenes/screen-scene';
import { ChartScene } from './chart';
import { ContinueScene } from './continue';
import { EndingScene } from './ending';
import { RefitScene } from './refit';

export const SCENES: Scenes = {
  Harbour: MenuScene,
  Logbook: MenuScene,
  Refits: MenuScene,
  Chart: ChartScene,
  Refit: RefitScene,
  Continue: ContinueScene,
  VoyageOver: EndingScene,
};
