// The modes. A new one is its folder and a line here.
import { dailyMode } from './daily';
import { duelMode } from './duel';
import type { Mode, ModeContext } from './mode';
import { onlineMode } from './online';
import { partyMode } from './party';
import { voyageMode } from './voyage';

export const MODES: readonly ((context: ModeContext) => Mode)[] = [
  duelMode,
  onlineMode,
  partyMode,
  voyageMode,
  dailyMode,
];
