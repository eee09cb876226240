// Brings stored high scores in line with a new ranking. Those that have fallen off go only once the new ones are safe.
import { done, type Result } from '../../core/result';
import type { Collection } from '../storage/collection';

export async function replaceScores<Score extends { readonly id: string }>(
  collection: Collection<Score>,
  before: readonly Score[],
  after: readonly Score[],
): Promise<{ added: number; stored: Result }> {
  const newcomers = after.filter((score) => !before.includes(score));
  const writes = await Promise.all(newcomers.map((score) => collection.write(score.id, score)));
  const stored = writes.find((write) => !write.ok) ?? done;
  const fallen = stored.ok ? before.filter((score) => !after.includes(score)) : [];
  await Promise.all(fallen.map((score) => collection.remove(score.id)));
  await collection.refresh();
  return { added: newcomers.length, stored };
}
