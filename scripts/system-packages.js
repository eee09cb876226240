// Gets the programs that the tests need: as root on Debian it installs them, and elsewhere it says what to install.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const isRoot = process.getuid?.() === 0;

/** The packages that hold each program. */
const PACKAGES = {
  Chromium: { apt: 'chromium', dnf: 'chromium', brew: '--cask google-chrome' },
  Redis: { apt: 'redis-server', dnf: 'valkey-compat-redis', brew: 'redis' },
  Firefox: { apt: 'firefox-esr', dnf: 'firefox', brew: '--cask firefox' },
  WebKitWebDriver: { apt: 'webkit2gtk-driver xvfb xauth' },
};

export function howToInstall(program, platform = process.platform) {
  const { apt, dnf, brew } = PACKAGES[program];
  const onDebian = `sudo apt-get install ${apt}`;
  if (platform === 'win32')
    return `On Windows the tests run in WSL: run "wsl --install -d Debian", clone there, and run "${onDebian}".`;
  if (platform === 'darwin' && brew) return `Run "brew install ${brew}".`;
  return `On Debian run "${onDebian}".${dnf ? ` On Fedora run "sudo dnf install ${dnf}".` : ''}`;
}

/** Runs an installer, whose failure shows in what it prints and in the program not being there. */
export function tryToRun(command) {
  try {
    execSync(command, { stdio: 'inherit' });
  } catch {}
}

/** Gives the path that `find` gives, if need be after installing the program. Otherwise throws with advice. */
export function requireProgram(program, find) {
  if (!find() && isRoot && existsSync('/etc/debian_version'))
    tryToRun(`apt-get update -qq && apt-get install -y -qq ${PACKAGES[program].apt}`);
  const found = find();
  if (!found) throw new Error(`The tests need ${program}, which was not found. ${howToInstall(program)}`);
  return found;
}
