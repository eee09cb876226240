// Settings screen: the player's choices as a menu of options.
// Takes the settings and the exits; gives a screen whose changes apply and are stored at once.
import * as text from '../../core/text';
import type { Needs, Services } from '../career/services';
import { choices, toggle, type Entry } from '../shell/menu';
import { MenuScreen, type Exits } from '../shell/menu-screen';
import { ARRANGEMENTS, AUTO_CHOICES, SPEEDS, VOLUMES, type SettingValues } from '../shell/settings';
import { nameEntry } from './captain-name';
import { scoreEntries } from './score-settings';

const words = text.settings;

/** Goes to full screen or back, and says so if the browser will not. */
export function toggleFullScreen({ platform, feedback }: Needs<'platform' | 'feedback'>): void {
  void platform.toggleFullScreen().then((allowed) => allowed || feedback.refuse(words.noFullScreen));
}

export function toggleSound({ settings, feedback }: Needs<'settings' | 'feedback'>): void {
  const muted = !settings.current.muted;
  void settings.update({ muted });
  feedback.notify(muted ? words.muted : words.unmuted);
}

export function settingsScreen(services: Services, exits: Exits): MenuScreen {
  const { settings, feedback } = services;
  const set = (change: Partial<SettingValues>) => void settings.update(change);

  // The arrows stop at the ends, so that one press too many is never deafening; choosing goes round.
  const volume = (id: 'effectsVolume' | 'musicVolume') => {
    const now = settings.current[id];
    const round = choices(VOLUMES, now, words.percent, (level) => set({ [id]: level }));
    const adjust = (step: number) => VOLUMES.includes(now + step * 10) && round.adjust(step);
    return { id, value: round.value, adjust, choose: () => round.adjust(1) };
  };

  const followingSystem = (id: 'reducedMotion' | 'highContrast') => ({
    id,
    ...choices(
      AUTO_CHOICES,
      settings.current[id],
      (choice) => words.autoChoices[choice],
      (choice) => set({ [id]: choice }),
    ),
  });

  const entries = (): Entry[] => {
    const now = settings.current;
    return [
      { ...words.effects, ...volume('effectsVolume') },
      { ...words.music, ...volume('musicVolume') },
      { id: 'sound', ...words.sound, ...toggle(!now.muted, (on) => set({ muted: !on })) },
      {
        id: 'speed',
        ...words.speed,
        ...choices(
          SPEEDS,
          now.speed,
          (speed) => words.speed.values[speed],
          (speed) => set({ speed }),
        ),
      },
      { ...words.motion, ...followingSystem('reducedMotion') },
      { ...words.contrast, ...followingSystem('highContrast') },
      { id: 'large-text', ...words.largeText, ...toggle(now.largeText, (largeText) => set({ largeText })) },
      {
        id: 'boards',
        ...words.boards,
        ...choices(
          ARRANGEMENTS,
          now.arrangement,
          (choice) => words.boards.values[choice],
          (arrangement) => set({ arrangement }),
        ),
      },
      { id: 'shared', ...words.sharedScreen, ...toggle(now.sharedScreen, (sharedScreen) => set({ sharedScreen })) },
      nameEntry(services, 0),
      nameEntry(services, 1),
      { id: 'rumble', ...words.rumble, ...toggle(now.rumble, (rumble) => set({ rumble })) },
      { id: 'full-screen', ...words.fullScreen, choose: () => toggleFullScreen(services) },
      ...scoreEntries(services),
    ];
  };
  return new MenuScreen({ name: 'Settings', heading: words.heading, entries, exits }, feedback);
}
