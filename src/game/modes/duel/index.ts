// The duel mode: one player against the computer, two at this screen, or two computers to watch.
import type { Level } from '../../../core/rules/commands';
import type { RuleSet } from '../../../core/rules/rule-set';
import { shownName, text } from '../../../core/text';
import type { SaveHead } from '../../career/save-format';
import { seatCaptains } from '../../match/new-game';
import { Later } from '../../shell/later';
import type { Mode, ModeContext, Offer, SaveClaim } from '../mode';

const START = new Later(() => import('./start'));
const DIFFICULTY = new Later(() => import('./difficulty'));

function describe({ header, turn }: SaveHead): Omit<SaveClaim, 'resume'> {
  const words = text.saves;
  const [first, second] = header.seats.flatMap(({ level }) => (level ? [text.difficulty.levels[level].label] : []));
  if (first === undefined) return { label: words.hotseat({ name: shownName(turn) }), viewer: 'public' };
  if (second === undefined) return { label: words.solo({ level: first }), viewer: 0 };
  return { label: words.watch({ first, second }), viewer: 'revealed' };
}

export function duelMode(context: ModeContext): Mode {
  const { services, exits } = context;
  const play = (rules: RuleSet, ...levels: (Level | null)[]) =>
    START.use(services, ({ startDuel }) => startDuel(context, { rules, captains: seatCaptains(services, levels) }));
  const resume = (id: string) => START.use(services, ({ resumeDuel }) => resumeDuel(context, id));
  const pickLevel = (heading: 'heading' | 'first' | 'second', choose: (level: Level) => void, isRemembered = false) =>
    DIFFICULTY.use(services, ({ DifficultyScreen }) =>
      services.navigator.push(
        new DifficultyScreen({ heading: () => text.difficulty[heading], isRemembered, choose, exits }, services),
      ),
    );
  const offer = (id: 'solo' | 'hotseat' | 'watch', place: number, people: number, start: Offer['start']): Offer => ({
    id,
    place,
    people,
    usesRules: true,
    entry: () => ({ label: text.playerSelect[id], ...(id !== 'solo' && { about: text.playerSelect.about[id] }) }),
    start,
  });
  const challenge = (rules: RuleSet, level: Level) => {
    // A cabinet's next player is somebody else.
    if (services.venue.has('history') && level !== services.settings.current.level)
      void services.settings.update({ level });
    play(rules, null, level);
  };
  return {
    offers: () => [
      offer('solo', 1, 1, (rules) =>
        pickLevel('heading', (level) => challenge(rules, level), services.venue.has('history')),
      ),
      offer('hotseat', 2, 2, (rules) => play(rules, null, null)),
      offer('watch', 4, 0, (rules) =>
        pickLevel('first', (first) => pickLevel('second', (second) => play(rules, first, second))),
      ),
    ],
    claim: (head) => (head.party || head.voyage ? null : { ...describe(head), resume: () => resume(head.header.id) }),
  };
}
