// Every word that a player reads. The messages are in assets/languages, and refusals reach players through `refuse`.
export * from './catalogue';
export * from './formats';
export { forgetWords, inEnglish, perLanguage, spokenOrEnglish } from './language';
export * from './names';
