// Holds scripts/phaser-parts.d.ts to its .js. Phaser needs a page to load, so both are read as text.
import { readdirSync, readFileSync } from 'node:fs';
import constants from '../../node_modules/phaser/src/const.js';
import { expect, it } from 'vitest';
import { PARTICLES, SOURCE, STAND_INS } from '../../scripts/lean-phaser';

const [code, types] = ['js', 'd.ts'].map((ending) => readFileSync(`scripts/phaser-parts.${ending}`, 'utf8'));
const all = (pattern, source) => [...source.matchAll(pattern)].map(([, found]) => found).sort();

it('the types promise the values that the trimmed Phaser exports', () => {
  const exported = all(/\b([A-Z]\w+)/g, /^export default ([^]*)/m.exec(code)[1]);
  const promised = [
    ...all(/^ {2}(?:const|class|export import) (?!Types)(\w+)/gm, types),
    ...all(/(\w+): Pick<typeof/g, types),
    ...all(/Pick<typeof [\w.]+, ([^>]+)>/g, types).flatMap((kept) => all(/'(\w+)'/g, kept)),
  ];
  expect(exported).toContain('Game');
  expect(promised.filter((name) => !(name in constants)).sort()).toEqual(exported);
});

it('the types promise the factories that it registers', () => {
  const files = [...all(/^import 'phaser-source(.*)'/gm, code).map((path) => SOURCE + path), PARTICLES];
  const registered = files.flatMap((file) =>
    all(/^GameObjectFactory\.register\('(\w+)'/gm, readFileSync(file, 'utf8')),
  );
  expect(registered).toContain('image');
  expect(all(/^ {2}(\w+)\(/gm, /^interface Factories {[^]*?^}/m.exec(types)[0])).toEqual(registered.sort());
});

it('each stand-in still has a part of Phaser to stand in for', () => {
  const paths = readdirSync(SOURCE, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  expect(STAND_INS.filter(([pattern]) => !paths.some((path) => pattern.test(path)))).toEqual([]);
});
