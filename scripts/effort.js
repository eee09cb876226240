// Writes the account of hours into documentation/effort.md from git history, and prints each file's author and creation date.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const PAGE = 'documentation/effort.md';
const MINUTE = 60_000;
/** A longer gap between one author's commits is a break. */
const LONGEST_GAP = 90 * MINUTE;
/** What the first commit after a break is taken to have cost. */
const LEAD_IN = 15 * MINUTE;

const git = (...args) =>
  execFileSync('git', ['-c', 'core.quotePath=false', ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

const commits = git('log', '--reverse', '--name-status', '--find-renames', '--format=%x00%at %aN')
  .split('\0')
  .slice(1)
  .map((entry) => {
    const [head, ...changes] = entry.trim().split(/\n+/);
    const [, seconds, author] = /^(\d+) (.*)$/.exec(head);
    return { time: seconds * 1000, author, changes: changes.map((change) => change.split('\t')) };
  });

function accountOfHours() {
  const days = new Map();
  const lastCommit = new Map();
  for (const { time, author } of commits.toSorted((a, b) => a.time - b.time)) {
    const gap = time - (lastCommit.get(author) ?? -Infinity);
    const row = `${dayOf(time)} | ${author}`;
    days.set(row, (days.get(row) ?? 0) + (gap > LONGEST_GAP ? LEAD_IN : gap));
    lastCommit.set(author, time);
  }
  const hours = (ms) => (ms / 60 / MINUTE).toFixed(1);
  const total = [...days.values()].reduce((sum, ms) => sum + ms, 0);
  const rows = [...days].map(([row, ms]) => `| ${row} | ${hours(ms)} |`);
  return ['| Day (UTC) | Author | Hours |', '| --- | --- | ---: |', ...rows, `| **Total** | | ${hours(total)} |`].join(
    '\n',
  );
}

function printOrigins() {
  const origins = new Map();
  for (const { time, author, changes } of commits) {
    for (const [status, path, newPath] of changes) {
      if (status === 'A') origins.set(path, `${dayOf(time)}  ${author}`);
      if (newPath) origins.set(newPath, origins.get(path));
    }
  }
  for (const path of git('ls-tree', '-r', '--name-only', 'HEAD').trim().split('\n'))
    console.log(`${origins.get(path)}  ${path}`);
}

const account = accountOfHours();
const page = readFileSync(PAGE, 'utf8').replace(
  /(<!-- hours -->)[^]*(<!-- \/hours -->)/,
  (_, start, end) => `${start}\n\n${account}\n\n${end}`,
);
writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
printOrigins();
console.log(`\n${account}\n\nWritten to ${PAGE}.`);
