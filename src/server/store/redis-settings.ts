// Checks that a Redis is set to keep what it has acknowledged: through a restart, a power cut and a full memory.
import { ReplyError, type Redis } from 'ioredis';
import { listed } from '../../core/text';

const SAFE_SETTINGS = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
};

/** `undefined` if this Redis will not show it, as hosted ones often do not. */
async function settingOf(client: Redis, name: string): Promise<string | undefined> {
  try {
    return ((await client.config('GET', name)) as string[])[1];
  } catch (error) {
    if (error instanceof ReplyError) return undefined;
    throw error;
  }
}

/** How this Redis can lose games and what to set, in words for the operator. `null` if it cannot. */
export async function findRisk(client: Redis): Promise<string | null> {
  const settings = await Promise.all(
    Object.entries(SAFE_SETTINGS).map(async ([name, safe]) => ({ name, safe, found: await settingOf(client, name) })),
  );
  const unsafe = settings.filter(({ safe, found }) => found !== safe);
  if (!unsafe.length) return null;
  const needs = listed(unsafe.map(({ name, safe }) => `${name} ${safe}`));
  return unsafe.some(({ found }) => found === undefined)
    ? `it does not show its settings, and can lose games unless it has ${needs}`
    : `it can lose games until it has ${needs}`;
}
