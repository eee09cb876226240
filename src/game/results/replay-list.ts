// The Replays screen: lists finished games to watch or delete, and imports a game record file.

import { JSON_FILE_MEGABYTES, readJsonFile } from '../../core/files/json-file';
import { proofOf } from '../../core/match/pledge';
import { readRecord } from '../../core/match/record-file';
import { rulesName, seatName } from '../../core/rules/naming';
import * as text from '../../core/text';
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
    [...seats.keys()].filter((seat) => winners.includes(seat) === hasWon).map((seat) => seatName(seats, seat));
  const detail = text.saves.detail(date, rulesName(rules));
  return {
    label: text.replays.game(namesOf(true), namesOf(false)),
    detail: isOnlyInMemory ? text.saves.onlyInMemory(detail) : detail,
  };
}

/** Asks for a record file, keeps its game and plays it. `listed` hears of the replays with it among them. */
export function importEntry(services: Services, listed?: (kept: readonly ReplayEntry[]) => void): Entry {
  const { feedback, platform, navigator, replays, scheduler } = services;
  const importFile = async () => {
    const file = await platform.pickFile(JSON_FILE_MEGABYTES);
    const record = file?.ok ? readJsonFile(file.value, readRecord) : file;
    if (!record) return;
    if (!record.ok) return feedback.refuse(text.replays.notImported(record.message));
    if (proofOf(record.value, sha256)?.holds === false)
      return feedback.refuse(text.replays.notImported(text.fairPlay.broken));
    const keeping = replays.import(record.value, scheduler.date());
    navigator.wait(Promise.all([keeping, keeping.then(() => replays.list())]), ([stored, list]) => {
      listed?.(list);
      watchReplay(services, record.value);
      if (!stored.ok) feedback.notify(text.replays.notKept(stored.message));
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
      else feedback.refuse(text.replays.notImported(record.message));
    };
    return { id: replay.id, ...describe(replay), verb: text.replays.watch, choose };
  };
  let games = kept.map(entryFor);

  const remove = ({ id, label, detail = '' }: Entry) => {
    const act = () =>
      navigator.wait(replays.remove(id), (removed) => {
        games = games.filter((game) => game.id !== id);
        feedback.notify(removed.ok ? text.replays.deleted : text.storage.failing(removed.message));
      });
    const consequence = text.saves.deleteConsequence({ label, detail });
    ask(services, { heading: text.replays.deleteQuestion, consequence, yes: text.saves.delete, act });
  };

  const importing = importEntry(services, (list) => (games = list.map(entryFor)));
  const screen: MenuScreen = new MenuScreen(
    {
      name: 'Replays',
      heading: text.replays.heading,
      notes: replays.fault ? [text.storage.incomplete] : [],
      entries: () => [...games, importing],
      exits,
      get shortcuts(): Shortcut[] {
        const { current } = screen.menu;
        return current === importing
          ? []
          : [{ button: 'rotate', label: text.saves.delete, act: () => remove(current) }];
      },
    },
    feedback,
  );
  return screen;
}
