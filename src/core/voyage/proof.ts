// Replays a stored voyage, choice by choice and battle by battle. That is both how it is loaded and how its score is proved.
import { replayView } from '../match/replay';
import { diffJson } from '../protocol/json-diff';
import { ok, refuse, type Result } from '../result';
import { isAttack } from '../rules/commands';
import type { GameRecord } from '../rules/record';
import { battleHeader } from './battle';
import type { VoyageLog } from './log';
import { afterBattle, choose, setSail, type Voyage } from './voyage';

/** Only the last battle may be unfinished. */
export function replayVoyage({ choices, ...terms }: VoyageLog, battles: readonly GameRecord[]): Result<Voyage> {
  const records = [...battles];
  let voyage = setSail(terms);
  for (const choice of choices) {
    const next = choose(voyage, choice);
    if (!next.ok) return next;
    voyage = next.value;
    const { route } = voyage;
    if (!route) continue;
    const record = records.shift();
    if (!record) return refuse('damaged');
    const { header, entries } = record;
    const due = battleHeader(voyage, route, header.id, header.seats[0]?.name ?? '');
    const isFought = entries.every((entry) => entry.kind === 'place' || isAttack(entry));
    if (!isFought || diffJson(header, due).length) return refuse('not-this-voyage');
    const view = replayView(record, 'revealed');
    if (!view.ok) return view;
    if (view.value.phase === 'over') voyage = afterBattle(voyage, route, record, view.value);
  }
  return records.length ? refuse('damaged') : ok(voyage);
}
