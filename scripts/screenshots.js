// Plays through the game and saves a picture of every screen in screenshots/.
// Usage: npm run screenshots [-- SIZE… TOUR… LANGUAGE… pad large vision webgl]. Sizes are those of scripts/player.js or like 800x600, and tours
// are in scripts/tours, or `beats` and `weapon-beats` for a strip of each beat. `vision` adds each screen in greyscale and under the three kinds of colour blindness.
import { mkdirSync } from 'node:fs';
import { filmBeats, filmWeapons } from './films.js';
import { launchBrowser } from './find-browser.js';
import { switchLanguage } from './languages/inspect.js';
import { languageCodes } from './languages/messages.js';
import { PSEUDO } from './languages/pseudo.js';
import { Player, SIZES } from './player.js';
import { serveBuild } from './serve-build.js';
import { TOURS } from './tours/index.js';

const VISIONS = ['achromatopsia', 'protanopia', 'deuteranopia', 'tritanopia'];

const ALL_TOURS = [...Object.keys(TOURS), 'beats', 'weapon-beats'];

const CODES = [...languageCodes(), PSEUDO];

const words = process.argv.slice(2);
const only = (asked, all) => (asked.length ? asked : all);
const tours = only(
  words.filter((word) => ALL_TOURS.includes(word)),
  ALL_TOURS,
);
const names = only(
  words.filter((word) => ![...ALL_TOURS, ...CODES, 'pad', 'vision', 'large', 'webgl'].includes(word)),
  ['desktop', 'phone', 'phone-sideways'],
);
const unknown = names.find((name) => !(name in SIZES) && !/^\d+x\d+$/.test(name));
if (unknown) {
  console.error(`"${unknown}" is none of these: ${[...Object.keys(SIZES), ...ALL_TOURS, ...CODES].join(', ')}.`);
  process.exit(2);
}
const [server, browser] = await Promise.all([serveBuild(), launchBrowser()]);
const url = `${server.url}?renderer=${words.includes('webgl') ? 'webgl' : 'canvas'}`;
mkdirSync('screenshots', { recursive: true });
try {
  for (const name of names) {
    const [width, height] = name.split('x').map(Number);
    const size = SIZES[name] ?? { width, height };
    const context = await browser.createBrowserContext();
    const player = await Player.open(context, `${url}&seed=7&speed=instant`, {
      size,
      hand: words.includes('pad') ? 'pad' : size.hasTouch ? 'touch' : 'keys',
    });
    if (words.includes('large')) {
      await player.choose('Settings', 'Large text');
      await player.prompt('Back', 'Backspace');
    }
    const snap = async (screen, of = player) => {
      await of.ready();
      await of.frames(4);
      await of.page.screenshot({ path: `screenshots/${name}-${screen}.png` });
      for (const code of words.filter((word) => CODES.includes(word))) {
        await switchLanguage(of, code);
        await of.frames(4);
        await of.page.screenshot({ path: `screenshots/${code}-${name}-${screen}.png` });
        await switchLanguage(of, 'en');
      }
      for (const vision of words.includes('vision') ? VISIONS : []) {
        await of.page.emulateVisionDeficiency(vision);
        await of.page.screenshot({ path: `screenshots/${vision}-${name}-${screen}.png` });
        await of.page.emulateVisionDeficiency('none');
      }
    };
    for (const tour of tours.filter((one) => one in TOURS)) await TOURS[tour](player, snap);
    if (player.problems.length) throw new Error(player.problems.join('\n'));
    await context.close();
    if (tours.includes('beats'))
      await filmBeats(browser, url, size, `screenshots/${name}`, name === 'desktop' && 'screenshots/sinking.webp');
    if (tours.includes('weapon-beats')) await filmWeapons(browser, url, size, `screenshots/${name}`);
    console.log(`screenshots/${name}-*.png`);
  }
} finally {
  await browser.close();
  server.stop();
}
