// The harbour, before any voyage but the first: who sails and at what rank, and what earlier voyages have left.
import { at, range } from '../../../core/lists';
import { refuse } from '../../../core/result';
import { CHARACTERS, type Character } from '../../../core/rules/characters';
import { describeFleet } from '../../../core/rules/fleet-text';
import * as text from '../../../core/text';
import * as words from '../../../core/text/voyage';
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

interface HarbourWays {
  /** `null` with no voyage under way. */
  readonly resume: (() => void) | null;
  readonly sail: (seed?: string) => void;
  readonly exits: Exits;
}

function describeCaptain(captain: Character): string {
  const { fleet, refits } = OWN_FLEETS[captain];
  return words.harbour.fleet(describeFleet(fleet), refits.map(describeRefit).join(' ') || null);
}

function termsEntries(progress: Progress): Entry[] {
  const { beaten, topRank, rank, captain } = progress.current;
  const captains = CHARACTERS.filter((other) => other === FIRST_CAPTAIN || beaten.includes(other));
  const rankName = (which: number) => at(words.ranks, which - 1).name;
  const rules = words.ranks.slice(Math.min(1, rank - 1), rank).map(({ does }) => does);
  const bonus = rank > 1 ? [words.harbour.morePoints(bonusAt(rank) * 100)] : [];
  const next = rank === topRank && rank < RANKS ? [words.harbour.nextRank(rankName(rank))] : [];
  return [
    {
      id: 'captain',
      label: words.harbour.captain,
      face: captain,
      about: [describeCaptain(captain), ...(captains.length > 1 ? [] : [words.harbour.moreCaptains])].join(' '),
      ...choices(
        captains,
        captain,
        (one) => text.characters[one],
        (one) => void progress.update({ captain: one }),
      ),
    },
    {
      id: 'rank',
      label: words.harbour.rank,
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
    detail: beaten.includes(captain) ? words.harbour.beaten : words.harbour.unbeaten,
    face: captain,
    about: words.tells[captain][beaten.includes(captain) ? 'stated' : 'hint'],
  }));

export function harbourScreen(
  services: Services,
  progress: Progress,
  { resume, sail, exits }: HarbourWays,
): MenuScreen {
  const { navigator, feedback, scores } = services;
  const { heading, logbook, seed, seedHeading, seedNote } = words.harbour;
  const { about } = text.voyage;
  const openLogbook = () =>
    navigator.push(
      new MenuScreen(
        { name: 'Logbook', heading: logbook.label, entries: () => logbookEntries(progress), exits },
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
  const question = {
    heading: seedHeading,
    note: seedNote,
    initial: '',
    placeholder: '',
    limit: SEED_LENGTH,
    accept,
    back: exits.back,
  };
  const entries = (): Entry[] => [
    ...(resume ? [{ id: 'resume', label: words.harbour.resume, about, isMain: true, choose: resume }] : []),
    { id: 'sail', label: words.harbour.sail, about, isMain: true, choose: () => sail() },
    ...termsEntries(progress),
    { id: 'logbook', ...logbook, choose: openLogbook },
    ...(scores.voyages.topTen.length
      ? [{ id: 'scores', label: words.topTen.label, about: words.topTen.about, choose: openTopTen }]
      : []),
    medalsEntry(services, exits),
    { id: 'seed', ...seed, choose: () => navigator.push(new NameEntryScreen(question, services)) },
  ];
  return new MenuScreen({ name: 'Harbour', heading, entries, exits }, feedback);
}
