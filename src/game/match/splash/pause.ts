// Pause splash: covers the game, and offers the ways on from there.
// Takes the exits and any further entries; gives a menu.

import { perLanguage, text } from '../../../core/text';
import type { Services } from '../../career/services';
import { settingsScreen } from '../../menus/settings';
import { boardsAsText, type BoardPicture } from '../../shell/board-picture';
import type { Entry } from '../../shell/menu';
import { MenuScreen } from '../../shell/menu-screen';
import { ask } from '../../shell/question';

export interface PausePlan {
  readonly heading?: string;
  readonly note: string | null;
  /** The way out that Enter takes at once, if there is one. */
  readonly first: Entry | null;
  readonly resume: () => void;
  /** Those of the screen that was paused, which are all that its player may see. */
  readonly boards: readonly BoardPicture[];
  readonly others: readonly Entry[];
}

export const saveEntry = (choose: () => void): Entry => ({ id: 'save', label: text.pause.saveAndQuit, choose });

/** Restart and Leave, each after a question where a game under way would be given up. */
export function giveUpEntries(
  services: Services,
  exits: Record<'restart' | 'leave', () => void>,
  hasMuchToLose: boolean,
): Entry[] {
  const ids = services.venue.has('saves') ? (['restart', 'leave'] as const) : (['leave'] as const);
  return ids.map((id) => {
    const question = () => ({
      heading: text.pause.questions[id],
      consequence: text.pause.lost,
      yes: text.pause[id],
      act: exits[id],
    });
    return {
      id,
      label: text.pause[id],
      choose: hasMuchToLose || services.venue.countsGames ? () => ask(services, question) : exits[id],
    };
  });
}

export function pauseScreen(makePlan: () => PausePlan, services: Services): MenuScreen {
  const plan = perLanguage(makePlan);
  const { navigator, feedback, venue } = services;
  const copy = async () => {
    if (await services.platform.copyText(boardsAsText(plan().boards))) feedback.notify(text.pause.copied);
    else feedback.refuse(text.pause.notCopied);
  };
  const openSettings = () => navigator.push(settingsScreen(services, { back: () => navigator.pop() }));
  const entries = ({ first, resume, boards, others }: PausePlan) => [
    ...(first && venue.has('saves') ? [first] : []),
    { id: 'resume', label: text.pause.resume, choose: resume },
    ...(venue.has('settings') ? [{ id: 'settings', label: text.pause.settings, choose: openSettings }] : []),
    ...(boards.length && venue.has('files') ? [{ id: 'copy', label: text.pause.copy, choose: () => void copy() }] : []),
    ...others,
  ];
  return new MenuScreen(() => {
    const { heading = text.pause.heading, note, resume } = plan();
    const notes = note ? [note] : [];
    return {
      name: 'Splash',
      heading,
      notes,
      entries: () => entries(plan()),
      exits: { back: resume },
      backLabel: text.pause.resume,
    };
  }, feedback);
}
