// The fault run: bots play while their sockets are cut and servers and Redis are killed. Then the store is audited.
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { range } from '../../src/core/lists';
import { replayView } from '../../src/core/match/replay';
import { createRandom } from '../../src/core/random';
import { PRESETS } from '../../src/core/rules/presets';
import { startService } from '../load/processes';
import { Bot } from './bot';

/** Every other game is a quick match, whose rivals are whoever the queue pairs. */
function playAll(bots, presets) {
  return bots.map(async (bot, number) => {
    const game = number >> 1;
    const preset = presets[(game >> 1) % presets.length];
    try {
      if (game % 2) await bot.enter('queue', { preset });
      else if (number % 2) await bot.enter('join', { code: await bots[number - 1].invited });
      else await (bot.invited = bot.enter('invite', { rules: PRESETS[preset], isTimed: false }));
      await bot.play();
    } catch (error) {
      if (!bot.run.isOver) bot.problems.push(error.message);
      // Its rival would wait for ever.
      bot.run.isOver = true;
    }
  });
}

/** The bots repeat each move until it is acknowledged, so the record must be exactly the acknowledged moves. */
export function audit(record, acknowledged) {
  if (!record || replayView(record, 'public').value?.phase !== 'over') return ['The game did not end.'];
  const lost = acknowledged.filter(({ number, command }) => !isDeepStrictEqual(record.entries[number - 1], command));
  const numbers = new Set(acknowledged.map(({ number }) => number));
  return [
    ...lost.map(({ number }) => `Move ${number} was acknowledged and lost.`),
    ...(numbers.size < acknowledged.length ? ['A move number was given twice.'] : []),
    ...(numbers.size < record.entries.length ? ['The record has a move that was doubled, or that nobody made.'] : []),
  ];
}

async function auditAll(bots, run, games) {
  const auditor = new Bot(bots.length, run);
  const codes = new Set(bots.map(({ code }) => code).filter(Boolean));
  const problems = codes.size === games ? [] : [`There were ${codes.size} matches, not ${games}.`];
  let ended = 0;
  for (const code of codes) {
    const { game } = await auditor.insist('look', { code, token: null }).catch(() => ({}));
    const acknowledged = bots.flatMap((bot) => (bot.code === code ? bot.acknowledged : []));
    problems.push(...audit(game?.record, acknowledged).map((problem) => `${code}: ${problem}`));
    if (game?.record) ended++;
  }
  auditor.socket?.close();
  return { ended, problems };
}

/** One process is killed after each `movesPerKill` moves, so a slow machine meets as much trouble as a fast one. */
export async function runFaults({ store, games, presets, movesPerKill, limitMs }) {
  const { servers, redis, stop } = await startService(store);
  const run = { servers, random: createRandom('faults'), isOver: false, moves: 0, cuts: 0, repeats: 0 };
  const bots = range(2 * games).map((number) => new Bot(number, run));
  const victims = redis ? [redis, ...servers] : servers;
  const limit = setTimeout(() => (run.isOver = true), limitMs);
  const kills = { serverKills: 0, redisKills: 0 };
  try {
    let isPlaying = true;
    Promise.all(playAll(bots, presets)).then(() => (isPlaying = false));
    // The first falls while matches are still being made.
    for (let round = 0, due = 1; isPlaying; await pause(2)) {
      if (run.moves < due) continue;
      const victim = victims[round++ % victims.length];
      kills[victim === redis ? 'redisKills' : 'serverKills']++;
      await victim.kill();
      await victim.start();
      due = run.moves + movesPerKill;
    }
    const { moves, cuts, repeats } = run;
    run.isOver = false;
    limit.refresh();

    // What is audited has come from the disk.
    await Promise.all(victims.map((victim) => victim.kill()));
    await redis?.start();
    await Promise.all(servers.map((server) => server.start()));
    const { ended, problems } = await auditAll(bots, run, games);
    problems.unshift(...bots.flatMap((bot) => bot.problems), ...servers.flatMap((server) => server.faults));
    return { games, ended, moves, cuts, repeats, ...kills, problems };
  } finally {
    run.isOver = true;
    clearTimeout(limit);
    for (const bot of bots) bot.socket?.close();
    await stop();
  }
}
