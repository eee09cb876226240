// Pause splash: covers the game, and offers the ways on from there.
// Takes the exits; gives a menu that asks before a game under way is given up.
import * as text from '../../../core/text';
import type { Services } from '../../services';
import { MenuScreen } from '../menu-screen';
import { settingsScreen } from '../settings';
import { ask } from './question';

export interface PausePlan {
  readonly resume: () => void;
  readonly restart: () => void;
  readonly leave: () => void;
  readonly hasMuchToLose: boolean;
}

const words = text.pause;

export function pauseScreen({ resume, restart, leave, hasMuchToLose }: PausePlan, services: Services): MenuScreen {
  const { navigator, feedback } = services;
  const giveUp = (heading: string, yes: string, act: () => void) => () =>
    hasMuchToLose ? ask(services, { heading, consequence: words.lost, yes, act }) : act();
  const entries = () => [
    { id: 'resume', label: words.resume, choose: resume },
    {
      id: 'settings',
      label: words.settings,
      choose: () => navigator.push(settingsScreen(services, { back: () => navigator.pop() })),
    },
    { id: 'restart', label: words.restart, choose: giveUp(words.restartQuestion, words.restart, restart) },
    { id: 'leave', label: words.leave, choose: giveUp(words.leaveQuestion, words.leave, leave) },
  ];
  return new MenuScreen(
    { name: 'Splash', heading: words.heading, entries, exits: { back: resume }, backLabel: words.resume },
    feedback,
  );
}
