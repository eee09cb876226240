// Settings screen: the player's choices as a menu of options.
// Takes the settings and the exits; gives a screen whose changes apply and are stored at once.
import { text } from '../../core/text';
import type { Services } from '../career/services';
import { choices, toggle, type Entry } from '../shell/menu';
import { MenuScreen, type Exits } from '../shell/menu-screen';
import { ARRANGEMENTS, AUTO_CHOICES, SPEEDS, VIEWS, VOLUMES, type SettingValues } from '../shell/settings';
import { toggleFullScreen } from '../shell/toggles';
import { faceEntry } from './captain-face';
import { nameEntry } from './captain-name';
import { languageEntry } from './language';
import { scoreEntries } from './score-settings';

/** `others` follow the settings, for what only the caller can offer. */
export function settingsScreen(services: Services, exits: Exits, others = (): Entry[] => []): MenuScreen {
  const { settings, feedback } = services;
  const set = (change: Partial<SettingValues>) => void settings.update(change);

  // The arrows stop at the ends, so that one press too many is never deafening; choosing goes round.
  const volume = (id: 'effectsVolume' | 'musicVolume') => {
    const now = settings.current[id];
    const round = choices(
      VOLUMES,
      now,
      (figure) => text.common.percent({ figure }),
      (level) => set({ [id]: level }),
    );
    const adjust = (step: number) => VOLUMES.includes(now + step * 10) && round.adjust(step);
    return { id, value: round.value, adjust, choose: () => round.adjust(1) };
  };

  const followingSystem = (id: 'reducedMotion' | 'highContrast') => ({
    id,
    ...choices(
      AUTO_CHOICES,
      settings.current[id],
      (choice) => text.settings.autoChoices[choice],
      (choice) => set({ [id]: choice }),
    ),
  });

  const entries = (): Entry[] => {
    const now = settings.current;
    return [
      { ...text.settings.effects, ...volume('effectsVolume') },
      { ...text.settings.music, ...volume('musicVolume') },
      { id: 'sound', ...text.settings.sound, ...toggle(!now.muted, (on) => set({ muted: !on })) },
      {
        id: 'speed',
        ...text.settings.speed,
        ...choices(
          SPEEDS,
          now.speed,
          (speed) => text.settings.speed.values[speed],
          (speed) => set({ speed }),
        ),
      },
      languageEntry(services, (language) => set({ language })),
      { ...text.settings.motion, ...followingSystem('reducedMotion') },
      { ...text.settings.contrast, ...followingSystem('highContrast') },
      { id: 'large-text', ...text.settings.largeText, ...toggle(now.largeText, (largeText) => set({ largeText })) },
      {
        id: 'view',
        ...text.settings.view,
        ...choices(
          VIEWS,
          now.view,
          (view) => text.settings.view.values[view],
          (view) => set({ view }),
        ),
      },
      {
        id: 'boards',
        ...text.settings.boards,
        ...choices(
          ARRANGEMENTS,
          now.arrangement,
          (choice) => text.settings.boards.values[choice],
          (arrangement) => set({ arrangement }),
        ),
      },
      {
        id: 'shared',
        ...text.settings.sharedScreen,
        ...toggle(now.sharedScreen, (sharedScreen) => set({ sharedScreen })),
      },
      nameEntry(services, 0),
      nameEntry(services, 1),
      ...[0, 1].map((seat) => faceEntry(services, seat, text.rivals.seatPlaysAs({ number: seat + 1 }))),
      { id: 'banter', ...text.rivals.banter, ...toggle(now.banter, (banter) => set({ banter })) },
      { id: 'rumble', ...text.settings.rumble, ...toggle(now.rumble, (rumble) => set({ rumble })) },
      { id: 'full-screen', ...text.settings.fullScreen, choose: () => toggleFullScreen(services) },
      ...scoreEntries(services),
      ...others(),
    ];
  };
  return new MenuScreen(() => ({ name: 'Settings', heading: text.settings.heading, entries, exits }), feedback);
}
