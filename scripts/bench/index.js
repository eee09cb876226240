// npm run bench: each figure is a ratio to a 10×10 sea in the same run. Exits with 1 if one is over its limit.
import { measureFrames } from './frames';
import { measureGrowth } from './growth';

const results = [...measureGrowth(), ...(await measureFrames())];
const row = ({ name, ms, baselineMs, ratio, limit }) => [
  name,
  {
    ms: +ms.toPrecision(3),
    '10×10 ms': +baselineMs.toPrecision(3),
    ratio: +ratio.toFixed(2),
    limit: +limit.toFixed(1),
    holds: ratio <= limit,
  },
];
console.table(Object.fromEntries(results.map(row)));
process.exitCode = results.every(({ ratio, limit }) => ratio <= limit) ? 0 : 1;
