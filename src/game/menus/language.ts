// The entry that chooses the language, in Settings and in the operator's menu, and the list that it opens.
import { text } from '../../core/text';
import { language } from '../../core/text/language';
import type { Needs } from '../career/services';
import type { Entry } from '../shell/menu';
import { MenuScreen } from '../shell/menu-screen';

const AUTO = 'auto';

export function languageEntry(
  { languages, navigator, feedback }: Needs<'languages' | 'navigator' | 'feedback'>,
  keep: (code: string | null) => void,
): Entry {
  const back = () => navigator.pop();
  const entryFor = (code: string | null, label: string): Entry => ({
    id: code ?? AUTO,
    label,
    about: text.languages.about,
    choose: () =>
      navigator.wait(languages.choose(code, keep), (isLoaded) =>
        isLoaded ? back() : feedback.refuse(text.languages.notLoaded),
      ),
  });
  const entries = () => [
    entryFor(null, text.languages.auto),
    ...languages.offered.map(({ code, name }) => entryFor(code, name ?? code)),
  ];
  const open = () => {
    const plan = () => ({ name: 'Language', heading: text.languages.label, entries, exits: { back } });
    const screen = new MenuScreen(plan, feedback);
    screen.menu.select(languages.chosen ?? AUTO);
    navigator.push(screen);
  };
  const { label, about } = text.languages;
  return { id: 'language', label, about, value: language().facts.name, choose: open };
}
