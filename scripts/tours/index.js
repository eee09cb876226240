// Tours that between them visit every screen. Each starts and ends on Welcome, and calls `snap` with a name at each screen.
import { admiral, career } from './career.js';
import { daily } from './daily.js';
import { kiosk, online, party } from './multiplayer.js';
import { hotseat, menus, solo, spectate, variants } from './duels.js';
import { voyage } from './voyage.js';
import { weapons } from './weapons.js';

export const TOURS = {
  menus,
  solo,
  hotseat,
  spectate,
  online,
  party,
  variants,
  weapons,
  voyage,
  daily,
  admiral,
  career,
  kiosk,
};
