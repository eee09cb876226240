// The medals: their names, and what earns each.
import { listed } from './grammar';

const medal = (name: string, deed: string) => ({ name, deed });

export const medals = {
  heading: 'Medals',
  about: 'For deeds worth telling, in any mode. A game with a hint, a given seed or a resignation earns none.',
  count: (earned: number, all: number) => `${earned} of ${all}`,
  notYet: 'Not yet',
  earned: (names: readonly string[]) => `${names.length > 1 ? 'Medals' : 'Medal'}: ${listed(names)}!`,
  ribbon: 'Medal earned!',
  notKept: (reason: string) => `A medal could not be stored. ${reason}`,
  list: {
    'clean-kill': medal('Clean kill', 'Sink a ship of four squares or more with shots in a row, and no miss.'),
    'hot-streak': medal('Hot streak', 'Hit with seven missiles in a row.'),
    'one-blow': medal('One blow', 'Sink an untouched ship of two squares or more with one weapon.'),
    'two-birds': medal('Two birds', 'Sink two ships with one weapon.'),
    'last-ship': medal('Last ship home', 'Win a battle with one ship left, of three or more.'),
    'by-a-whisker': medal('By a whisker', 'Win a battle that one more hit would have lost.'),
    flawless: medal('Flawless', 'Win a battle and lose no ship, of three or more.'),
    comeback: medal('Comeback', 'Win a battle after being three ships behind.'),
    sharpshooter: medal('Sharpshooter', 'Win on a sea of 100 squares or more, and hit with half of your shots.'),
    'silent-running': medal('Silent running', 'Win without firing your weapons, against a rival who fires theirs.'),
    mutiny: medal('Mutiny', 'Beat the Admiral in a duel.'),
    'foreign-waters': medal('Foreign waters', 'Sink the fleet of a rival online.'),
    'life-of-the-party': medal('Life of the party', 'Win a party round of four captains outright.'),
    'home-port': medal('Home port', 'Finish a voyage.'),
    unbeaten: medal('Unbeaten', 'Finish a voyage without losing a battle.'),
    'hard-way': medal('The hard way', 'Finish a voyage by the harder route every time.'),
    'on-fumes': medal('On fumes', 'Finish a voyage with no ship left in reserve.'),
    'second-wind': medal('Second wind', 'Lose to the Admiral on a voyage, then come back and win.'),
    'top-rank': medal('Sea Lord', 'Finish a voyage at the fifth rank.'),
    'full-logbook': medal('Full logbook', 'Beat all eight captains on voyages.'),
  },
};
