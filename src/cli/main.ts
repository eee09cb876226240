// nightfleet: the command. Picks a subcommand, and turns a refusal into a message and exit status 1.
// Takes the process's arguments; gives whatever the subcommand prints.
import { version } from '../../package.json';
import { LEVELS } from '../core/rules/commands';
import { listed, quoted } from '../core/text/grammar';
import { arena } from './arena';
import { check } from './check';
import { deploy } from './deploy';
import { UsageError, withoutPassword } from './flags';
import { kiosk } from './kiosk';
import { serve } from './serve';
import { DEFAULT_PORT } from './serve-flags';

const COMMANDS = new Map<string, (args: string[]) => void | Promise<void>>(
  Object.entries({ serve, kiosk, arena, deploy, check }),
);

const HELP = `Nightfleet ${version}: Battleship as an arcade game.

  nightfleet [serve] [--port N] [--host H] [--public-url URL] [--data DIR] [--redis URL]
                     [--allow-origin URL,...] [--trust-proxy] [--allow-unsafe-redis]
      Serves the game and online play, on port ${DEFAULT_PORT} and to this computer only unless told otherwise.
      --host 0.0.0.0 lets your network in, and --public-url is the address that invitations give.
      Matches are kept in --data, or with --redis are shared by any number of processes.
      Redis's password is read from NIGHTFLEET_REDIS_PASSWORD. --allow-unsafe-redis accepts one that can lose games.
      --allow-origin lets in a game on another site; --trust-proxy believes X-Forwarded-For from any address.

  nightfleet kiosk [--browser PROGRAM] [--no-pin] [the flags of serve]
      Serves, and keeps Chromium open full screen in cabinet mode. --no-pin lets an operator who forgot the PIN in.

  nightfleet arena --level L [--rules R] (--games N | --layouts FILE) [--seed N] [--learn] [--json]
      Has a computer level sink fleets, and reports the shots that it needed.
      With --learn the admiral takes the layouts for one player's games in order, and learns from each.

  nightfleet deploy --level L --count N [--rules R] [--seed N]
      Prints layouts as that level places them, one a line.

  nightfleet check FILE
      Reads a map, controls or game record file, and prints what it holds, or what is wrong and where.

  nightfleet --help | --version

L is ${listed(LEVELS, 'or')}.
R is classic, ladder-1 to ladder-5, skirmish, stealth, salvo, sea-battle, or a map file.`;

/** A reader such as `head` may stop listening early, which is no fault. */
const endAtOnce = (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1);

async function run(args: string[]): Promise<void> {
  const [first = '', ...rest] = args;
  const isServing = !args.length || first.startsWith('-') || first === 'serve' || first === 'kiosk';
  if (!isServing) process.stdout.on('error', endAtOnce);
  if (first === 'help' || args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version')) return console.log(version);
  if (!args.length || first.startsWith('-')) return serve(args);
  const command = COMMANDS.get(first);
  if (!command)
    throw new UsageError(
      `There is no command ${quoted(withoutPassword(first))}. Try ${listed([...COMMANDS.keys()], 'or')}.`,
    );
  return command(rest);
}

// Every user of the machine can read a command line, so a password does not stay on it.
if (process.argv.some((arg) => /\/\/.*:.*@/s.test(arg)))
  process.title = ['nightfleet', ...process.argv.slice(2).map(withoutPassword)].join(' ');

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
