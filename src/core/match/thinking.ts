// The jobs that may take longer than a frame. Each takes and gives plain data, so that it can run in a worker.

import type { Habits } from '../ai/habits';
import { chooseMove } from '../ai/levels';
import type { WeaponUse } from '../ai/weapon-use';
import { makeDailySea } from '../daily/sea';
import { createRandom } from '../random';
import type { Seat } from '../rules/commands';
import type { GameRecord } from '../rules/record';
import type { View } from '../rules/view';
import { findHighlights, reviewGame } from './review';

interface Turn {
  readonly view: View;
  readonly seat: Seat;
  readonly seed: number;
  readonly habits: Habits | undefined;
  readonly weaponUse: WeaponUse | undefined;
}

const JOBS = {
  move: ({ view, seat, seed, habits, weaponUse }: Turn) =>
    chooseMove('admiral', view, seat, createRandom(seed), habits, weaponUse),
  dailySea: makeDailySea,
  review: ({ record, seat }: { record: GameRecord; seat: Seat }) => reviewGame(record, seat),
  highlights: ({ record, seat }: { record: GameRecord; seat: Seat }) => findHighlights(record, seat),
};

export type Job = keyof typeof JOBS;
export type JobInput<Name extends Job> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends Job> = ReturnType<(typeof JOBS)[Name]>;
export type Think = <Name extends Job>(job: Name, input: JobInput<Name>) => Promise<JobOutput<Name>>;

export const thinkHere: Think = async <Name extends Job>(job: Name, input: JobInput<Name>) =>
  (JOBS[job] as (input: JobInput<Name>) => JobOutput<Name>)(input);
