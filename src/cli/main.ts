// The nightfleet command: runs a subcommand, and turns any refusal into one line on standard error and exit status 1.
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { version } from '../../package.json';
import { arena } from './arena';
import { check } from './check';
import { daily } from './daily';
import { deploy } from './deploy';
import { duel } from './duel';
import { UsageError, withoutPassword } from './flags';
import { kiosk } from './kiosk';
import { serve } from './serve';
import { voyage } from './voyage';
import { quoted } from './words';

/** Commander's messages repeat what was typed, and put a suggestion on a second line. */
const oneLine = (message: string) =>
  withoutPassword(message)
    .trim()
    .replace(/\p{Cc}+/gu, ' ');

/** Commander would count the words, and not name the one too many. */
function refuseExtraWords({ args, registeredArguments }: CommandUnknownOpts): void {
  const extra = args[registeredArguments.length];
  if (extra !== undefined)
    throw new UsageError(`Did not expect ${quoted(withoutPassword(extra))}. See nightfleet --help.`);
}

/** Commander's own refusals begin with "error: ", and the others are plain sentences. */
const asSentence = (message: string) => message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());

const program = new Command('nightfleet')
  .description(`Nightfleet ${version}: Battleship as an arcade game. With no command, it serves.`)
  .version(version, '--version')
  .configureOutput({ outputError: (message, write) => write(`${asSentence(oneLine(message))}\n`) })
  .allowExcessArguments()
  .hook('preAction', (_, command) => refuseExtraWords(command));
for (const command of [serve, kiosk, arena, duel, voyage, daily, deploy, check])
  program.addCommand(command.copyInheritedSettings(program));

// A reader such as `head` may stop listening early, which is no fault. A server plays on without its reader.
for (const command of [arena, duel, voyage, daily, deploy, check])
  command.hook('preAction', () => {
    process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  });

const args = process.argv.slice(2);
// Every user of the machine can read a command line, so a password does not stay on it.
if (args.some((arg) => /\/\/.*:.*@/s.test(arg))) process.title = ['nightfleet', ...args.map(withoutPassword)].join(' ');
// As Commander's default command, `serve` would also be given every misspelt one.
if (!args.length || /^-(?!h$|-help$)/.test(args[0] ?? '')) args.unshift('serve');
// Asked for help on an unknown command, Commander would print all of its help. By itself, the word is refused.
if (args[0] === 'help' && /^[^-]/.test(args[1] ?? '') && !program.commands.some((known) => known.name() === args[1]))
  args.splice(0, args.length, ...args.slice(1, 2));

try {
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
