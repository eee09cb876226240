// npm run bench [-- part…]: each figure is a ratio to a baseline in the same run. Exits with 1 if one is past its limit.
import { measureAdmiral } from './admiral';
import { measureCareer } from './career';
import { measureDaily } from './daily';
import { measureFrames } from './frames';
import { measureGrowth } from './growth';
import { measureOnline } from './online';
import { measureParty } from './party';
import { measureResponse } from './response';
import { measureStart } from './start';
import { measureVoyage } from './voyage';

const toSmallSea = (results) =>
  results.map(({ name, ms, baselineMs, ratio, limit }) => [
    name,
    {
      ms: +ms.toPrecision(3),
      '10×10 ms': +baselineMs.toPrecision(3),
      ratio: +ratio.toFixed(2),
      limit: +limit.toFixed(1),
      holds: ratio <= limit,
    },
  ]);

const toBaseline = (results) =>
  results.map(({ name, figure, baseline, least, most }) => {
    const ratio = figure / baseline;
    const figures = { figure: +figure.toPrecision(3), baseline: +baseline.toPrecision(3), ratio: +ratio.toFixed(2) };
    if (least) return [name, { ...figures, limit: `≥ ${least}`, holds: ratio >= least }];
    return [name, most !== undefined ? { ...figures, limit: `≤ ${most}`, holds: ratio <= most } : figures];
  });

const PARTS = {
  growth: () => toSmallSea(measureGrowth()),
  frames: async () => toSmallSea(await measureFrames()),
  start: async () => toBaseline(await measureStart()),
  response: async () => toBaseline(await measureResponse()),
  career: async () => toBaseline(await measureCareer()),
  party: measureParty,
  admiral: measureAdmiral,
  voyage: measureVoyage,
  daily: measureDaily,
  online: async () => toBaseline(await measureOnline()),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

for (const name of asked.length ? asked : Object.keys(PARTS)) {
  const rows = await PARTS[name]();
  console.table(Object.fromEntries(rows));
  if (rows.some(([, { holds }]) => holds === false)) process.exitCode = 1;
}
