// The menu of ready-made things to say to a rival, with the switch that mutes theirs.

import { EMOTES, type Emote } from '../../../core/protocol/terms';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { toggle } from '../../shell/menu';
import { MenuScreen } from '../../shell/menu-screen';

export function emoteScreen(
  { navigator, settings, feedback }: Needs<'navigator' | 'settings' | 'feedback'>,
  send: (emote: Emote) => void,
): MenuScreen {
  const back = () => navigator.pop();
  const say = (emote: Emote) => () => {
    back();
    send(emote);
  };
  const entries = () => [
    ...EMOTES.map((emote) => ({ id: emote, label: text.online.emotes[emote], choose: say(emote) })),
    {
      id: 'mute',
      label: text.online.showEmotes,
      ...toggle(settings.current.showsEmotes, (showsEmotes) => void settings.update({ showsEmotes })),
    },
  ];
  return new MenuScreen(() => ({ name: 'Splash', heading: text.online.react, entries, exits: { back } }), feedback);
}
