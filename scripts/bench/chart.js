// node scripts/bench/chart.js LABEL=FILE… > chart.svg: draws the share of games won within so many shots.
// Each file is the output of `nightfleet arena --json`. Lines differ by dashes and markers as well as by colour.
import { readFileSync } from 'node:fs';

const [WIDTH, HEIGHT] = [760, 500];
const PLOT = { left: 64, right: 736, top: 44, bottom: 330 };
const [FEWEST, MOST] = [10, 100];
const PENS = [
  { colour: '#6b7280', dashes: '2 5', marker: 'M-4 -4L4 4M4 -4L-4 4' },
  { colour: '#b45309', dashes: '10 4 2 4', marker: 'M0 -5L5 4H-5Z' },
  { colour: '#0369a1', dashes: '7 5', marker: 'M-4 -4H4V4H-4Z' },
  { colour: '#111827', dashes: 'none', marker: 'M0 -5L5 0L0 5L-5 0Z' },
  { colour: '#047857', dashes: '16 5', marker: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0' },
];

const xOf = (shots) => +(PLOT.left + ((shots - FEWEST) / (MOST - FEWEST)) * (PLOT.right - PLOT.left)).toFixed(1);
const yOf = (share) => +(PLOT.bottom - share * (PLOT.bottom - PLOT.top)).toFixed(1);
const steps = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);
const escaped = (words) => words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const text = (x, y, words, anchor = 'middle') =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${escaped(words)}</text>`;

function series(argument, index) {
  const [label, file] = argument.split('=');
  const { shots, mean, games } = JSON.parse(readFileSync(file, 'utf8'));
  const { colour, dashes, marker } = PENS[index];
  const point = (most) => `${xOf(most)} ${yOf(shots.filter((game) => game.length <= most).length / games)}`;
  const line = (path) =>
    `<path d="M${path}" fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"/>`;
  const mark = (place) =>
    `<path d="${marker}" transform="translate(${place})" fill="#fff" stroke="${colour}" stroke-width="1.5"/>`;
  const keyY = PLOT.bottom + 64 + index * 21;
  return [
    line(steps(FEWEST, MOST, 1).map(point).join('L')),
    ...steps(FEWEST + 10 + index * 2, MOST, 10).map((most) => mark(point(most))),
    line(`${PLOT.left} ${keyY}h64`),
    mark(`${PLOT.left + 32} ${keyY}`),
    text(
      PLOT.left + 76,
      keyY + 5,
      `${label}: mean ${mean.toFixed(1)} over ${games.toLocaleString('en')} games`,
      'start',
    ),
  ];
}

const runs = process.argv.slice(2);
if (!runs.length || runs.length > PENS.length || !runs.every((run) => run.includes('='))) {
  console.error(`Give 1 to ${PENS.length} runs, each as LABEL=FILE.`);
  process.exit(1);
}
const title = 'Share of Classic fleets sunk within so many shots';
console.log(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="14" role="img">`,
    `<title>${title}</title><rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(PLOT.left, 26, title, 'start'),
    ...steps(0, 1, 0.25).flatMap((share) => [
      `<path d="M${PLOT.left} ${yOf(share)}H${PLOT.right}" stroke="#d1d5db"/>`,
      text(PLOT.left - 8, yOf(share) + 5, `${share * 100}%`, 'end'),
    ]),
    ...steps(FEWEST, MOST, 10).map((shots) => text(xOf(shots), PLOT.bottom + 22, String(shots))),
    text((PLOT.left + PLOT.right) / 2, PLOT.bottom + 42, 'Shots'),
    ...runs.flatMap(series),
    '</svg>',
  ].join('\n'),
);
