// Packs the built game into dist/nightfleet-web.zip, or the file that is named, for itch.io or any static host.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';

const BUILD = 'dist/game';
const [target = 'dist/nightfleet-web.zip'] = process.argv.slice(2);

// The compressed copies are for `nightfleet serve`. A static host makes its own.
const names = readdirSync(BUILD, { recursive: true }).filter(
  (name) => statSync(join(BUILD, name)).isFile() && !/\.(br|gz)$/.test(name),
);
const zip = zipSync(
  Object.fromEntries(names.map((name) => [name.replaceAll(sep, '/'), readFileSync(join(BUILD, name))])),
  { level: 9 },
);
writeFileSync(target, zip);
console.log(`${target}: ${names.length} files, ${(zip.length / 2 ** 20).toFixed(1)} MB`);
