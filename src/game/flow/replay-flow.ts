// Replay flow: the list of finished games, and the screens round one that is watched.
// Takes a record, or lets the player pick or import one; gives screens to the navigator.

import { JSON_FILE_MEGABYTES, readJsonFile } from '../../core/files/json-file';
import { proofOf } from '../../core/match/pledge';
import { makeRecordFile, readRecord } from '../../core/match/record-file';
import { ReplaySession } from '../../core/match/replay-session';
import { MOST_REVIEWED_SQUARES, type RatedShot } from '../../core/match/review';
import type { Seat } from '../../core/rules/commands';
import type { GameRecord } from '../../core/rules/record';
import * as text from '../../core/text';
import { openReplay, type ReplayEntry } from '../career/replays';
import { FairPlayScreen } from '../screens/fair-play';
import type { Entry } from '../screens/menu';
import { MenuScreen, type Exits } from '../screens/menu-screen';
import { coachScreen } from '../screens/replay/coach';
import { ReplayScreen } from '../screens/replay/replay';
import { pauseScreen } from '../screens/splash/pause';
import type { Services } from '../services';
import { sha256 } from '../storage/seal';
import { Match } from './match';

const words = text.replays;

/** Opens on the side of `seat`, or else of the first person in the game. */
export function watchReplay(services: Services, record: GameRecord, seat?: Seat): void {
  const { navigator, feedback, platform } = services;
  const { id, rules, seats } = record.header;
  const person = seats.findIndex(({ level }) => !level);
  const session = new ReplaySession(record, seat ?? (person < 0 ? 'revealed' : person));
  const depth = navigator.depth;
  const back = () => navigator.pop();

  const coach = () => {
    const { pupil } = screen;
    if (rules.sea.width * rules.sea.height > MOST_REVIEWED_SQUARES) return feedback.refuse(text.coach.tooLarge);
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
      { id: 'export', label: words.export, choose: exportFile },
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
    const leave = { id: 'leave', label: words.leave, choose: () => navigator.popTo(depth) };
    navigator.push(
      pauseScreen({ heading: words.replay, note: null, first: leave, resume: back, boards, others }, services),
    );
  };
  const screen: ReplayScreen = new ReplayScreen(
    session,
    new Match(session, id, services, null),
    { menu, coach },
    services,
  );
  navigator.push(screen);
}

export function replaysScreen(services: Services, kept: readonly ReplayEntry[], exits: Exits): MenuScreen {
  const { feedback, platform } = services;
  const entryFor = (replay: ReplayEntry): Entry => {
    const { id, stored } = replay;
    const choose = () => {
      const record = openReplay(replay);
      if (record.ok) watchReplay(services, record.value);
      else feedback.refuse(words.notImported(record.message));
    };
    if (!stored.ok) return { id, label: stored.message, detail: text.saves.untouched, choose };
    const { winner, loser, date, rulesName } = stored.value;
    return {
      id,
      label: words.game(winner, loser),
      detail: text.saves.detail(date, rulesName),
      verb: words.watch,
      choose,
    };
  };
  const importFile = async () => {
    const file = await platform.pickFile(JSON_FILE_MEGABYTES);
    const record = file?.ok ? readJsonFile(file.value, readRecord) : file;
    if (record?.ok && proofOf(record.value, sha256)?.holds === false)
      feedback.refuse(words.notImported(text.fairPlay.broken));
    else if (record?.ok) watchReplay(services, record.value);
    else if (record) feedback.refuse(words.notImported(record.message));
  };
  const entries = [...kept.map(entryFor), { id: 'import', ...words.import, choose: () => void importFile() }];
  return new MenuScreen({ name: 'Replays', heading: words.heading, entries: () => entries, exits }, feedback);
}
