// Score format: a score as it is stored: a name, a date, and the record that proves it.
// Takes scores or sealed data; gives the other. Every score that is read is checked by replaying its game.
import * as v from 'valibot';
import { parseFormat, withVersion, type Format } from '../../core/formats/format';
import { judge, type Verdict } from '../../core/match/score';
import { tidyName } from '../../core/names';
import { ok, unwrap, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import { RecordSchema } from '../../core/rules/record-format';
import { unseal } from '../storage/seal';
import { scoreDate } from './voyage-scores';

export const ClaimSchema = v.object({
  name: v.string(),
  date: scoreDate,
  record: RecordSchema,
});
const SCORE_FORMAT: Format<Claim> = { schema: ClaimSchema, migrations: [] };

export interface Claim {
  readonly name: string;
  readonly date: number;
  readonly record: GameRecord;
}

/** A claim that the replay has borne out. Its `id` is its game's. */
export interface Score extends Claim, Verdict {
  readonly id: string;
}

/** Replays the claimed game, and gives the score that it earns. */
export function verify({ name, date, record }: Claim): Result<Score> {
  const verdict = judge(record);
  if (!verdict.ok) return verdict;
  const { winner, opponent } = verdict.value;
  return ok({
    ...verdict.value,
    id: record.header.id,
    name: tidyName(name) || tidyName(winner),
    opponent: tidyName(opponent),
    date,
    record,
  });
}

export const claimOf = ({ name, date, record }: Score): Claim => ({ name, date, record });

/** What is sealed for one score in storage. */
export const storedScore = (score: Score) => withVersion(SCORE_FORMAT, claimOf(score));

function parseClaim(sealed: unknown): Result<Claim> {
  const data = unseal(sealed);
  return data.ok ? parseFormat(SCORE_FORMAT, data.value) : data;
}

/** A record is many times the rest of its score and seldom wanted, so it stays sealed until it is. */
function withSealedRecord(score: Score, sealed: unknown): Score {
  return {
    ...score,
    get record() {
      return unwrap(parseClaim(sealed)).record;
    },
  };
}

/** Unseals and verifies one stored score. */
export function parseStoredScore(sealed: unknown): Result<Score> {
  const claim = parseClaim(sealed);
  const score = claim.ok ? verify(claim.value) : claim;
  return score.ok ? ok(withSealedRecord(score.value, sealed)) : score;
}
