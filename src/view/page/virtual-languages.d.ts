// What scripts/languages/plugin.js gives the page.
declare module 'virtual:languages' {
  /** `files` are its messages, and then any font of its own. English has none, since it is built in. */
  export const LANGUAGES: readonly { readonly code: string; readonly name: string | null; readonly files: string[] }[];
  export const EXTRA_FONTS: readonly { readonly file: string; readonly unicodeRange: string }[];
}
