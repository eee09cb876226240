// Finds the browser for `nightfleet kiosk`, and a place for its profile that it is allowed to write to.
import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, relative } from 'node:path';
import which from 'which';
import BROWSERS from './browsers.json';
import { UsageError } from './flags';

const LARGEST_SCRIPT = 65_536;

/** `%NAME%` stands for a folder that the environment names. */
const expanded = (path: string) => path.replace(/%(.+?)%/, (whole, name: string) => process.env[name] || whole);

export function findBrowser(named: string | undefined): string {
  const found = (named ? [named] : BROWSERS.map(expanded))
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
  if (found) return found;
  throw new UsageError(
    named
      ? `There is no program ${named}.`
      : 'No Chromium or Chrome was found. Install one, or name it with --browser.',
  );
}

/** A snap's command is a link to `snap`. Ubuntu's `chromium-browser` is a script that runs such a link. */
function snapOf(program: string): string | undefined {
  if (basename(realpathSync(program)) === 'snap') return basename(program);
  if (statSync(program).size > LARGEST_SCRIPT) return undefined;
  return /^\s*exec \/snap\/bin\/([\w-]+)/m.exec(readFileSync(program, 'utf8'))?.[1];
}

/** A snap is kept to removable media, and to what is not hidden at the top of the home folder. */
const isOpenToSnaps = (folder: string) =>
  /^\/(mnt|media|run\/media)\//.test(folder) || !relative(homedir(), folder).startsWith('.');

/** In the data folder, or else in the snap's own. Either way, each data folder has its own profile. */
export function profileFolder(program: string, data: string): string {
  const usual = join(data, 'kiosk-profile');
  const snap = snapOf(program);
  if (!snap || isOpenToSnaps(usual)) return usual;
  const tag = createHash('sha256').update(data).digest('hex').slice(0, 8);
  return join(homedir(), 'snap', snap, 'common', `nightfleet-${tag}`);
}
