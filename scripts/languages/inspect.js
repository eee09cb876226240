// Looks at a page in one language: for text that is cut short or overlaps, a letter that no font has, and English.
import { readdirSync } from 'node:fs';
import { openSync } from 'fontkit';
import { fontPath, intlWordsOf } from './fonts.js';
import { languageCodes, messagesOf, readLanguage } from './messages.js';
import { PSEUDO, pseudoOf } from './pseudo.js';

/** Runs in the page, on the Canvas renderer: `window.lettering()` gives the text of one frame, and where its ink is. */
export function watchLettering() {
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = pen;
  const inks = new WeakMap();
  let frame = null;
  const boxOf = (matrix, [left, top, right, bottom]) => {
    const [from, to] = [matrix.transformPoint({ x: left, y: top }), matrix.transformPoint({ x: right, y: bottom })];
    return [from.x, from.y, to.x, to.y];
  };
  pen.fillText = function (words, x, y, ...rest) {
    const ink = this.measureText(words);
    const box = [
      x - ink.actualBoundingBoxLeft,
      y - ink.actualBoundingBoxAscent,
      x + ink.actualBoundingBoxRight,
      y + ink.actualBoundingBoxDescent,
    ];
    inks.set(this.canvas, { words, box: boxOf(this.getTransform(), box) });
    fillText.call(this, words, x, y, ...rest);
  };
  pen.drawImage = function (image, ...place) {
    if (frame && this.canvas.isConnected && this.globalAlpha > 0.3 && place.length === 8) {
      const [, , width, height, x, y, shownWidth, shownHeight] = place;
      const matrix = this.getTransform()
        .translate(x, y)
        .scale(shownWidth / width, shownHeight / height);
      const ink = inks.get(image);
      frame.push({ ...ink, box: boxOf(matrix, ink?.box ?? [0, 0, width, height]) });
    }
    drawImage.call(this, image, ...place);
  };
  window.lettering = async () => {
    const nextFrame = () => new Promise(window.hurryFrame ?? requestAnimationFrame);
    await document.fonts.ready;
    await nextFrame();
    frame = [];
    await nextFrame();
    const [pictures, { width, height }] = [frame, document.querySelector('canvas')];
    frame = null;
    const labels = [...document.querySelectorAll('.mirror [aria-label]')].map((node) => node.ariaLabel);
    const read = [...document.querySelectorAll('.mirror :is(h1, p, li, button, [role=menuitem], [role=gridcell])')];
    return {
      pictures,
      width,
      height,
      scale: width / innerWidth,
      heard: [...labels, ...read.map((node) => node.textContent)],
    };
  };
}

/** As a player does who changes the browser's language. */
export async function switchLanguage(player, code) {
  await player.page.evaluate((tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, code);
  await player.until((tag) => document.documentElement.lang === tag, code);
}

const wordsIn = (text) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];
const textOf = (file) => [...messagesOf(file).values()].flat().join('\n');
/** Without the names of values and branches. */
const plainTextOf = (file) => textOf(file).replace(/\{\w+(, \w+,?)?|[\w=]+ (?=\{[^\w]|\{\w+[^\w,}])/g, ' ');
const ENGLISH = new Set(wordsIn(plainTextOf(readLanguage('en'))));
/** The game's name, pads' buttons, and the languages' own names. */
const UNTRANSLATED = ['Nightfleet Start Select', ...languageCodes().map((code) => readLanguage(code).language.name)];

const OWN_FONTS = ['latin', 'latin-ext'].map((part) => fontPath(`oxanium/files/oxanium-${part}-600-normal.woff2`));

/** The letters that the built game can draw in a language with no font of the system's. */
export function lettersDrawnIn(code) {
  const built = [
    ...readdirSync('dist/game/fonts').map((name) => `dist/game/fonts/${name}`),
    ...readdirSync('dist/game/languages').flatMap((name) =>
      name === `${code}.woff2` ? `dist/game/languages/${name}` : [],
    ),
  ];
  return new Set(
    [...OWN_FONTS, ...built].flatMap((path) => openSync(path).characterSet).map((point) => String.fromCodePoint(point)),
  );
}

const known = new Map();
function factsOf(code) {
  const file = code === PSEUDO ? pseudoOf(readLanguage('en')) : readLanguage(code);
  const own = [plainTextOf(file), ...intlWordsOf(file.language.locale), ...UNTRANSLATED].join('\n');
  return { text: own.toUpperCase(), words: new Set(wordsIn(own)), letters: lettersDrawnIn(code) };
}

const overlapOf = (a, b) =>
  Math.min(...[0, 1].map((side) => Math.min(a[side + 2], b[side + 2]) - Math.max(a[side], b[side])));
const contains = (outer, inner) =>
  [0, 1].every((side) => outer[side] <= inner[side] && outer[side + 2] >= inner[side + 2]);
/** Its letters can spell a word. */
const HASH = /[\da-f]{16,}/gi;
/** In CSS pixels. */
const SLACK = 2;

/** `typed` is what players have written, which is in no language. */
export async function faultsOnScreen({ page }, code, typed = /$^/) {
  if (!known.has(code)) known.set(code, factsOf(code));
  const own = known.get(code);
  const { pictures, width, height, scale, heard } = await page.evaluate(() => window.lettering());
  const texts = pictures.flatMap((picture, order) => (picture.words ? { ...picture, order } : []));
  const slack = SLACK * scale;
  const isCut = ({ words, box }) =>
    (words.endsWith('…') && !own.text.includes(words.toUpperCase().slice(-4))) ||
    !contains([-slack, -slack, width + slack, height + slack], box);
  // A panel that is laid over a text hides it.
  const collide = (under, over) =>
    under.words !== over.words &&
    overlapOf(under.box, over.box) > slack &&
    !pictures
      .slice(under.order + 1, over.order)
      .some(({ words, box }) => !words && overlapOf(box, under.box) > 0 && contains(box, over.box));
  const isEnglish = (line) =>
    wordsIn(line.replace(HASH, ' ').replace(new RegExp(typed, 'gi'), ' ')).some(
      (word) => ENGLISH.has(word) && !own.words.has(word),
    );
  const drawn = texts.map(({ words }) => words);
  const faults = [
    ...(texts.length ? [] : ['no text was seen']),
    ...texts.filter(isCut).map(({ words }) => `cut short: ${words}`),
    ...texts.flatMap((under, place) =>
      texts.slice(place + 1).flatMap((over) => (collide(under, over) ? `overlap: ${under.words} | ${over.words}` : [])),
    ),
    ...[...drawn.join('')].filter((letter) => !own.letters.has(letter)).map((letter) => `no glyph: ${letter}`),
    ...[...drawn, ...heard].filter(isEnglish).map((line) => `English: ${line}`),
  ];
  return [...new Set(faults)];
}
