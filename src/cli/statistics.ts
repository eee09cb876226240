// The mean, quantiles and standard error of samples.
import { at, sum } from '../core/lists';

export const mean = (samples: readonly number[]): number => sum(samples) / samples.length;

/** Between the two nearest samples, so that a share of 0.5 is the usual median. */
export function quantile(samples: readonly number[], share: number): number {
  const sorted = Float64Array.from(samples).sort();
  const place = (sorted.length - 1) * share;
  const [below, above] = [at(sorted, Math.floor(place)), at(sorted, Math.ceil(place))];
  return below + (above - below) * (place % 1);
}

/** How far the mean is likely to be from the true one. One sample says nothing, and gives 0. */
export function standardError(samples: readonly number[]): number {
  const middle = mean(samples);
  const squares = sum(samples.map((sample) => (sample - middle) ** 2));
  return samples.length > 1 ? Math.sqrt(squares / (samples.length - 1) / samples.length) : 0;
}
