// Score settings: the entries of Settings that export, import and clear the high scores.
// Takes the services; gives menu entries, each of which says what came of it.
import { text } from '../../core/text';
import { exportScores, importScores, SCORE_FILE_MEGABYTES } from '../career/score-file';
import { makeScoreCsv } from '../career/score-tables';
import type { Needs } from '../career/services';
import type { Entry } from '../shell/menu';
import { ask } from '../shell/question';

export function scoreEntries(services: Needs<'scores' | 'platform' | 'feedback' | 'navigator'>): Entry[] {
  const { scores, platform, feedback, navigator } = services;

  /** Reads the tables afresh, since another tab may have added to them. */
  const withScores = (act: () => void) => () =>
    navigator.wait(scores.refresh(), () => {
      const { fault, tables, unreadable } = scores;
      // An export that lacks scores would pass for a whole one.
      if (fault && fault.code !== 'storage-blocked') feedback.refuse(text.scores.notRead);
      else if (tables.length || scores.voyages.topTen.length || unreadable.length) act();
      else feedback.refuse(fault?.message ?? text.scores.none);
    });

  const download = (name: string, content: string | Uint8Array<ArrayBuffer>, type: string) => {
    platform.download(name, content, type);
    feedback.notify(text.common.exported({ file: name }));
  };

  const importFile = async () => {
    const file = await platform.pickFile(SCORE_FILE_MEGABYTES);
    const merged = file?.ok ? await importScores(services, file.value) : file;
    if (!merged) return;
    if (!merged.ok) return feedback.refuse(text.scores.notImported({ reason: merged.message }));
    const { added, others, stored } = merged.value;
    feedback.notify(
      stored.ok ? text.scores.imported({ added, others }) : text.scores.notStored({ reason: stored.message }),
    );
  };

  const clear = () => {
    const act = () =>
      navigator.wait(scores.clear(), (cleared) => feedback.notify(cleared.ok ? text.scores.cleared : cleared.message));
    ask(services, () => ({
      heading: text.scores.clearQuestion,
      consequence: text.scores.clearConsequence,
      yes: text.scores.clear.label,
      act,
    }));
  };

  return [
    {
      id: 'sealed',
      ...text.scores.exportSealed,
      choose: withScores(() => download('leaderboard.bin', exportScores(services), 'application/octet-stream')),
    },
    { id: 'import', ...text.scores.import, choose: () => void importFile() },
    {
      id: 'csv',
      ...text.scores.exportCsv,
      choose: withScores(() =>
        download('leaderboard.csv', makeScoreCsv(scores.tables, scores.voyages.topTen), 'text/csv'),
      ),
    },
    { id: 'clear', ...text.scores.clear, choose: withScores(clear) },
  ];
}
