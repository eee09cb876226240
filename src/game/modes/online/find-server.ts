// Asks `/health` whether there is a server to play through. Gives the address for links and who can open it, or a
// refusal.

import * as v from 'valibot';
import { HealthSchema, type Health } from '../../../core/protocol/health';
import { PROTOCOL_VERSION } from '../../../core/protocol/terms';
import { ok, refuse, type Result } from '../../../core/result';
import type { Site } from '../../platform/site';

export type Reach = Pick<Health, 'reach' | 'address'>;

const THIS_COMPUTER = /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
const THIS_NETWORK =
  /^((10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+|\[f[cde].*|[^.:]+|.+\.(local|lan|home|home\.arpa|internal|test))$/;

function reachOf(address: string): Reach['reach'] {
  const { hostname } = new URL(address);
  return THIS_COMPUTER.test(hostname) ? 'computer' : THIS_NETWORK.test(hostname) ? 'network' : 'anyone';
}

/** Links lead to this page's own address, unless its server knows one that more people can open. */
function widest({ pageAddress, serverAddress }: Site, { reach, address }: Health): Reach {
  const own = { reach: reachOf(pageAddress), address: pageAddress };
  const isWider = reach === 'anyone' || (reach === 'network' && own.reach === 'computer');
  return isWider && pageAddress.startsWith(serverAddress) ? { reach, address } : own;
}

export async function findServer(site: Site): Promise<Result<Reach>> {
  const answer = await site.fetchJson(`${site.serverAddress}health`).catch(() => undefined);
  if (answer === undefined)
    return site.isOffline() ? refuse('offline') : refuse('server-silent', new URL(site.serverAddress).host);
  if (!v.is(HealthSchema, answer)) return (await site.needsSignIn()) ? refuse('sign-in') : refuse('no-server');
  if (answer.missing) return refuse('no-database');
  if (answer.protocol === PROTOCOL_VERSION) return ok(widest(site, answer));
  return refuse(answer.protocol > PROTOCOL_VERSION ? 'older-client' : 'newer-client');
}

/** The link that joins or watches a match. */
export const linkTo = ({ address }: Reach, purpose: 'join' | 'watch', code: string): string =>
  `${address}?${purpose}=${code}`;
