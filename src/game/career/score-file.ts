// Score file: `leaderboard.bin`, which carries high scores to another device under a seal.
// Takes the stored scores or a file's bytes; gives the other. Every score in a file is checked by replaying its game.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { parseFormat, withVersion, type Format } from '../../core/formats/format';
import { ok, refuse, type Result } from '../../core/result';
import { bytesToSealed, IV_BYTES, MAGIC, seal, sealedToBytes, unseal } from '../storage/seal';
import { claimOf, ClaimSchema, verify, type Claim, type Score } from './score-format';
import type { Needs } from './services';
import { verifyVoyage, VoyageClaimSchema, type VoyageClaim, type VoyageScore } from './voyage-scores';

export const SCORE_FILE_MEGABYTES = 8;
const MOST_SCORES_IN_FILE = 1000;

const FILE_FORMAT: Format<{ scores: Claim[]; voyages: VoyageClaim[] }> = {
  schema: v.object({ scores: v.array(ClaimSchema), voyages: v.array(VoyageClaimSchema) }),
  migrations: [(file) => ({ ...file, voyages: [] })],
};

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

/** Merges a sealed file. A refused file changes nothing. */
export async function importScores(
  { scores: kept }: Needs<'scores'>,
  bytes: Uint8Array,
): Promise<Result<{ added: number; others: number; stored: Result }>> {
  const file = parseScoreFile(bytes);
  if (!file.ok) return file;
  const { scores, voyages } = file.value;
  const [duels, runs] = [await kept.merge(scores), await kept.voyages.merge(voyages)];
  const added = duels.added + runs.added;
  return ok({
    added,
    others: scores.length + voyages.length - added,
    stored: duels.stored.ok ? runs.stored : duels.stored,
  });
}

export function exportScores({ scores, platform }: Needs<'scores' | 'platform'>): Uint8Array<ArrayBuffer> {
  const claims = { scores: scores.ranked.map(claimOf), voyages: scores.voyages.topTen.map(({ claim }) => claim) };
  return sealedToBytes(seal(withVersion(FILE_FORMAT, claims), platform.randomHex(IV_BYTES)));
}
