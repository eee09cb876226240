import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveBuild } from '../../scripts/serve-build';
import { nightfleet, savedAs, scratchFile, scratchFolder } from '../support/command';

const LAYOUT = 'A1-A5 C3-F3 H2-J2 B8-D8 J9-J10';
const arena = (line, ...more) => JSON.parse(nightfleet(`arena --json --seed 3 ${line}`, ...more).stdout);

describe('arena', () => {
  it('reports figures that agree with its shots, and repeats for a seed', () => {
    const result = arena('--level medium --games 21');
    const counts = result.shots.map((shots) => shots.length).sort((a, b) => a - b);
    expect(result).toMatchObject({ games: 21, median: counts[10], mean: counts.reduce((a, b) => a + b) / 21 });
    expect(Math.min(result.stderr, result.moveMsP99)).toBeGreaterThan(0);
    expect(arena('--level MEDIUM --games 21').shots).toEqual(result.shots);
  });

  it('sinks the layouts that deploy prints', () => {
    const layouts = nightfleet('deploy --level hard --count 4 --seed 1').stdout;
    expect(layouts).toMatch(/^(([A-J]\d+-[A-J]\d+ ?){5}\n){4}$/);
    const { shots } = arena('--level hard --layouts', scratchFile(layouts));
    layouts
      .trim()
      .split('\n')
      .forEach((line, game) => expect(shots[game]).toEqual(expect.arrayContaining(line.split(/[ -]/))));
  });

  it.each(Object.keys(savedAs))('reads layouts saved as %s', (encoding) => {
    const typed = savedAs[encoding](`# mine\n\n  ${LAYOUT.toLowerCase()}\n`);
    expect(arena('--level hard --layouts', scratchFile(typed)).shots).toEqual(
      arena('--level hard --layouts', scratchFile(LAYOUT)).shots,
    );
  });

  it('lets the admiral learn from the layouts before, only when asked to', () => {
    const file = scratchFile(`${LAYOUT}\n`.repeat(4));
    const [fresh, learnt] = [' --people', ' --learn'].map(
      (flag) => arena(`--level admiral${flag} --layouts`, file).shots,
    );
    expect(learnt[0]).toEqual(fresh[0]);
    expect(learnt[3]).toHaveLength(17);
    expect(fresh[3].length).toBeGreaterThan(25);
  });

  it('meets each layout as a stranger’s with --people', () => {
    const file = scratchFile(`${LAYOUT}\n`.repeat(4));
    const [plain, shots] = ['', ' --people'].map((flag) => arena(`--level admiral${flag} --layouts`, file).shots);
    expect(shots).not.toEqual(plain);
    expect(shots[3].length).toBeGreaterThan(25);
  });

  it('names the line of a wrong layout', () => {
    const { stderr } = nightfleet(
      'arena --level easy --layouts',
      scratchFile(`${LAYOUT}\n${LAYOUT.replace('C3-F3', 'A3-D3')}`),
    );
    expect(stderr).toContain('line 2: The Battleship overlaps the Carrier.');
  });
});

describe('duel', () => {
  const duel = (line, ...more) => JSON.parse(nightfleet(`duel --json --seed 3 ${line}`, ...more).stdout);

  it('tells in what share of games each side used each weapon', () => {
    const { weapons } = duel('hard:eager hard:never --rules arsenal --games 10');
    expect(Object.keys(weapons)).toEqual(['air-strike', 'barrage', 'flare', 'torpedo', 'depth-charges']);
    expect([weapons.flare, weapons['depth-charges']]).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });

  it('lets the stronger side win from either seat, and repeats for a seed whatever the use of weapons', () => {
    const result = duel('hard easy --games 10');
    expect(result).toEqual({
      games: 10,
      wins: [10, 0],
      meanTurns: expect.any(Number),
      weapons: {},
      starterWins: 5,
      seed: 3,
    });
    expect(duel('HARD:eager easy:never --games 10')).toEqual(result);
    expect(duel('easy:judged admiral --games 2').wins).toEqual([0, 2]);
    expect(nightfleet('duel easy hard --games 1 --rules sea-battle').stdout).toContain('against hard on Sea Battle:');
  });

  it('starts in turn, writes records that agree with its figures, and overwrites none', () => {
    const folder = join(scratchFolder(), 'records');
    const line = 'medium medium --rules sea-battle --games 3 --records';
    const { wins, meanTurns } = duel(line, folder);
    const paths = readdirSync(folder).map((name) => join(folder, name));
    const files = paths.map((path) => JSON.parse(readFileSync(path, 'utf8')));
    expect(files.map(({ starter }) => starter)).toEqual([1, 2, 1]);
    const winners = paths.map((path) => /Winner: (\w)/.exec(nightfleet('check', path).stdout)[1]);
    expect(['A', 'B'].map((side) => winners.filter((winner) => winner === side).length)).toEqual(wins);
    const shooters = files.map(({ moves }) =>
      moves.flatMap((move) => (move.includes('fires') ? move[0] : [])).join(''),
    );
    expect(shooters.flatMap((order) => order.match(/1+|2+/g)).length / 6).toBeCloseTo(meanTurns);
    expect(nightfleet(`duel --seed 3 ${line}`, folder)).toMatchObject({
      status: 1,
      stderr: `Cannot write ${paths[0]}: a file is in the way.\n`,
    });
  });
});

it('voyage tells how many a level finishes, and repeats for a seed', () => {
  const sail = (line) => JSON.parse(nightfleet(`voyage --json --seed 3 --runs 6 ${line}`).stdout);
  const best = sail('--level hard --choices Best');
  expect(best).toEqual({
    runs: 6,
    finished: expect.any(Number),
    firstBattleWon: 1,
    medianTurns: expect.any(Number),
    seed: 3,
  });
  expect([sail('--level HARD --choices best'), sail('--level easy')]).toMatchObject([
    best,
    { finished: 0, medianTurns: null },
  ]);
  expect(nightfleet('voyage --level hard --runs 1 --choices lucky').stderr).toContain('random or best');
});

it.each([
  ['--help', /serve.*kiosk.*arena.*duel.*voyage.*deploy.*check/s],
  ['help arena', /--layouts <FILE>/],
  ['kiosk -h', /--port <N>.*4517.*--no-pin/s],
  ['--version', /^\d+\.\d+\.\d+\n$/],
])('answers `%s`', (line, answer) =>
  expect(nightfleet(line)).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(answer) }),
);

it.each([
  ['launch', "Unknown command 'launch'"],
  ['check', "Missing required argument 'FILE'"],
  ['check a b', 'Did not expect "b"'],
  ['deploy --count 1', "'--level <L>' not specified"],
  ['duel hard genius --games 1', 'easy, medium, hard or admiral, not "genius"'],
  ['duel hard easy:often --games 1', 'never, eager or judged, not "often"'],
  ['arena --level admiral --games 1 --learn --people', "'--people' cannot be used with option '--learn'"],
  ['arena --level easy --layouts --json', '--layouts needs a value'],
  ['--host=', '--host needs a value'],
  ['arena --level genius --games 1', 'easy, medium, hard or admiral, not "genius"'],
  ['arena --level hard --games 1 --learn', '--learn needs --level admiral'],
  ['arena --level easy', 'either --games N or --layouts FILE'],
  ['arena --level easy --games 1.5', '--games needs a whole number'],
  ['arena --level easy --games', "'--games <N>' argument missing"],
  ['arena --level easy --layouts nowhere.txt', 'there is no such file'],
  ['deploy --level easy --count 1 --rules chess', '"chess"'],
  ['serve --prot 80', "Unknown option '--prot' (Did you mean --port?)"],
  ['--port 70000', '--port needs a whole number from 0 to 65535'],
])('refuses `%s` in one plain line', (line, reason) => {
  const { status, stdout, stderr } = nightfleet(line);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toContain(reason);
});

it('kiosk does not take a folder, such as a macOS app, for a browser', () => {
  const folder = scratchFolder();
  const { status, stderr } = nightfleet('kiosk --port 0 --data', scratchFolder(), '--browser', folder);
  expect([status, stderr]).toEqual([1, `There is no program ${folder}.\n`]);
});

it('serves the game on loopback and nothing beside it, and says when its port is taken', async () => {
  const { url, stop } = await serveBuild();
  onTestFinished(stop);
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>Nightfleet</title>');
  const [script] = /assets\/index-[\w-]+\.js/.exec(await (await fetch(url)).text());
  for (const encoding of ['br', 'gzip']) {
    const answer = await fetch(url + script, { headers: { 'Accept-Encoding': encoding } });
    expect(answer.headers.get('Content-Encoding')).toBe(encoding);
    expect(await answer.text()).toBe(readFileSync(`dist/game/${script}`, 'utf8'));
  }
  expect((await fetch(`${url}..%2fcli/nightfleet.js`)).status).toBe(404);
  expect(nightfleet(`serve --port ${new URL(url).port} --data`, scratchFolder()).stderr).toContain('already in use');
});

it('gives help on a command, and refuses help on an unknown one in a line', () => {
  expect(nightfleet('help duel')).toMatchObject({ status: 0, stdout: expect.stringContaining('nightfleet duel') });
  expect(nightfleet('help nope')).toMatchObject({ status: 1, stdout: '', stderr: "Unknown command 'nope'\n" });
});
