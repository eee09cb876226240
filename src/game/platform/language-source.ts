// Where the languages come from. The page fetches them, and tests read them from assets/languages.
import type { LanguageFile } from '../../core/text/language';

export interface OfferedLanguage {
  readonly code: string;
  /** In that language. One with no name is had only by asking for its code. */
  readonly name: string | null;
}

export interface LanguageSource {
  /** English first. */
  readonly offered: readonly OfferedLanguage[];
  /** The browser's, best first. */
  preferred(): readonly string[];
  /** Resolves once its font is there too, or to `null` if it cannot be had. */
  load(code: string): Promise<LanguageFile | null>;
}
