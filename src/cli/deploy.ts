// nightfleet deploy: prints layouts as a computer level places them, one a line.
import { Command } from '@commander-js/extra-typings';
import { deployFleet } from '../core/ai/levels';
import { createRandom } from '../core/random';
import { makeLayout } from '../core/rules/layout-text';
import { levelFlag, seedFlag, wholeNumber } from './flags';
import { rulesFlag } from './rules';

const MOST_LAYOUTS = 1_000_000;

export const deploy = new Command('deploy')
  .description('print layouts as a computer level places them, one a line')
  .addOption(levelFlag())
  .requiredOption('--count <N>', 'how many layouts', wholeNumber('--count', 1, MOST_LAYOUTS))
  .addOption(rulesFlag())
  .addOption(seedFlag())
  .action(({ level, count, rules, seed }) => {
    const random = createRandom(seed, 'deploy');
    for (let layout = 0; layout < count; layout++) console.log(makeLayout(deployFleet(level, rules, random), rules));
  });
