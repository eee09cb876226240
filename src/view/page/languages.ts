// Fetches a language and its font, and has the service worker keep them. scripts/languages/plugin.js builds them.
import { EXTRA_FONTS, LANGUAGES } from 'virtual:languages';
import { language, type LanguageFile } from '../../core/text/language';
import type { LanguageSource } from '../../game/platform/language-source';
import { loadLineBreaking } from '../layout/wrap';
import { EXTRA_FAMILY, familyOf, fonts } from '../theme';

/** The game starts in English rather than wait longer. */
const PATIENCE_MS = 15_000;

const filesOf = (code: string) => LANGUAGES.find((offered) => offered.code === code)?.files ?? [];

async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function fetchLanguage(code: string): Promise<LanguageFile> {
  const [[messages, font]] = await Promise.all([Promise.all(filesOf(code).map(fetchFile)), loadLineBreaking()]);
  const file = (await messages?.json()) as LanguageFile;
  if (font)
    document.fonts.add(await new FontFace(familyOf(code), await font.arrayBuffer(), { weight: '400 700' }).load());
  // The letters of its name stand for its alphabet, which the browser fetches only when asked.
  else await Promise.allSettled(Object.values(fonts).map((one) => document.fonts.load(one(16), file.language.name)));
  return file;
}

export const browserLanguages: LanguageSource = {
  offered: LANGUAGES,
  preferred: () => navigator.languages,
  load: (code) => fetchLanguage(code).catch(() => null),
};

/** Letters for names in other scripts, and for the list of languages. Each is fetched when it is first drawn. */
export function addExtraFonts(): void {
  for (const { file, unicodeRange } of EXTRA_FONTS)
    document.fonts.add(new FontFace(EXTRA_FAMILY, `url(${file})`, { unicodeRange, weight: '400 700' }));
}

/** On a first visit the language came before the service worker, which keeps only what passes through it. */
export function keepLanguage(): void {
  for (const path of filesOf(language().code)) fetch(path).catch(() => {});
}
