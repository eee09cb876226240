// Routes from the choice of players, as steps for the mirror driver, and the way to follow one. `RIVAL` brings in an online rival.
import { joinAsRival } from './rival.js';

const RIVAL = '+';

/** From the title screen to where the routes start. */
export const withRules = (name) => ['New game', 'Rules', name];
export const solo = (level) => ['One player', level, 'Done'];
export const HOTSEAT = ['Two players (hotseat)', 'I am ready', 'Done', 'I am ready', 'Done'];
export const WATCH = ['No players', 'Hard', 'Medium'];
export const LOBBY = ['Two players (online)'];
export const ONLINE = [...LOBBY, 'Invite a friend', RIVAL, 'Done', '@Battle'];
export const PARTY_SEATS = ['Party', 'Join', 'Confirm', 'Play with bots'];
export const PARTY_ROUND = ['Rounds: 1', 'Next', 'Start', 'Begin'];

/** Resolves to where the mirror driver got stuck, if it did, and a way to disconnect any rival. */
export async function follow(player, route, random, timeoutMs) {
  const drive = (steps) => player.page.evaluate((...args) => window.mirrorDriver.follow(...args), steps, timeoutMs);
  const meeting = route.indexOf(RIVAL);
  const stuck = await drive(meeting < 0 ? route : route.slice(0, meeting));
  if (stuck || meeting < 0) return { stuck, disconnect() {} };
  const disconnect = await joinAsRival(player, random);
  return { stuck: await drive(route.slice(meeting + 1)), disconnect };
}
