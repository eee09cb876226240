// Pause splash: covers the game, and offers the ways on from there.
// Takes the exits; gives a menu that asks before a game under way is given up.
import * as text from '../../../core/text';
import type { Services } from '../../services';
import { boardsAsText, type BoardPicture } from '../board-picture';
import { MenuScreen } from '../menu-screen';
import { settingsScreen } from '../settings';
import { ask } from './question';

export interface PausePlan {
  /** `null` while there is nothing to save. */
  readonly saveAndQuit: (() => void) | null;
  readonly resume: () => void;
  readonly restart: () => void;
  readonly leave: () => void;
  /** Offered while each captain has a device of their own. */
  readonly freeDevices: (() => void) | null;
  /** Why the game paused by itself. */
  readonly reason: string | null;
  readonly hasMuchToLose: boolean;
  /** Those of the screen that was paused, which are all that its player may see. */
  readonly boards: readonly BoardPicture[];
}

const words = text.pause;

export function pauseScreen(plan: PausePlan, services: Services): MenuScreen {
  const { saveAndQuit, resume, freeDevices, reason } = plan;
  const { navigator, feedback } = services;
  const giveUp = (heading: string, yes: string, act: () => void) => () =>
    plan.hasMuchToLose ? ask(services, { heading, consequence: words.lost, yes, act }) : act();
  const copy = async () => {
    if (await services.platform.copyText(boardsAsText(plan.boards))) feedback.notify(words.copied);
    else feedback.refuse(words.notCopied);
  };
  const entries = () => [
    ...(saveAndQuit ? [{ id: 'save', label: words.saveAndQuit, choose: saveAndQuit }] : []),
    { id: 'resume', label: words.resume, choose: resume },
    {
      id: 'settings',
      label: words.settings,
      choose: () => navigator.push(settingsScreen(services, { back: () => navigator.pop() })),
    },
    ...(plan.boards.length ? [{ id: 'copy', label: words.copy, choose: () => void copy() }] : []),
    ...(freeDevices ? [{ id: 'devices', label: words.freeDevices, choose: freeDevices }] : []),
    { id: 'restart', label: words.restart, choose: giveUp(words.restartQuestion, words.restart, plan.restart) },
    { id: 'leave', label: words.leave, choose: giveUp(words.leaveQuestion, words.leave, plan.leave) },
  ];
  const screen = new MenuScreen(
    {
      name: 'Splash',
      heading: words.heading,
      notes: reason ? [reason] : [],
      entries,
      exits: { back: resume },
      backLabel: words.resume,
    },
    feedback,
  );
  // The press that wakes a pad again should go on with the game, not quit it.
  if (reason) screen.menu.select('resume');
  return screen;
}
