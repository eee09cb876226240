// Replay flow: the screens round a finished game that is being watched.
// Takes a record; gives screens to the navigator.

import { proofOf } from '../../core/match/pledge';
import { makeRecordFile } from '../../core/match/record-file';
import { ReplaySession } from '../../core/match/replay-session';
import { MOST_REVIEWED_SQUARES, type RatedShot, type Review } from '../../core/match/review';
import type { Seat } from '../../core/rules/commands';
import { rulesAt, type GameRecord } from '../../core/rules/record';
import { text } from '../../core/text';
import type { Services } from '../career/services';
import { Match } from '../match/match';
import { pauseScreen } from '../match/splash/pause';
import { sha256 } from '../storage/seal';
import { coachScreen } from './coach';
import { FairPlayScreen } from './fair-play';
import { ReplayScreen } from './replay';

/** One of the costly shots in a captain's review. */
interface Lesson {
  readonly pupil: Seat;
  readonly review: Review;
  readonly shot: RatedShot;
}

/** Opens the coach's summary once it has been worked out, or says why there is none. */
function askCoach(
  { navigator, feedback, platform }: Services,
  record: GameRecord,
  pupil: Seat,
  teach: (lesson: Lesson) => void,
  onReview?: (pupil: Seat, review: Review) => void,
): void {
  const { header } = record;
  const seas = [...header.seats.keys()].filter((other) => other !== pupil).map((other) => rulesAt(header, other).sea);
  if (seas.some(({ width, height }) => width * height > MOST_REVIEWED_SQUARES))
    return feedback.refuse(text.coach.tooLarge);
  navigator.wait(platform.think('review', { record, seat: pupil }), (review) => {
    if (!review.shots.length) return feedback.refuse(text.coach.noShots);
    onReview?.(pupil, review);
    const ways = { back: () => navigator.pop(), show: (shot: RatedShot) => teach({ pupil, review, shot }) };
    navigator.push(coachScreen(record, pupil, review, ways, feedback));
  });
}

/** The coach's summary by itself. Each of its shots leads to that moment of the replay. */
export function coachGame(services: Services, record: GameRecord, seat: Seat): void {
  askCoach(services, record, seat, (lesson) => watchReplay(services, record, seat, lesson));
}

/** Opens on the side of `seat`, or else of the first person in the game: at the start, or at a lesson's shot. */
export function watchReplay(services: Services, record: GameRecord, seat?: Seat, lesson?: Lesson): void {
  const { navigator, feedback, platform } = services;
  const { id, seats } = record.header;
  const person = seats.findIndex(({ level }) => !level);
  const session = new ReplaySession(record, seat ?? (person < 0 ? 'revealed' : person));
  const depth = navigator.depth;
  const back = () => navigator.pop();
  const leave = () => navigator.popTo(depth);

  const showShot = ({ pupil, review, shot }: Lesson) => {
    flagCostly(pupil, review);
    screen.seek(session.turnAt(shot.position), pupil);
  };
  const flagCostly = (pupil: Seat, { costliest }: Review) =>
    screen.costlyTurns.set(
      pupil,
      costliest.map(({ position }) => session.turnAt(position)),
    );
  const coach = () =>
    askCoach(
      services,
      record,
      screen.pupil,
      (chosen) => {
        back();
        showShot(chosen);
      },
      flagCostly,
    );
  const exportFile = () => {
    const name = `game-${id.slice(-8)}.json`;
    platform.download(name, makeRecordFile(record), 'application/json');
    feedback.notify(text.common.exported({ file: name }));
  };
  const menu = () => {
    const proof = proofOf(record, sha256);
    const others = () => [
      { id: 'export', label: text.replays.export, choose: exportFile },
      ...(proof
        ? [
            {
              id: 'proof',
              label: text.fairPlay.heading,
              choose: () => navigator.push(new FairPlayScreen(proof, true, services)),
            },
          ]
        : []),
    ];
    const { boards = [] } = screen.outline();
    const first = () => ({ id: 'leave', label: text.replays.leave, choose: leave });
    navigator.push(
      pauseScreen(
        () => ({ heading: text.replays.replay, note: null, first: first(), resume: back, boards, others: others() }),
        services,
      ),
    );
  };
  const screen: ReplayScreen = new ReplayScreen(
    session,
    new Match(session, { seed: id, you: null }, services),
    { leave, menu, coach },
    services,
  );
  navigator.push(screen);
  if (lesson) showShot(lesson);
}
