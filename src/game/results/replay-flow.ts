// Replay flow: the screens round a finished game that is being watched.
// Takes a record; gives screens to the navigator.

import { proofOf } from '../../core/match/pledge';
import { makeRecordFile } from '../../core/match/record-file';
import { ReplaySession } from '../../core/match/replay-session';
import { MOST_REVIEWED_SQUARES, type RatedShot } from '../../core/match/review';
import type { Seat } from '../../core/rules/commands';
import { rulesAt, type GameRecord } from '../../core/rules/record';
import * as text from '../../core/text';
import type { Services } from '../career/services';
import { Match } from '../match/match';
import { pauseScreen } from '../match/splash/pause';
import { sha256 } from '../storage/seal';
import { coachScreen } from './coach';
import { FairPlayScreen } from './fair-play';
import { ReplayScreen } from './replay';

/** Opens on the side of `seat`, or else of the first person in the game. */
export function watchReplay(services: Services, record: GameRecord, seat?: Seat): void {
  const { navigator, feedback, platform } = services;
  const { id, seats } = record.header;
  const person = seats.findIndex(({ level }) => !level);
  const session = new ReplaySession(record, seat ?? (person < 0 ? 'revealed' : person));
  const depth = navigator.depth;
  const back = () => navigator.pop();

  const coach = () => {
    const { pupil } = screen;
    const seas = [...seats.keys()].filter((other) => other !== pupil).map((other) => rulesAt(record.header, other).sea);
    if (seas.some(({ width, height }) => width * height > MOST_REVIEWED_SQUARES))
      return feedback.refuse(text.coach.tooLarge);
    const show = ({ position }: RatedShot) => {
      back();
      screen.seek(session.turnAt(position), pupil);
    };
    navigator.wait(platform.think('review', { record, seat: pupil }), (review) => {
      if (!review.shots.length) return feedback.refuse(text.coach.noShots);
      screen.costlyTurns.set(
        pupil,
        review.costliest.map(({ position }) => session.turnAt(position)),
      );
      navigator.push(coachScreen(record, pupil, review, { back, show }, feedback));
    });
  };
  const exportFile = () => {
    const name = `game-${id.slice(-8)}.json`;
    platform.download(name, makeRecordFile(record), 'application/json');
    feedback.notify(text.common.exported(name));
  };
  const menu = () => {
    const proof = proofOf(record, sha256);
    const others = [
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
    const leave = { id: 'leave', label: text.replays.leave, choose: () => navigator.popTo(depth) };
    navigator.push(
      pauseScreen({ heading: text.replays.replay, note: null, first: leave, resume: back, boards, others }, services),
    );
  };
  const screen: ReplayScreen = new ReplayScreen(
    session,
    new Match(session, { seed: id, you: null }, services),
    { menu, coach },
    services,
  );
  navigator.push(screen);
}
