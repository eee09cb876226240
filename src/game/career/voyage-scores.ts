// The ten best voyages, one sealed key each. A score is its choices and its battles, and is proved by replaying them.
import * as v from 'valibot';
import type { Format } from '../../core/formats/format';
import { at } from '../../core/lists';
import { tidyName } from '../../core/names';
import { ok, refuse, unwrap, type Result } from '../../core/result';
import type { GameRecord } from '../../core/rules/record';
import { RecordSchema } from '../../core/rules/record-format';
import { VoyageLogSchema, type VoyageLog } from '../../core/voyage/log';
import { replayVoyage } from '../../core/voyage/proof';
import { isOver } from '../../core/voyage/voyage';
import type { Platform } from '../platform/platform';
import { sealed, type Codec } from '../storage/codec';
import { Collection } from '../storage/collection';
import type { Store } from '../storage/store';
import { replaceScores } from './replace-scores';

const KEPT = 10;
/** Up to the end of the year 9999. */
export const scoreDate = v.pipe(v.number(), v.minValue(0), v.maxValue(253_402_300_799_000));

export interface VoyageClaim {
  readonly name: string;
  readonly date: number;
  readonly log: VoyageLog;
  readonly battles: readonly GameRecord[];
}

export const VoyageClaimSchema = v.object({
  name: v.string(),
  date: scoreDate,
  log: VoyageLogSchema,
  battles: v.array(RecordSchema),
});
const CLAIM_FORMAT: Format<VoyageClaim> = { schema: VoyageClaimSchema, migrations: [] };

export interface VoyageScore {
  /** That of its battles. */
  readonly id: string;
  readonly name: string;
  readonly points: number;
  /** The battle that it ended at, from 0. `null` if it was finished. */
  readonly sunkAt: number | null;
  readonly date: number;
  readonly rank: VoyageLog['rank'];
  readonly claim: VoyageClaim;
}

export function verifyVoyage(claim: VoyageClaim): Result<VoyageScore> {
  const voyage = replayVoyage(claim.log, claim.battles);
  if (!voyage.ok) return voyage;
  const { phase, points, legs } = voyage.value;
  const header = claim.battles[0]?.header;
  if (claim.log.isSeeded) return refuse('seeded-voyage');
  if (!header || !isOver(voyage.value) || !points) return refuse('no-win');
  const name = tidyName(claim.name) || tidyName(header.seats[0]?.name ?? '');
  const sunkAt = phase === 'won' ? null : at(legs, legs.length - 1).route.battle;
  return ok({ id: header.id, name, points, sunkAt, date: claim.date, rank: claim.log.rank, claim });
}

/** The battles are many times the rest of a score and seldom wanted, so they stay sealed until they are. */
function withSealedClaim(score: VoyageScore, claims: Codec<VoyageClaim>, stored: unknown): VoyageScore {
  return {
    ...score,
    get claim() {
      return unwrap(claims.decode(stored));
    },
  };
}

/** On a tie the older stays ahead. */
const bestOf = (scores: readonly VoyageScore[]) =>
  scores.toSorted((a, b) => b.points - a.points || a.date - b.date).slice(0, KEPT);

export class VoyageScores {
  readonly stored: Collection<VoyageScore>;

  constructor(store: Store, platform: Pick<Platform, 'randomHex'>) {
    const claims = sealed(CLAIM_FORMAT, platform);
    const decode = (stored: unknown): Result<VoyageScore> => {
      const claim = claims.decode(stored);
      const score = claim.ok ? verifyVoyage(claim.value) : claim;
      return score.ok ? ok(withSealedClaim(score.value, claims, stored)) : score;
    };
    const codec = { decode, encode: ({ claim }: VoyageScore) => claims.encode(claim) };
    this.stored = new Collection(store, { prefix: 'voyage-score/', codec });
  }

  /** As of the last refresh. */
  get topTen(): VoyageScore[] {
    return bestOf(this.stored.values);
  }

  /** A voyage that is here already stays as it is. */
  async merge(scores: readonly VoyageScore[]): Promise<{ added: number; stored: Result }> {
    await this.stored.refresh();
    const before = this.stored.values;
    const byId = new Map([...scores, ...before].map((score) => [score.id, score]));
    return replaceScores(this.stored, before, bestOf([...byId.values()]));
  }

  async rename(score: VoyageScore, name: string): Promise<Result> {
    const written = await this.stored.write(score.id, { ...score, claim: { ...score.claim, name } });
    await this.stored.refresh();
    return written;
  }
}
