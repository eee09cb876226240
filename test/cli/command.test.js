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
    const [fresh, learnt] = ['', ' --learn'].map((flag) => arena(`--level admiral${flag} --layouts`, file).shots);
    expect(learnt[0]).toEqual(fresh[0]);
    expect(learnt[3]).toHaveLength(17);
    expect(fresh[3].length).toBeGreaterThan(25);
  });

  it('names the line of a wrong layout', () => {
    const { stderr } = nightfleet(
      'arena --level easy --layouts',
      scratchFile(`${LAYOUT}\n${LAYOUT.replace('C3-F3', 'A3-D3')}`),
    );
    expect(stderr).toContain('line 2: The Battleship overlaps the Carrier.');
  });
});

it.each([
  ['launch', 'no command "launch"'],
  ['arena --level genius --games 1', 'easy, medium, hard or admiral, not "genius"'],
  ['arena --level hard --games 1 --learn', '--learn needs --level admiral'],
  ['arena --level easy', 'either --games N or --layouts FILE'],
  ['arena --level easy --games 1.5', '--games needs a whole number'],
  ['arena --level easy --games', '--games needs a value'],
  ['arena --level easy --layouts nowhere.txt', 'there is no such file'],
  ['deploy --level easy --count 1 --rules chess', '"chess"'],
  ['serve --prot 80', 'no flag "--prot"'],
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
  expect((await fetch(`${url}..%2fcli/nightfleet.js`)).status).toBe(404);
  expect(nightfleet(`serve --port ${new URL(url).port} --data`, scratchFolder()).stderr).toContain('already in use');
});
