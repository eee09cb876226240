// Controls screen: lists every action with its key.
// Takes the controls in force and the exits; gives a screen.
import * as text from '../../core/text';
import { BUTTONS } from '../input/actions';
import type { Needs } from '../services';
import { MenuScreen, type Exits } from './menu-screen';

export function controlsScreen({ controls, feedback }: Needs<'controls' | 'feedback'>, exits: Exits): MenuScreen {
  const entries = () =>
    BUTTONS.map((button) => ({
      id: button,
      label: text.controls.actions[button],
      value: controls.keyLabel(button),
      about: text.controls.pointer,
    }));
  return new MenuScreen({ name: 'Controls', heading: text.controls.heading, entries, exits }, feedback);
}
