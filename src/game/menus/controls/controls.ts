// Controls screen: every action with its key and pad button, and the ways to change them.
// Takes the services and the exits; gives a menu that edits, resets, saves and loads bindings.
import { BUTTONS, DESKTOP, ESSENTIAL_BUTTONS, type Bindings, type Button } from '../../../core/controls/bindings';
import { makeControlsFile, readControls } from '../../../core/controls/controls-file';
import { PROFILES } from '../../../core/controls/profiles';
import { JSON_FILE_MEGABYTES, readJsonFile } from '../../../core/files/json-file';
import * as text from '../../../core/text';
import type { Needs } from '../../career/services';
import { choices, type Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import { ask } from '../../shell/question';
import { CaptureScreen } from './capture';

const FILE_NAME = 'controls.json';
const words = text.controls;

export function askToReset(services: Needs<'navigator' | 'feedback'>, act: () => void): void {
  ask(services, { heading: words.resetQuestion, consequence: words.resetConsequence, yes: words.reset.label, act });
}

export function controlsScreen(
  services: Needs<'controls' | 'feedback' | 'navigator' | 'scheduler' | 'platform'>,
  exits: Exits,
): MenuScreen {
  const { controls, feedback, navigator, platform } = services;
  const capture = (buttons: readonly Button[]) => navigator.push(new CaptureScreen(buttons, screen.menu, services));

  const adopt = async (bindings: Bindings, report: string) => {
    const [stored] = await Promise.all([controls.replace(bindings), controls.setProfile('desktop')]);
    feedback.notify(stored.ok ? report : `${report} ${stored.message}`);
  };

  const load = async () => {
    const file = await platform.pickFile(JSON_FILE_MEGABYTES);
    const bindings = file?.ok ? readJsonFile(file.value, readControls) : file;
    if (bindings?.ok) await adopt(bindings.value, words.loaded);
    else if (bindings) feedback.refuse(words.notLoaded(bindings.message));
  };

  const save = () => {
    platform.download(FILE_NAME, makeControlsFile(controls.bindings), 'application/json');
    feedback.notify(text.common.exported(FILE_NAME));
  };

  const binding = (button: Button): Entry => ({
    id: button,
    label: words.actions[button],
    ...(navigator.top instanceof CaptureScreen && navigator.top.button === button
      ? { value: words.pressNow }
      : { keycaps: [controls.keyLabel(button), controls.padLabel(button)] }),
    about: words.howToEdit,
    verb: words.edit,
    choose: () => capture([button]),
  });

  const entries = () => [
    ...BUTTONS.map(binding),
    {
      id: 'profile',
      label: words.profile.label,
      about: words.profile.about,
      ...choices(
        PROFILES,
        controls.profile,
        (profile) => words.profile.values[profile],
        (profile) => void controls.setProfile(profile),
      ),
    },
    { id: 'map', ...words.mapPad, choose: () => capture(ESSENTIAL_BUTTONS) },
    { id: 'save', ...words.save, choose: save },
    { id: 'load', ...words.load, choose: () => void load() },
    { id: 'reset', ...words.reset, choose: () => askToReset(services, () => void adopt(DESKTOP, words.wasReset)) },
  ];
  const shortcuts = [{ button: 'shuffle', label: words.goToReset, act: () => screen.menu.select('reset') }] as const;
  const screen: MenuScreen = new MenuScreen(
    { name: 'Controls', heading: words.heading, entries, exits, shortcuts },
    feedback,
  );
  return screen;
}
