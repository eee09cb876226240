// Load game: the list of saves, and the look at one before it is loaded.
// Takes the saves and a way to resume one; gives two screens. A preview shows only what its viewer may see.
import { at } from '../../core/lists';
import { replayView } from '../../core/match/replay';
import type { Refusal } from '../../core/result';
import type { View } from '../../core/rules/view';
import * as text from '../../core/text';
import type { OpenedSave, SaveEntry } from '../career/saves';
import type { Feedback } from '../feedback';
import { modeOf } from '../flow/match';
import type { Button } from '../input/actions';
import type { Needs } from '../services';
import { seaPicture, type BoardPicture } from './board-picture';
import { MenuScreen, takeExit, type Exits } from './menu-screen';
import { Screen, type Outline, type Prompt } from './screen';
import { ask } from './splash/question';

const words = text.saves;
const VIEWERS = { solo: 0, hotseat: 'public', watch: 'revealed' } as const;

/** A save's type and timestamp. */
export function describeSave({ head, isOnlyInMemory }: SaveEntry): { label: string; detail: string } {
  if (!head.ok) return { label: head.code === 'newer-version' ? words.newer : words.damaged, detail: words.untouched };
  const { header, savedAt, turn } = head.value;
  const [first = '', second = ''] = header.seats.flatMap(({ level }) =>
    level ? [text.difficulty.levels[level].label] : [],
  );
  const label = { solo: words.solo(first), hotseat: words.hotseat(turn), watch: words.watch(first, second) }[
    modeOf(header.seats)
  ];
  const detail = words.detail(savedAt, header.rules.name);
  return { label, detail: isOnlyInMemory ? words.onlyInMemory(detail) : detail };
}

export class SavePreviewScreen extends Screen {
  readonly name = 'LoadGame';
  readonly description: string;
  readonly boards: readonly BoardPicture[];

  constructor(
    save: SaveEntry,
    view: View,
    private readonly choices: Exits & { readonly load: () => void; readonly remove: () => void },
    private readonly feedback: Feedback,
  ) {
    super();
    const { label, detail } = describeSave(save);
    const named = (seat: number) => seaPicture(view, seat, text.board.of(at(view.captains, seat).name));
    this.description = `${label} · ${detail}`;
    this.boards =
      view.viewer === 0
        ? [seaPicture(view, 1, text.board.enemy), seaPicture(view, 0, text.board.own)]
        : [named(0), named(1)];
  }

  outline(): Outline {
    return { heading: words.question, notes: [this.description], boards: this.boards };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: words.load },
      { button: 'rotate', label: words.delete },
      { button: 'back', label: text.common.back },
    ];
  }

  override show(): void {
    this.feedback.say(words.question);
  }

  protected override press(button: Button): void {
    if (button === 'confirm') this.choices.load();
    else if (button === 'rotate') this.choices.remove();
    else takeExit(button, this.choices, this.feedback);
  }
}

export function loadGameScreen(
  services: Needs<'saves' | 'feedback' | 'navigator'>,
  exits: Exits,
  resume: (id: string) => void,
): MenuScreen {
  const { saves, feedback, navigator } = services;
  const depth = navigator.depth + 1;
  // A copy, so that the list never empties under the cursor.
  let list = saves.list;

  const remove = (save: SaveEntry) => {
    const act = () =>
      navigator.wait(saves.remove(save.id), (removed) => {
        const remaining = list.filter((other) => other !== save);
        if (remaining.length) list = remaining;
        navigator.popTo(remaining.length ? depth : depth - 1);
        feedback.notify(removed.ok ? words.deleted : removed.message);
      });
    ask(services, {
      heading: words.deleteQuestion,
      consequence: words.deleteConsequence(describeSave(save)),
      yes: words.delete,
      act,
      scene: 'LoadGame',
    });
  };

  const refuse = ({ message }: Refusal) => feedback.refuse(words.cannotLoad(message));
  const preview = (save: SaveEntry, { record }: OpenedSave) => {
    const view = replayView(record, VIEWERS[modeOf(record.header.seats)]);
    if (!view.ok) return refuse(view);
    navigator.push(
      new SavePreviewScreen(
        save,
        view.value,
        { ...exits, load: () => resume(save.id), remove: () => remove(save) },
        feedback,
      ),
    );
  };
  const choose = (save: SaveEntry) =>
    navigator.wait(saves.open(save.id), (opened) => (opened.ok ? preview(save, opened.value) : refuse(opened)));

  const entries = () =>
    list.map((save) => ({ id: save.id, ...describeSave(save), verb: words.view, choose: () => choose(save) }));
  const shortcuts = [
    { button: 'rotate', label: words.delete, act: () => remove(at(list, screen.menu.index)) },
  ] as const;
  const screen: MenuScreen = new MenuScreen(
    { name: 'LoadGame', heading: words.heading, entries, exits, shortcuts },
    feedback,
  );
  return screen;
}
