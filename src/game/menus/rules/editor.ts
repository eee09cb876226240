// Rule editor: the main menu of Custom: the sea, the fleet, every switch, and keeping or exporting the result.
// Takes the rules to start from; gives a kept rule set to the choice. A preset is copied, never changed.
import { ok, refuse } from '../../../core/result';
import type { Size } from '../../../core/rules/coordinates';
import { makeMapFile } from '../../../core/rules/map-file';
import { freeName, isNameTaken } from '../../../core/rules/rule-names';
import { LIMITS, SHOT_RULES, type OptionName, type RuleSet } from '../../../core/rules/rule-set';
import { text } from '../../../core/text';
import type { StoredDraft } from '../../career/map-drafts';
import type { Maps, NamedRules } from '../../career/maps';
import type { Services } from '../../career/services';
import { choices, toggle, type Entry } from '../../shell/menu';
import { ask } from '../../shell/question';
import { isPreset, type RuleChoice } from './choice';
import { Draft } from './draft';
import { openFleet } from './fleet-menu';
import { IslandsScreen } from './islands';

const fileNameFor = (name: string) =>
  `${
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'map'
  }.json`;

function ruleEntries(draft: Draft, maps: Maps): Entry[] {
  const { name, about, sea, fleet, shots } = draft.rules;
  const parseName = (typed: string) =>
    typed && typed !== name && isNameTaken(typed, maps.namesBeside(draft.from.id))
      ? refuse('rules-name-taken', typed)
      : ok(typed || name);
  const flag = (id: Exclude<OptionName, 'shots'>) => ({
    id,
    label: text.editor[id],
    ...toggle(draft.rules[id], (on) => draft.change({ [id]: on })),
  });
  return [
    draft.number(
      'width',
      () => text.editor.width,
      sea.width,
      LIMITS.side,
      (width) => draft.resize({ width }),
    ),
    draft.number(
      'height',
      () => text.editor.height,
      sea.height,
      LIMITS.side,
      (height) => draft.resize({ height }),
    ),
    {
      id: 'islands',
      label: text.editor.islands,
      value: String(sea.islands.length),
      choose: () => draft.services.navigator.push(new IslandsScreen(draft)),
    },
    {
      id: 'fleet',
      label: text.editor.fleet,
      value: text.rules.ships({ count: fleet.length }),
      choose: () => openFleet(draft),
    },
    flag('shipsMayTouch'),
    {
      id: 'shots',
      label: text.editor.shots.label,
      ...choices(
        SHOT_RULES,
        shots,
        (rule) => text.editor.shots.values[rule],
        (rule) => draft.change({ shots: rule }),
      ),
    },
    flag('hitsNameShip'),
    flag('scan'),
    flag('sonar'),
    draft.words(
      'name',
      () => text.editor.name,
      name,
      LIMITS.name,
      (typed) => draft.change({ name: typed }),
      parseName,
    ),
    draft.words(
      'about',
      () => text.editor.about,
      about,
      LIMITS.about,
      (typed) => draft.change({ about: typed }),
    ),
  ];
}

export interface EditorPlan {
  readonly from: NamedRules;
  /** A change to the sea that opened the editor. */
  readonly size?: Size;
  /** Earlier work to go on with. */
  readonly resumed?: StoredDraft | undefined;
  /** After the rules have been kept and chosen. */
  readonly finish: () => void;
}

function startingRules(maps: Maps, { from, size }: EditorPlan): RuleSet {
  if (!isPreset(from)) return from.rules;
  const name = freeName(text.editor.defaultName, [
    ...maps.namesBeside(),
    ...maps.drafts.list.map(({ rules }) => rules.name),
  ]);
  const { id: _preset, ...rules } = from.rules;
  return { ...rules, name, about: '', sea: { ...from.rules.sea, ...size } };
}

export function openEditor(services: Services, choice: RuleChoice, plan: EditorPlan): void {
  const { navigator, feedback, maps, platform } = services;
  const { from, size, resumed, finish } = plan;
  const writer = maps.drafts.writer(resumed?.id);
  const draft = new Draft(resumed ?? { from, rules: startingRules(maps, plan), submerged: [] }, writer.write, services);
  const leave = () => navigator.pop();

  const ifItFits = (act: () => void) => () => (draft.fit.ok ? act() : feedback.refuse(draft.verdict));
  const keep = ifItFits(() =>
    navigator.wait(maps.save(draft.from, draft.rules), ({ id, rules, stored }) => {
      writer.remove();
      choice.choose(id);
      finish();
      feedback.notify(
        stored.ok ? text.editor.kept({ name: rules.name }) : text.storage.failing({ reason: stored.message }),
      );
    }),
  );
  const exportFile = ifItFits(() => {
    const name = fileNameFor(draft.rules.name);
    platform.download(name, makeMapFile(draft.rules), 'application/json');
    feedback.notify(text.common.exported({ file: name }));
  });
  const remove = () => {
    const act = () => {
      writer.remove();
      navigator.wait(maps.remove(from.id), (removed) => {
        leave();
        if (!removed.ok) feedback.refuse(removed.message);
      });
    };
    ask(services, () => ({
      heading: text.editor.deleteQuestion,
      consequence: text.editor.deleteConsequence,
      yes: text.editor.delete,
      act,
    }));
  };
  const discard = () => {
    const act = () => {
      writer.remove();
      navigator.wait(maps.refresh(), leave);
    };
    ask(services, () => ({
      heading: text.editor.discardQuestion,
      consequence: text.editor.discardConsequence,
      yes: text.editor.discard,
      act,
    }));
  };

  const entries = () => [
    ...ruleEntries(draft, maps),
    { id: 'keep', label: text.editor.keep, choose: keep },
    { id: 'export', label: text.editor.export, choose: exportFile },
    ...(resumed ? [{ id: 'discard', label: text.editor.discardDraft, choose: discard }] : []),
    ...(maps.list.some(({ id }) => id === from.id)
      ? [{ id: 'delete', label: text.editor.delete, choose: remove }]
      : []),
  ];
  draft.openMenu(() => text.editor.heading, entries, {
    back: () => (draft.isChanged ? discard() : leave()),
    // The gallery opens the editor with the same button, so a double press must find nothing to do here.
    shortcuts: () => (draft.isChanged || size ? [{ button: 'rotate', label: text.editor.keep, act: keep }] : []),
  });
  if (resumed) feedback.notify(text.editor.resumed);
}
