// Coach screen: one captain's game summed up: skill, luck, the Admiral's count, and the costliest shots.
// Takes a review and its record; gives a menu that leads to each of those shots.

import { at } from '../../core/lists';
import { memoryOf, type Memory } from '../../core/match/memory';
import { replayView } from '../../core/match/replay';
import type { RatedShot, Review } from '../../core/match/review';
import { unwrap } from '../../core/result';
import { otherSeat, type Seat } from '../../core/rules/commands';
import { makeCoord } from '../../core/rules/coordinates';
import { nameIn } from '../../core/rules/naming';
import { isDuel, type GameRecord } from '../../core/rules/record';
import type { View } from '../../core/rules/view';
import { describeAim } from '../../core/rules/weapon-text';
import { perLanguage, percent, shownName, text, weaponName } from '../../core/text';
import { previewOf } from '../match/battle/arsenal';
import { heatOf } from '../match/battle/heat';
import { killsOf } from '../match/battle/party-news';
import { seaPicture } from '../shell/board-picture';
import type { Feedback } from '../shell/feedback';
import type { Entry } from '../shell/menu';
import { MenuScreen } from '../shell/menu-screen';

/** Less than half a hit either way is no luck at all. */
const luckOf = (hits: number) => ({
  hits: Math.abs(hits),
  way: Math.abs(hits) < 0.5 ? 'even' : hits > 0 ? 'more' : 'fewer',
});

function memoryNotes(memory: Memory, name: string): string[] {
  if (!memory) return [];
  return [memory === 'unknown' ? text.coach.unknownMemory({ name }) : text.coach.memory({ fleets: memory, name })];
}

/** The coach's chances know no habits, so they cannot tell skill from luck in shots that were aimed from memory. */
function summaryOf(record: GameRecord, end: View, seat: Seat, { skill, luck, admiralShots }: Review): string[] {
  const [own, rival] = [at(end.captains, seat), at(end.captains, otherSeat(seat))];
  if (admiralShots === null) {
    const fired = end.party
      ? text.coach.firedAndKilled({ missiles: own.missiles, kills: killsOf(end, seat) })
      : text.coach.fired({ missiles: own.missiles, isAllSunk: true });
    return [text.coach.skill({ share: percent(skill) }), text.coach.luck(luckOf(luck)), fired];
  }
  const [memory, rivalsMemory] = [memoryOf(record, seat), memoryOf(record, otherSeat(seat))];
  const hasSunkAll = rival.sea.ships.every((ship) => ship.sunk);
  return [
    ...(memory
      ? [...memoryNotes(memory, shownName(rival.name)), text.coach.beyondChance(luckOf(luck))]
      : [text.coach.skill({ share: percent(skill) }), text.coach.luck(luckOf(luck))]),
    text.coach.fired({ missiles: own.missiles, isAllSunk: hasSunkAll }),
    // A person's fleet may be one that the Admiral knows, whoever fired at it in this game.
    (rivalsMemory || !rival.level ? text.coach.admiralAfresh : text.coach.admiral)({ shots: Math.round(admiralShots) }),
    ...memoryNotes(rivalsMemory, shownName(own.name)),
  ];
}

function wordsFor({
  missile,
  cell,
  chance,
  best,
  bestChance,
  weapon: rating,
}: RatedShot): Pick<Entry, 'label' | 'detail'> {
  if (!rating)
    return {
      label: text.coach.costly({ number: missile, cell: makeCoord(cell), chance: percent(chance) }),
      detail: text.coach.better({ cell: makeCoord(best), chance: percent(bestChance) }),
    };
  const { weapon, aim } = rating;
  const words = text.weaponCoach;
  return {
    label: words.costly({
      number: missile,
      aim: words.aim({ weapon: weaponName(weapon), place: describeAim(weapon, aim) }),
    }),
    detail: words.better({ best: describeAim(weapon, rating.best), bestWorth: rating.best.worth, worth: aim.worth }),
  };
}

export function coachScreen(
  record: GameRecord,
  seat: Seat,
  review: Review,
  { back, show }: { readonly back: () => void; readonly show: (shot: RatedShot) => void },
  feedback: Feedback,
): MenuScreen {
  const { header, entries: moves } = record;
  const viewBefore = (position: number) => unwrap(replayView({ header, entries: moves.slice(0, position) }, seat));
  const end = viewBefore(moves.length);
  const notes = () => summaryOf(record, end, seat, review);
  const pictureOf = (view: View, target: Seat) =>
    seaPicture(view, target, isDuel(header) ? text.board.enemy : text.board.of({ name: nameIn(view, target) }));

  const costlyEntry = (shot: RatedShot): Entry => {
    const view = viewBefore(shot.position);
    return {
      id: `${shot.position} ${makeCoord(shot.cell)}`,
      ...wordsFor(shot),
      picture: {
        ...pictureOf(view, shot.target),
        heat: heatOf(view, shot.target),
        marked: [shot.cell],
        weaponPreview:
          shot.weapon && previewOf({ ...shot.weapon.aim, weapon: shot.weapon.weapon }, at(view.captains, shot.target)),
        latest: [],
      },
      verb: text.coach.show,
      choose: () => show(shot),
    };
  };
  const flawless = () => ({
    id: 'none',
    label: memoryOf(record, seat) ? text.coach.notRated : text.coach.flawless,
    picture: pictureOf(end, review.shots.at(-1)?.target ?? otherSeat(seat)),
    choose: back,
  });
  const entries = perLanguage(() => (review.costliest.length ? review.costliest.map(costlyEntry) : [flawless()]));
  feedback.say(notes().join(' '));
  return new MenuScreen(
    () => ({
      name: 'Coach',
      heading: text.coach.about({ name: nameIn(end, seat) }),
      notes: notes(),
      entries,
      exits: { back },
    }),
    feedback,
  );
}
