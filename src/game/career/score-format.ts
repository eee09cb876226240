// Score format: a score as it is stored and exported: a name, a date, and the record that proves it.
// Takes scores or sealed data; gives the other. Every score that is read is checked by replaying its game.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { parseFormat, withVersion, type Format } from '../../core/formats/format';
import { judge, type Verdict } from '../../core/match/score';
import { tidyName } from '../../core/names';
import { ok, refuse, unwrap, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import { RecordSchema } from '../../core/rules/record-format';
import { bytesToSealed, MAGIC, unseal } from '../storage/seal';
import { scoreDate, verifyVoyage, VoyageClaimSchema, type VoyageClaim, type VoyageScore } from './voyage-scores';

export const SCORE_FILE_MEGABYTES = 8;
const MOST_SCORES_IN_FILE = 1000;

const ClaimSchema = v.object({
  name: v.string(),
  date: scoreDate,
  record: RecordSchema,
});
const SCORE_FORMAT: Format<Claim> = { schema: ClaimSchema, migrations: [] };
const FILE_FORMAT: Format<{ scores: Claim[]; voyages: VoyageClaim[] }> = {
  schema: v.object({ scores: v.array(ClaimSchema), voyages: v.array(VoyageClaimSchema) }),
  migrations: [(file) => ({ ...file, voyages: [] })],
};

interface Claim {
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

const claimOf = ({ name, date, record }: Score): Claim => ({ name, date, record });

/** What is sealed for one score in storage. */
export const storedScore = (score: Score) => withVersion(SCORE_FORMAT, claimOf(score));
/** What is sealed for `leaderboard.bin`. */
export const scoreFile = (scores: readonly Score[], voyages: readonly VoyageScore[]) =>
  withVersion(FILE_FORMAT, { scores: scores.map(claimOf), voyages: voyages.map(({ claim }) => claim) });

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

function verifyAll<Claimed, Proved>(
  claims: readonly Claimed[],
  prove: (claim: Claimed) => Result<Proved>,
  before = 0,
): Result<Proved[]> {
  const scores: Proved[] = [];
  for (const [index, claim] of claims.entries()) {
    const score = prove(claim);
    if (!score.ok) return refuse('false-score', before + index + 1, score);
    scores.push(score.value);
  }
  return ok(scores);
}

/** All of a file's scores, or none. */
export function parseScoreFile(bytes: Uint8Array): Result<{ scores: Score[]; voyages: VoyageScore[] }> {
  if (!bytes.length) return refuse('empty-file');
  if (bytes.length > SCORE_FILE_MEGABYTES * 2 ** 20) return refuse('file-too-large', SCORE_FILE_MEGABYTES);
  const start = legacyHookDecode(bytes.subarray(0, 200));
  if (!start.startsWith(MAGIC) && /^[^\p{Cc}{[]*[,;\t][^\p{Cc}]*[,;\t]/u.test(start)) return refuse('csv-unsealed');

  const data = unseal(bytesToSealed(bytes));
  if (!data.ok) return refuse('seal-broken');
  const file = parseFormat(FILE_FORMAT, data.value);
  if (!file.ok) return file;
  const claims = file.value;
  const count = claims.scores.length + claims.voyages.length;
  if (count > MOST_SCORES_IN_FILE) return refuse('too-many-scores', count, MOST_SCORES_IN_FILE);
  const scores = verifyAll(claims.scores, verify);
  if (!scores.ok) return scores;
  const voyages = verifyAll(claims.voyages, verifyVoyage, claims.scores.length);
  return voyages.ok ? ok({ scores: scores.value, voyages: voyages.value }) : voyages;
}
