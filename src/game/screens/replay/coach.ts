// Coach screen: one captain's game summed up: skill, luck, the Admiral's count, and the costliest shots.
// Takes a review and its record; gives a menu that leads to each of those shots.

import { at } from '../../../core/lists';
import { replayView } from '../../../core/match/replay';
import type { RatedShot, Review } from '../../../core/match/review';
import { unwrap } from '../../../core/result';
import type { Seat } from '../../../core/rules/commands';
import { makeCoord } from '../../../core/rules/coordinates';
import type { GameRecord } from '../../../core/rules/record';
import * as text from '../../../core/text';
import type { Feedback } from '../../feedback';
import { heatOf } from '../battle/heat';
import { seaPicture } from '../board-picture';
import type { Entry } from '../menu';
import { MenuScreen } from '../menu-screen';

const words = text.coach;

export function coachScreen(
  { header, entries: moves }: GameRecord,
  seat: Seat,
  review: Review,
  { back, show }: { readonly back: () => void; readonly show: (shot: RatedShot) => void },
  feedback: Feedback,
): MenuScreen {
  const viewBefore = (position: number) => unwrap(replayView({ header, entries: moves.slice(0, position) }, seat));
  const end = viewBefore(moves.length);
  const { name, missiles } = at(end.captains, seat);
  const hasSunkAll = at(end.captains, 1 - seat).sea.ships.every((ship) => ship.sunk);
  const notes = [
    words.skill(review.skill),
    words.luck(review.luck),
    words.fired(missiles, hasSunkAll),
    words.admiral(review.admiralShots),
  ];

  const costly = review.costliest.map((shot): Entry => {
    const view = viewBefore(shot.position);
    return {
      id: `${shot.position} ${makeCoord(shot.cell)}`,
      label: words.costly(review.shots.indexOf(shot) + 1, makeCoord(shot.cell), shot.chance),
      detail: words.better(makeCoord(shot.best), shot.bestChance),
      picture: {
        ...seaPicture(view, 1 - seat, text.board.enemy),
        heat: heatOf(view, 1 - seat),
        marked: [shot.cell],
        latest: [],
      },
      verb: words.show,
      choose: () => show(shot),
    };
  });
  const flawless = {
    id: 'none',
    label: words.flawless,
    picture: seaPicture(end, 1 - seat, text.board.enemy),
    choose: back,
  };
  const entries = () => (costly.length ? costly : [flawless]);
  feedback.say(notes.join(' '));
  return new MenuScreen({ name: 'Coach', heading: words.about(name), notes, entries, exits: { back } }, feedback);
}
