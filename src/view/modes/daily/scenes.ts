// The scenes of the daily mode.
import type { Scenes } from '../../scenes/screen-scene';
import { DailyScene } from './battle';
import { CalendarScene } from './calendar';
import { DailyResultScene } from './result';

export const SCENES: Scenes = { Daily: DailyScene, DailyResult: DailyResultScene, Calendar: CalendarScene };
