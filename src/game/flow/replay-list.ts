// The Replays screen: lists finished games to watch, and imports a game record file.

import { JSON_FILE_MEGABYTES, readJsonFile } from '../../core/files/json-file';
import { proofOf } from '../../core/match/pledge';
import { readRecord } from '../../core/match/record-file';
import * as text from '../../core/text';
import { openReplay, type ReplayEntry } from '../career/replays';
import type { Entry } from '../screens/menu';
import { MenuScreen, type Exits } from '../screens/menu-screen';
import type { Services } from '../services';
import { sha256 } from '../storage/seal';
import { watchReplay } from './replay-flow';

const words = text.replays;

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
