// Rule gallery: every preset and every rule set of the player's own, with the ways to make and import more.
// Takes the choice and a way to open the editor; gives a menu.
import { JSON_FILE_MEGABYTES, readJsonFile } from '../../../core/files/json-file';
import { at } from '../../../core/lists';
import { makeMapFile, readMap } from '../../../core/rules/map-file';
import * as text from '../../../core/text';
import type { NamedRules } from '../../career/maps';
import type { Services } from '../../services';
import type { Entry } from '../menu';
import { MenuScreen, type Exits } from '../menu-screen';
import { isLadder, menuName, type RuleChoice } from './choice';
import { previewOf } from './preview';

const words = text.rules;

export function galleryScreen(
  services: Services,
  choice: RuleChoice,
  exits: Exits,
  edit: (from: NamedRules) => void,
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
      ? { value: words.ships(offer.rules.fleet.length), adjust: (step: number) => choice.climbLadder(step) }
      : { detail: summary };
    return { id: idOf(offer), label: menuName(offer), about, picture, verb: words.use, choose, ...option };
  };

  const importMap = async () => {
    const file = await platform.pickFile(JSON_FILE_MEGABYTES);
    const rules = file?.ok ? readJsonFile(file.value, readMap) : file;
    if (!rules) return;
    if (!rules.ok) return feedback.refuse(words.notImported(rules.message));
    const id = maps.list.find((kept) => makeMapFile(kept.rules) === makeMapFile(rules.value))?.id ?? maps.newId();
    const stored = await maps.keep(id, rules.value);
    choice.choose(id);
    screen.menu.select(id);
    feedback.notify(stored.ok ? words.imported(rules.value.name) : text.editor.notKept(stored.message));
  };

  const entries = (): Entry[] => [
    ...choice.all.map(entryFor),
    { id: 'custom', ...words.custom, choose: () => edit(at(choice.all, 0)) },
    { id: 'import', ...words.import, choose: () => void importMap() },
  ];
  const shortcuts = [
    { button: 'rotate', label: words.edit, act: () => edit(choice.all[screen.menu.index] ?? at(choice.all, 0)) },
  ] as const;
  const screen: MenuScreen = new MenuScreen(
    { name: 'RuleGallery', heading: words.galleryHeading, entries, exits, shortcuts },
    feedback,
  );
  screen.menu.select(idOf(choice.chosen));
  return screen;
}
