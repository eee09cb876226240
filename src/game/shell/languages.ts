// Keeps the game in the language that is wanted: the address's, or else the settings', or else the browser's.
import { text } from '../../core/text';
import { ENGLISH, Language, language, speak } from '../../core/text/language';
import { Signal } from '../../core/signal';
import type { LanguageSource, OfferedLanguage } from '../platform/language-source';
import type { Feedback } from './feedback';
import type { Settings } from './settings';

/** `zh-CN` and `zh-Hans` are one written language, and `zh-TW` is another. */
function writtenAs(tag: string): string | null {
  try {
    const { language: spoken, script } = new Intl.Locale(tag).maximize();
    return `${spoken}-${script}`;
  } catch {
    return null;
  }
}

export class Languages {
  /** Words that were made before are out of date. */
  readonly changed = new Signal();
  private readonly loaded = new Map([[ENGLISH.code, ENGLISH]]);
  /** The last wish that was acted on, so that one which fails is not tried at every drawing. */
  private followed = '';

  constructor(
    private readonly source: LanguageSource,
    private asked: string | null,
    private readonly settings: Settings,
    private readonly feedback: Feedback,
  ) {}

  get offered(): readonly OfferedLanguage[] {
    return this.source.offered.filter(({ name }) => name);
  }

  /** `null` while the browser chooses. */
  get chosen(): string | null {
    return this.match([this.asked, this.settings.current.language]);
  }

  /** Call it whenever the settings or the browser's languages may have changed. */
  async follow(): Promise<void> {
    const wish = [this.asked, this.settings.current.language, ...this.source.preferred()];
    if (wish.join() === this.followed) return;
    this.followed = wish.join();
    const wanted = await this.load(this.match(wish) ?? ENGLISH.code);
    if (wish.join() !== this.followed || wanted === language()) return;
    if (!wanted) return this.feedback.notify(text.languages.notLoaded);
    speak(wanted);
    this.changed.emit();
    this.feedback.clearStatus();
    this.feedback.changed();
  }

  /** `keep` stores the choice, once the language is known to load. Resolves to whether it did. */
  async choose(code: string | null, keep: (code: string | null) => void): Promise<boolean> {
    if (!(await this.load(this.match([code, ...this.source.preferred()]) ?? ENGLISH.code))) return false;
    [this.asked, this.followed] = [null, ''];
    keep(code);
    await this.follow();
    return true;
  }

  /** The first of these tags that is on offer. */
  private match(tags: readonly (string | null)[]): string | null {
    const { offered } = this.source;
    for (const tag of tags.flatMap((typed) => typed?.trim().replace('_', '-').toLowerCase() || [])) {
      const found =
        offered.find(({ code }) => code.toLowerCase() === tag) ??
        offered.find(({ code }) => tag.startsWith(`${code}-`)) ??
        offered.find(({ code }) => writtenAs(code) === writtenAs(tag));
      if (found) return found.code;
    }
    return null;
  }

  private async load(code: string): Promise<Language | undefined> {
    const file = !this.loaded.has(code) && (await this.source.load(code));
    if (file) this.loaded.set(code, new Language(code, file));
    return this.loaded.get(code);
  }
}
