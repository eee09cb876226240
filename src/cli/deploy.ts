// nightfleet deploy: prints layouts as a computer level places them.
// Takes --level, --count, --rules and --seed; gives one layout a line.
import { deployFleet } from '../core/ai/levels';
import { createRandom } from '../core/random';
import { makeLayout } from '../core/rules/layout-text';
import { levelNamed, readFlags, seedFrom, wholeNumber } from './flags';
import { rulesNamed } from './rules';

const MOST_LAYOUTS = 1_000_000;

export function deploy(args: string[]): void {
  const flags = readFlags(args, { level: 'string', count: 'string', rules: 'string', seed: 'string' });
  const level = levelNamed(flags.level);
  const count = wholeNumber('count', flags.count, 1, MOST_LAYOUTS);
  const rules = rulesNamed(flags.rules);
  const random = createRandom(seedFrom(flags.seed), 'deploy');
  for (let layout = 0; layout < count; layout++) console.log(makeLayout(deployFleet(level, rules, random), rules));
}
