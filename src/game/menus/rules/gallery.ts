// Rule gallery: every preset, and the player's own rule sets and drafts, with the ways to make and import more.
// Takes the choice and a way to open the editor; gives a menu.
import { JSON_FILE_MEGABYTES, readJsonFile } from '../../../core/files/json-file';
import { at } from '../../../core/lists';
import { readMap } from '../../../core/rules/map-file';
import { text } from '../../../core/text';
import type { StoredDraft } from '../../career/map-drafts';
import type { NamedRules } from '../../career/maps';
import type { Services } from '../../career/services';
import type { Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import { isLadder, menuName, type RuleChoice } from './choice';
import type { EditorPlan } from './editor';
import { previewOf } from './preview';

export function galleryScreen(
  services: Services,
  choice: RuleChoice,
  exits: Exits,
  edit: (plan: Pick<EditorPlan, 'from' | 'resumed'>) => void,
): MenuScreen {
  const { platform, maps, feedback } = services;
  const idOf = (offer: NamedRules) => (isLadder(offer) ? 'ladder' : offer.id);

  const entryFor = (offer: NamedRules): Entry => {
    const { picture, about, summary } = previewOf(offer.rules);
    const choose = () => {
      choice.choose(offer.id);
      exits.back();
    };
    const option = isLadder(offer)
      ? {
          value: text.rules.ships({ count: offer.rules.fleet.length }),
          adjust: (step: number) => choice.climbLadder(step),
        }
      : { detail: summary };
    return { id: idOf(offer), label: menuName(offer), about, picture, verb: text.rules.use, choose, ...option };
  };

  const importMap = async () => {
    const file = await platform.pickFile(JSON_FILE_MEGABYTES);
    const rules = file?.ok ? readJsonFile(file.value, readMap) : file;
    if (!rules) return;
    if (!rules.ok) return feedback.refuse(text.rules.notImported({ reason: rules.message }));
    const {
      id,
      rules: { name },
      stored,
    } = await maps.import(rules.value);
    choice.choose(id);
    screen.menu.select(id);
    const told =
      name === rules.value.name
        ? text.rules.imported({ name })
        : text.rules.importedAs({ newName: name, name: rules.value.name });
    feedback.notify(stored.ok ? told : text.storage.failing({ reason: stored.message }));
  };

  const resume = (resumed: StoredDraft) => edit({ from: resumed.from, resumed });
  const draftEntry = (draft: StoredDraft): Entry => {
    const { picture, about, summary } = previewOf(draft.rules);
    const label = text.rules.draft({ name: draft.rules.name });
    return {
      id: draft.id,
      label,
      detail: summary,
      about,
      picture,
      verb: text.rules.resume,
      choose: () => resume(draft),
    };
  };
  /** Goes on with the newest draft that began as these rules, if there is one. */
  const editFrom = (from: NamedRules) =>
    edit({ from, resumed: maps.drafts.list.find((draft) => draft.from.id === from.id) });
  const editCurrent = () => {
    const draft = maps.drafts.list.find(({ id }) => id === screen.menu.current.id);
    return draft ? resume(draft) : editFrom(choice.all[screen.menu.index] ?? at(choice.all, 0));
  };

  const entries = (): Entry[] => [
    ...choice.all.map(entryFor),
    ...maps.drafts.list.map(draftEntry),
    { id: 'custom', ...text.rules.custom, choose: () => editFrom(at(choice.all, 0)) },
    { id: 'import', ...text.rules.import, choose: () => void importMap() },
  ];
  const shortcuts = () => [{ button: 'rotate', label: text.rules.edit, act: editCurrent }] as const;
  const screen: MenuScreen = new MenuScreen(
    () => ({ name: 'RuleGallery', heading: text.rules.galleryHeading, entries, exits, shortcuts: shortcuts() }),
    feedback,
  );
  screen.menu.select(idOf(choice.chosen));
  return screen;
}
