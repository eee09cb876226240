// The harbour, before any voyage but the first: who sails and at what rank, and what earlier voyages have left.
import { range } from '../../../core/lists';
import { refuse } from '../../../core/result';
import { CHARACTERS, type Character } from '../../../core/rules/characters';
import { describeFleet } from '../../../core/rules/fleet-text';
import { text } from '../../../core/text';
import { FIRST_CAPTAIN, OWN_FLEETS } from '../../../core/voyage/fleets';
import { RANKS } from '../../../core/voyage/log';
import { bonusAt } from '../../../core/voyage/points';
import type { Services } from '../../career/services';
import { medalsEntry } from '../../menus/medals';
import { choices, type Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import { NameEntryScreen } from '../../shell/name-entry';
import { SEED_LENGTH, tidySeed } from './link';
import type { Progress } from './progress';
import { describeRefit } from './refit';
import { TopTenScreen } from './top-ten';
import { rankWords } from './ranks';

interface HarbourWays {
  /** `null` with no voyage under way. */
  readonly resume: (() => void) | null;
  readonly sail: (seed?: string) => void;
  readonly exits: Exits;
}

function describeCaptain(captain: Character): string {
  const { fleet, refits } = OWN_FLEETS[captain];
  return text.voyage.harbour.fleet({ fleet: describeFleet(fleet), own: refits.map(describeRefit).join(' ') || null });
}

function termsEntries(progress: Progress): Entry[] {
  const { beaten, topRank, rank, captain } = progress.current;
  const captains = CHARACTERS.filter((other) => other === FIRST_CAPTAIN || beaten.includes(other));
  const rankName = (which: number) => rankWords(which).name;
  const rules = Object.values(text.voyage.ranks)
    .slice(Math.min(1, rank - 1), rank)
    .map(({ does }) => does);
  const bonus = rank > 1 ? [text.voyage.harbour.morePoints({ percent: bonusAt(rank) * 100 })] : [];
  const next = rank === topRank && rank < RANKS ? [text.voyage.harbour.nextRank({ rank: rankName(rank) })] : [];
  return [
    {
      id: 'captain',
      label: text.voyage.harbour.captain,
      face: captain,
      about: [describeCaptain(captain), ...(captains.length > 1 ? [] : [text.voyage.harbour.moreCaptains])].join(' '),
      ...choices(
        captains,
        captain,
        (one) => text.characters[one],
        (one) => void progress.update({ captain: one }),
      ),
    },
    {
      id: 'rank',
      label: text.voyage.harbour.rank,
      about: [...rules, ...bonus, ...next].join(' '),
      ...choices(
        range(topRank).map((step) => step + 1),
        rank,
        rankName,
        (one) => void progress.update({ rank: one }),
      ),
    },
  ];
}

const logbookEntries = ({ current: { beaten } }: Progress): Entry[] =>
  CHARACTERS.map((captain) => ({
    id: captain,
    label: text.characters[captain],
    detail: beaten.includes(captain) ? text.voyage.harbour.beaten : text.voyage.harbour.unbeaten,
    face: captain,
    about: text.voyage.tells[captain][beaten.includes(captain) ? 'stated' : 'hint'],
  }));

export function harbourScreen(
  services: Services,
  progress: Progress,
  { resume, sail, exits }: HarbourWays,
): MenuScreen {
  const { navigator, feedback, scores } = services;
  const { logbook, seed } = text.voyage.harbour;
  const openLogbook = () =>
    navigator.push(
      new MenuScreen(
        () => ({ name: 'Logbook', heading: logbook.label, entries: () => logbookEntries(progress), exits }),
        feedback,
      ),
    );
  const openTopTen = () =>
    navigator.push(new TopTenScreen({ scores: scores.voyages.topTen, leave: exits.back }, feedback));
  const accept = (typed: string) => {
    if (!tidySeed(typed)) return refuse('no-seed');
    navigator.pop();
    return sail(tidySeed(typed));
  };
  const question = () => ({
    heading: text.voyage.harbour.seedHeading,
    note: text.voyage.harbour.seedNote,
    initial: '',
    placeholder: '',
    limit: SEED_LENGTH,
    accept,
    back: exits.back,
  });
  const entries = (): Entry[] => [
    ...(resume
      ? [{ id: 'resume', label: text.voyage.harbour.resume, about: text.voyage.about, isMain: true, choose: resume }]
      : []),
    { id: 'sail', label: text.voyage.harbour.sail, about: text.voyage.about, isMain: true, choose: () => sail() },
    ...termsEntries(progress),
    { id: 'logbook', ...logbook, choose: openLogbook },
    ...(scores.voyages.topTen.length
      ? [{ id: 'scores', label: text.voyage.topTen.label, about: text.voyage.topTen.about, choose: openTopTen }]
      : []),
    medalsEntry(services, exits),
    { id: 'seed', ...seed, choose: () => navigator.push(new NameEntryScreen(question, services)) },
  ];
  return new MenuScreen(() => ({ name: 'Harbour', heading: text.voyage.harbour.heading, entries, exits }), feedback);
}
