// The languages for a game with no browser. The language is one for all games in a test, and English again after it.
import { onTestFinished } from 'vitest';
import { languageCodes, readLanguage } from '../../scripts/languages/messages';
import { PSEUDO, pseudoOf } from '../../scripts/languages/pseudo';
import { ENGLISH, Language, speak } from '../../src/core/text/language';

export const TRANSLATIONS = languageCodes().filter((code) => code !== 'en');
export const fileOf = (code) => (code === PSEUDO ? pseudoOf(readLanguage('en')) : readLanguage(code));

const offered = [
  ...['en', ...TRANSLATIONS].map((code) => ({ code, name: fileOf(code).language.name })),
  { code: PSEUDO, name: null },
];

export function speakIn(code, file = fileOf(code)) {
  onTestFinished(() => speak(ENGLISH));
  speak(new Language(code, file));
}

/** `browser.languages` are the browser's, and `browser.isOffline` keeps any from loading. */
export const languageSource = (browser) => ({
  offered,
  preferred: () => browser.languages ?? ['en-US'],
  async load(code) {
    onTestFinished(() => speak(ENGLISH));
    return browser.isOffline ? null : fileOf(code);
  },
});
