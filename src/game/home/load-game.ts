// Load game: the list of saves, and the look at one before it is loaded.
// Takes the saved games; gives two screens. A preview shows only what its viewer may see.

import { at } from '../../core/lists';
import { otherSeat } from '../../core/rules/commands';
import type { View } from '../../core/rules/view';
import { shownName, text } from '../../core/text';
import type { Needs } from '../career/services';
import type { Button } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { SavedGame } from '../modes/saved-game';
import { seaPicture, type BoardPicture } from '../shell/board-picture';
import type { Feedback } from '../shell/feedback';
import { MenuScreen, takeExit, type Exits } from '../shell/menu-screen';
import { ask } from '../shell/question';
import { Screen, type Outline } from '../shell/screen';

export class SavePreviewScreen extends Screen {
  readonly name = 'LoadGame';

  constructor(
    private readonly save: SavedGame,
    private readonly view: View,
    private readonly choices: Exits & { readonly remove: () => void },
    private readonly feedback: Feedback,
  ) {
    super();
  }

  get description(): string {
    return `${this.save.label} · ${this.save.detail}`;
  }

  get boards(): readonly BoardPicture[] {
    const { view } = this;
    const { viewer, captains } = view;
    return typeof viewer === 'number'
      ? [seaPicture(view, otherSeat(viewer), text.board.enemy), seaPicture(view, viewer, text.board.own)]
      : captains.map(({ name }, seat) => seaPicture(view, seat, text.board.of({ name: shownName(name) })));
  }

  outline(): Outline {
    return { heading: text.saves.question, notes: [this.description], boards: this.boards };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: text.saves.load },
      { button: 'rotate', label: text.saves.delete },
      { button: 'back', label: text.common.back },
    ];
  }

  override show(): void {
    this.feedback.say(text.saves.question);
  }

  protected override press(button: Button): void {
    if (button === 'confirm') this.save.resume();
    else if (button === 'rotate') this.choices.remove();
    else takeExit(button, this.choices, this.feedback);
  }
}

export function loadGameScreen(
  services: Needs<'feedback' | 'navigator' | 'saves'>,
  saves: readonly SavedGame[],
  exits: Exits,
): MenuScreen {
  const { feedback, navigator } = services;
  const depth = navigator.depth + 1;
  // The list never empties under the cursor: its last save takes the screen with it.
  let list = saves;

  const remove = (save: SavedGame) => {
    const act = () =>
      navigator.wait(save.remove(), (removed) => {
        const remaining = list.filter((other) => other !== save);
        if (remaining.length) list = remaining;
        navigator.popTo(remaining.length ? depth : depth - 1);
        feedback.notify(removed.ok ? text.saves.deleted : removed.message);
      });
    const consequence = () => text.saves.deleteConsequence({ ...save, warning: save.warning });
    ask(services, () => ({
      heading: text.saves.deleteQuestion,
      consequence: consequence(),
      yes: text.saves.delete,
      act,
      scene: 'LoadGame',
    }));
  };
  const choose = (save: SavedGame) =>
    navigator.wait(save.preview(), (view) => {
      if (!view.ok) feedback.refuse(text.saves.cannotLoad({ reason: view.message }));
      else if (!view.value) save.resume();
      else navigator.push(new SavePreviewScreen(save, view.value, { ...exits, remove: () => remove(save) }, feedback));
    });
  const entries = () =>
    list.map((save) => ({
      id: save.id,
      label: save.label,
      detail: save.detail,
      verb: text.saves.view,
      choose: () => choose(save),
    }));
  const shortcuts = () =>
    [{ button: 'rotate', label: text.saves.delete, act: () => remove(at(list, screen.menu.index)) }] as const;
  const notes = () => (services.saves.fault ? [text.storage.incomplete] : []);
  const screen: MenuScreen = new MenuScreen(
    () => ({ name: 'LoadGame', heading: text.saves.heading, notes: notes(), entries, exits, shortcuts: shortcuts() }),
    feedback,
  );
  return screen;
}
