// The medals that one finished game can earn a captain, as rows: each asks one question of the game's story.
import { at, sum } from '../lists';
import { hasHit, shotsOf, type Report, type Seat } from '../rules/commands';
import { fullHealth } from '../rules/rule-set';
import type { GameRecord } from '../rules/record';
import { accuracy, shipsAfloat, winnersOf, type CaptainView, type View } from '../rules/view';
import { isArmed } from '../rules/weapons';
import { replay } from './replay';
import { viewFor } from '../referee/views';

/** A medal for a win is not given for a smaller fleet, nor one for aim on a smaller sea. */
const LEAST = { ships: 3, squares: 100, longShip: 4, streak: 7, deficit: 3 };

interface Story {
  /** Its last, with everything revealed. */
  readonly view: View;
  readonly seat: Seat;
  readonly own: CaptainView;
  /** In a game of two, with one life each. */
  readonly rival: CaptainView | null;
  readonly reports: readonly Report[];
  /** The captain's own. */
  readonly fired: readonly Report[];
  /** The rival is a person at another screen. */
  readonly isRemote: boolean;
}
type Win = Story & { readonly rival: CaptainView };

const sinkingsIn = (report: Report) => shotsOf(report).filter(({ outcome }) => outcome === 'sunk');
const afloat = ({ forces, sea }: CaptainView) => shipsAfloat(forces, sea).length;
const lengthOf = (view: View, { target }: Report, ship: number | null) =>
  at(view.captains, target).forces.fleet[ship ?? -1]?.length ?? 0;

const forWin = (asks: (win: Win) => boolean) => (story: Story) => {
  const { view, seat, own, rival } = story;
  return rival !== null && view.winner === seat && own.forces.fleet.length >= LEAST.ships && asks({ ...story, rival });
};

/** The most ships that a captain has ever been behind by. */
function worstDeficit({ reports, seat }: Story): number {
  let [behind, worst] = [0, 0];
  for (const report of reports) {
    behind += sinkingsIn(report).length * (report.seat === seat ? -1 : 1);
    worst = Math.max(worst, behind);
  }
  return worst;
}

/** A long ship, hit on each of its squares by shots in a row. */
const hasCleanKill = ({ view, fired }: Story) =>
  fired.some((last, place) => {
    const length = last.kind === 'shot' && last.outcome === 'sunk' ? lengthOf(view, last, last.ship) : 0;
    const run = fired.slice(Math.max(0, place + 1 - length), place + 1);
    const isOnIt = (shot: Report) =>
      shot.kind === 'shot' && shot.target === last.target && shot.ship === at(shotsOf(last), 0).ship;
    return length >= LEAST.longShip && run.length === length && run.every(isOnIt);
  });

const hasOneBlow = ({ view, fired }: Story) =>
  fired.some((report) =>
    sinkingsIn(report).some(({ ship }) => {
      const hits = shotsOf(report).filter((shot) => shot.ship === ship).length;
      return hits > 1 && hits === lengthOf(view, report, ship);
    }),
  );

const hitsLeft = ({ forces, sea }: CaptainView) =>
  sum(sea.ships.map(({ sunk, hits }, ship) => (sunk ? 0 : fullHealth(at(forces.fleet, ship)) - hits.length)));

const ROWS = {
  'clean-kill': hasCleanKill,
  'hot-streak': ({ fired }) =>
    fired.some((_, place) => fired.slice(place, place + LEAST.streak).filter(hasHit).length === LEAST.streak),
  'one-blow': hasOneBlow,
  'two-birds': ({ fired }) => fired.some((report) => sinkingsIn(report).length > 1),
  'last-ship': forWin(({ own }) => afloat(own) === 1),
  'by-a-whisker': forWin(({ own }) => hitsLeft(own) === 1),
  flawless: forWin(({ own }) => afloat(own) === own.forces.fleet.length),
  comeback: forWin((win) => worstDeficit(win) >= LEAST.deficit),
  sharpshooter: forWin(({ own, rival }) => rival.sea.marks.length >= LEAST.squares && accuracy(own) >= 0.5),
  'silent-running': forWin(
    ({ own, reports, seat }) =>
      isArmed(own.forces.fleet) &&
      reports.some(({ kind }) => kind === 'weapon') &&
      reports.every((report) => report.kind !== 'weapon' || report.seat !== seat),
  ),
  mutiny: forWin(({ view, rival }) => rival.level === 'admiral' && !view.objective),
  'foreign-waters': forWin(({ isRemote }) => isRemote),
  'life-of-the-party': ({ view, seat }) => view.captains.length === 4 && winnersOf(view).join() === String(seat),
} satisfies Record<string, (story: Story) => boolean>;

export type BattleMedal = keyof typeof ROWS;
export const BATTLE_MEDALS = Object.keys(ROWS) as BattleMedal[];

/** `seats` are the people at this screen. A game with a fixed seed, a hint or a resignation earns none. */
export function battleMedals(record: GameRecord, seats: readonly Seat[]): BattleMedal[] {
  const { header, entries } = record;
  if (!seats.length || header.seeded || entries.some(({ kind }) => kind === 'hint' || kind === 'resign')) return [];
  const state = replay(record);
  if (!state.ok) return [];
  const [view, reports] = [viewFor(state.value, 'revealed'), state.value.reports];
  const stories = seats.map((seat): Story => {
    const other = view.captains.findIndex((_, place) => place !== seat);
    const rival = view.party ? null : at(view.captains, other);
    const isRemote = rival?.level === null && !seats.includes(other);
    return {
      view,
      seat,
      own: at(view.captains, seat),
      rival,
      reports,
      fired: reports.filter((report) => report.seat === seat),
      isRemote,
    };
  });
  return BATTLE_MEDALS.filter((medal) => stories.some(ROWS[medal]));
}
