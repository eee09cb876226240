// Controls screen: every action with its key and pad button, and the ways to change them.
// Takes the services and the exits; gives a menu that edits, resets, saves and loads bindings.
import { BUTTONS, ESSENTIAL_BUTTONS, type Button } from '../../../core/controls/bindings';
import { makeControlsFile, readControls } from '../../../core/controls/controls-file';
import { PROFILES } from '../../../core/controls/profiles';
import { JSON_FILE_MEGABYTES, readJsonFile } from '../../../core/files/json-file';
import type { Result } from '../../../core/result';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { choices, type Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import { ask } from '../../shell/question';
import { CaptureScreen } from './capture';

const FILE_NAME = 'controls.json';

export function askToReset(services: Needs<'navigator' | 'feedback'>, act: () => void): void {
  ask(services, () => ({
    heading: text.controls.resetQuestion,
    consequence: text.controls.resetConsequence,
    yes: text.controls.reset.label,
    act,
  }));
}

export function controlsScreen(
  services: Needs<'controls' | 'feedback' | 'navigator' | 'scheduler' | 'platform'>,
  exits: Exits,
): MenuScreen {
  const { controls, feedback, navigator, platform } = services;
  const capture = (buttons: readonly Button[]) => navigator.push(new CaptureScreen(buttons, screen.menu, services));

  const adopt = async (storing: Promise<Result>, report: string) => {
    const [stored] = await Promise.all([storing, controls.setProfile('desktop')]);
    feedback.notify(stored.ok ? report : `${report} ${stored.message}`);
  };

  const load = async () => {
    const file = await platform.pickFile(JSON_FILE_MEGABYTES);
    const bindings = file?.ok ? readJsonFile(file.value, readControls) : file;
    if (bindings?.ok) await adopt(controls.replace(bindings.value), text.controls.loaded);
    else if (bindings) feedback.refuse(text.controls.notLoaded({ reason: bindings.message }));
  };

  const save = () => {
    platform.download(FILE_NAME, makeControlsFile(controls.bindings), 'application/json');
    feedback.notify(text.common.exported({ file: FILE_NAME }));
  };

  const binding = (button: Button): Entry => ({
    id: button,
    label: text.controls.actions[button],
    ...(navigator.top instanceof CaptureScreen && navigator.top.button === button
      ? { value: text.controls.pressNow }
      : { keycaps: [controls.keyLabel(button), controls.padLabel(button)] }),
    about: text.controls.howToEdit,
    verb: text.controls.edit,
    choose: () => capture([button]),
  });

  const entries = () => [
    ...BUTTONS.map(binding),
    {
      id: 'profile',
      label: text.controls.profile.label,
      about: text.controls.profile.about,
      ...choices(
        PROFILES,
        controls.profile,
        (profile) => text.controls.profile.values[profile],
        (profile) => void controls.setProfile(profile),
      ),
    },
    { id: 'map', ...text.controls.mapPad, choose: () => capture(ESSENTIAL_BUTTONS) },
    { id: 'save', ...text.controls.save, choose: save },
    { id: 'load', ...text.controls.load, choose: () => void load() },
    {
      id: 'reset',
      ...text.controls.reset,
      choose: () => askToReset(services, () => void adopt(controls.reset(), text.controls.wasReset)),
    },
  ];
  const shortcuts = () =>
    [{ button: 'shuffle', label: text.controls.goToReset, act: () => screen.menu.select('reset') }] as const;
  const screen: MenuScreen = new MenuScreen(
    () => ({ name: 'Controls', heading: text.controls.heading, entries, exits, shortcuts: shortcuts() }),
    feedback,
  );
  return screen;
}
