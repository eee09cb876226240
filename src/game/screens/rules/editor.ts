// Rule editor: the main menu of Custom: the sea, the fleet, every switch, and keeping or exporting the result.
// Takes the rules to start from; gives a kept rule set to the choice. A preset is copied, never changed.
import { range } from '../../../core/lists';
import type { Size } from '../../../core/rules/coordinates';
import { makeMapFile } from '../../../core/rules/map-file';
import { LIMITS, SHOT_RULES } from '../../../core/rules/rule-set';
import * as text from '../../../core/text';
import type { NamedRules } from '../../career/maps';
import type { Services } from '../../services';
import { choices, toggle, type Entry } from '../menu';
import { ask } from '../splash/question';
import { isPreset, type RuleChoice } from './choice';
import { Draft } from './draft';
import { openFleet } from './fleet-menu';
import { IslandsScreen } from './islands';

const words = text.editor;
const fileNameFor = (name: string) =>
  `${
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'map'
  }.json`;

function ruleEntries(draft: Draft): Entry[] {
  const { name, about, sea, fleet, shots } = draft.rules;
  const flag = (id: 'shipsMayTouch' | 'hitsNameShip' | 'scan') => ({
    id,
    label: words[id],
    ...toggle(draft.rules[id], (on) => draft.change({ [id]: on })),
  });
  return [
    draft.number('width', words.width, sea.width, LIMITS.side, (width) => draft.resize({ width })),
    draft.number('height', words.height, sea.height, LIMITS.side, (height) => draft.resize({ height })),
    {
      id: 'islands',
      label: words.islands,
      value: String(sea.islands.length),
      choose: () => draft.services.navigator.push(new IslandsScreen(draft)),
    },
    { id: 'fleet', label: words.fleet, value: text.rules.ships(fleet.length), choose: () => openFleet(draft) },
    flag('shipsMayTouch'),
    {
      id: 'shots',
      label: words.shots.label,
      ...choices(
        SHOT_RULES,
        shots,
        (rule) => words.shots.values[rule],
        (rule) => draft.change({ shots: rule }),
      ),
    },
    flag('hitsNameShip'),
    flag('scan'),
    draft.words('name', words.name, name, LIMITS.name, (typed) => draft.change({ name: typed || name })),
    draft.words('about', words.about, about, LIMITS.about, (typed) => draft.change({ about: typed })),
  ];
}

export interface EditorPlan {
  readonly from: NamedRules;
  /** A change to the sea that opened the editor. */
  readonly size?: Size;
  /** After the rules have been kept and chosen. */
  readonly finish: () => void;
}

export function openEditor(services: Services, choice: RuleChoice, { from, size, finish }: EditorPlan): void {
  const { navigator, feedback, maps, platform } = services;
  const isNew = isPreset(from);
  const id = isNew ? maps.newId() : from.id;
  const freeName = range(maps.list.length + 1)
    .map((number) => words.defaultName(number + 1))
    .find((name) => maps.list.every((kept) => kept.rules.name !== name));
  const original = isNew
    ? { ...from.rules, name: freeName ?? from.rules.name, about: '', sea: { ...from.rules.sea, ...size } }
    : from.rules;
  const draft = new Draft(original, services);
  const leave = () => navigator.pop();

  const ifItFits = (act: () => void) => () => (draft.fit.ok ? act() : feedback.refuse(draft.verdict));
  const keep = ifItFits(() =>
    navigator.wait(maps.keep(id, draft.rules), (stored) => {
      choice.choose(id);
      finish();
      feedback.notify(stored.ok ? words.kept(draft.rules.name) : words.notKept(stored.message));
    }),
  );
  const exportFile = ifItFits(() => {
    const name = fileNameFor(draft.rules.name);
    platform.download(name, makeMapFile(draft.rules), 'application/json');
    feedback.notify(text.common.exported(name));
  });
  const remove = () => {
    const act = () =>
      navigator.wait(maps.keep(id, null), (removed) => {
        leave();
        if (!removed.ok) feedback.refuse(removed.message);
      });
    ask(services, { heading: words.deleteQuestion, consequence: words.deleteConsequence, yes: words.delete, act });
  };
  const back = () =>
    draft.rules === original
      ? leave()
      : ask(services, {
          heading: words.discardQuestion,
          consequence: words.discardConsequence,
          yes: words.discard,
          act: leave,
        });

  const entries = () => [
    ...ruleEntries(draft),
    { id: 'keep', label: words.keep, choose: keep },
    { id: 'export', label: words.export, choose: exportFile },
    ...(isNew ? [] : [{ id: 'delete', label: words.delete, choose: remove }]),
  ];
  draft.openMenu(words.heading, entries, {
    exits: { back },
    shortcuts: [{ button: 'rotate', label: words.keep, act: keep }],
  });
}
