// Sets the page up for its venue: locked down if the address has `?kiosk`, and otherwise as an ordinary page.
import type { GameEngine } from '../../game/engine';
import type { Sound } from '../audio/sound';
import { recoverFromFaults } from '../page/recovery';
import { runAsCabinet } from './cabinet/page';

export function setUpPage(engine: GameEngine, sound: Sound, address: URLSearchParams, hasJustRecovered: boolean): void {
  if (address.has('kiosk')) runAsCabinet(engine, sound, address.has('watchdog'));
  else recoverFromFaults(engine, hasJustRecovered);
}
