// The Replays screen: lists finished games to watch or delete, and imports a game record file.

import { JSON_FILE_MEGABYTES, readJsonFile } from '../../core/files/json-file';
import { proofOf } from '../../core/match/pledge';
import { readRecord } from '../../core/match/record-file';
import { rulesName, seatName } from '../../core/rules/naming';
import { dates, perLanguage, shownName, text } from '../../core/text';
import { openReplay, type ReplayEntry } from '../career/replays';
import type { Services } from '../career/services';
import type { Entry } from '../shell/menu';
import { MenuScreen, type Exits, type Shortcut } from '../shell/menu-screen';
import { ask } from '../shell/question';
import { sha256 } from '../storage/seal';
import { watchReplay } from './replay-flow';

function describe({ value, isOnlyInMemory }: ReplayEntry): { label: string; detail: string } {
  if (!value.ok) return { label: value.message, detail: text.saves.untouched };
  const { seats, winners, date, rules } = value.value;
  const namesOf = (hasWon: boolean) =>
    [...seats.keys()]
      .filter((seat) => winners.includes(seat) === hasWon)
      .map((seat) => shownName(seatName(seats, seat)));
  const detail = `${dates.moment(date)} · ${rulesName(rules)}`;
  return {
    label: text.replays.game({ winners: namesOf(true), others: namesOf(false) }),
    detail: isOnlyInMemory ? text.saves.onlyInMemory({ detail }) : detail,
  };
}

/** Asks for a record file, keeps its game and plays it. `listed` hears of the replays with it among them. */
export function importEntry(services: Services, listed?: (kept: readonly ReplayEntry[]) => void): Entry {
  const { feedback, platform, navigator, replays, scheduler } = services;
  const importFile = async () => {
    const file = await platform.pickFile(JSON_FILE_MEGABYTES);
    const record = file?.ok ? readJsonFile(file.value, readRecord) : file;
    if (!record) return;
    if (!record.ok) return feedback.refuse(text.replays.notImported({ reason: record.message }));
    if (proofOf(record.value, sha256)?.holds === false)
      return feedback.refuse(text.replays.notImported({ reason: text.fairPlay.broken }));
    const keeping = replays.import(record.value, scheduler.date());
    navigator.wait(Promise.all([keeping, keeping.then(() => replays.list())]), ([stored, list]) => {
      listed?.(list);
      watchReplay(services, record.value);
      if (!stored.ok) feedback.notify(text.replays.notKept({ reason: stored.message }));
    });
  };
  return { id: 'import-game', ...text.replays.import, choose: () => void importFile() };
}

export function replaysScreen(services: Services, kept: readonly ReplayEntry[], exits: Exits): MenuScreen {
  const { feedback, navigator, replays } = services;
  const entryFor = (replay: ReplayEntry): Entry => {
    const choose = () => {
      const record = openReplay(replay);
      if (record.ok) watchReplay(services, record.value);
      else feedback.refuse(text.replays.notImported({ reason: record.message }));
    };
    return { id: replay.id, ...describe(replay), verb: text.replays.watch, choose };
  };
  let list = kept;
  // There may be hundreds, and a menu is asked for its entries many times a drawing.
  const listing = () => perLanguage(() => list.map(entryFor));
  let games = listing();
  const show = (now: readonly ReplayEntry[]) => ([list, games] = [now, listing()]);

  const remove = (replay: ReplayEntry) => {
    const act = () =>
      navigator.wait(replays.remove(replay.id), (removed) => {
        show(list.filter((other) => other !== replay));
        feedback.notify(removed.ok ? text.replays.deleted : text.storage.failing({ reason: removed.message }));
      });
    const consequence = () => text.saves.deleteConsequence({ ...describe(replay), warning: null });
    ask(services, () => ({
      heading: text.replays.deleteQuestion,
      consequence: consequence(),
      yes: text.saves.delete,
      act,
    }));
  };

  const screen: MenuScreen = new MenuScreen(
    () => ({
      name: 'Replays',
      heading: text.replays.heading,
      notes: replays.fault ? [text.storage.incomplete] : [],
      entries: () => [...games(), importEntry(services, show)],
      exits,
      get shortcuts(): Shortcut[] {
        const replay = list[screen.menu.index];
        return !replay ? [] : [{ button: 'rotate', label: text.saves.delete, act: () => remove(replay) }];
      },
    }),
    feedback,
  );
  return screen;
}
