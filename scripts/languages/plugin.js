// Gives the page every file of assets/languages, with the fonts that they need, as `languages/` and `fonts/`.
import { cutFont, fontFileOf, lettersOf, NAME_LETTERS, rangeOf } from './fonts.js';
import { languageCodes, readLanguage } from './messages.js';
import { PSEUDO, pseudoOf } from './pseudo.js';

const MODULE = 'virtual:languages';

async function makeFiles() {
  const files = new Map();
  const add = (path, content) => (files.set(path, content), path);
  const addMessages = (code, file) => add(`languages/${code}.json`, JSON.stringify(file));
  const english = readLanguage('en');
  const languages = [{ code: 'en', name: english.language.name, files: [] }];
  const extras = new Map(Object.entries(NAME_LETTERS));

  for (const code of languageCodes().filter((other) => other !== 'en')) {
    const file = readLanguage(code);
    const { name, font: family } = file.language;
    const font = family && fontFileOf(family);
    const fonts = font ? [add(`languages/${code}.woff2`, await cutFont(font, lettersOf(file)))] : [];
    // The list of languages shows each name before that language is loaded.
    if (font) extras.set(font, (extras.get(font) ?? '') + name);
    languages.push({ code, name, files: [addMessages(code, file), ...fonts] });
  }
  languages.push({ code: PSEUDO, name: null, files: [addMessages(PSEUDO, pseudoOf(english))] });

  const fonts = [];
  for (const [font, letters] of extras)
    fonts.push({
      file: add(`fonts/${font.split('/').at(-1)}`, await cutFont(font, letters)),
      unicodeRange: rangeOf(letters),
    });
  const source = `export const LANGUAGES = ${JSON.stringify(languages)}, EXTRA_FONTS = ${JSON.stringify(fonts)};`;
  return { files, source };
}

/** Why the page may not start, by base language, for early.js. They cannot wait for a file that may not load. */
function startWords() {
  const { start: english } = readLanguage('en');
  const others = languageCodes().filter((code) => code !== 'en');
  const words = others.map((code) => [code.split('-')[0], { ...english, ...readLanguage(code).start }]);
  return JSON.stringify(Object.fromEntries(words)).replaceAll('<', '\\u003c');
}

export function languages() {
  let making;
  const made = () => (making ??= makeFiles());
  return {
    name: 'languages',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: async (id) => (id === `\0${MODULE}` ? (await made()).source : null),
    transformIndexHtml: (html) => html.replace(/(id="start-words">)[^<]*/, (_, tag) => tag + startWords()),
    async generateBundle() {
      for (const [fileName, source] of (await made()).files) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(async (request, response, next) => {
        const file = (await made()).files.get(request.url.slice(1));
        return file ? response.end(file) : next();
      });
    },
  };
}
