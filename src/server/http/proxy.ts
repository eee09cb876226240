// Decides which peers are the operator's own proxy, and reads from a proxy's request whom it speaks for.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

const PRIVATE = ['private', 'carrierGradeNat', 'uniqueLocal'];

const within = (ranges: readonly string[]) => (address: string) =>
  ipaddr.isValid(address) && ranges.includes(ipaddr.process(address).range());

/**
 * With a public address, whoever comes through loopback is a proxy or a tunnel. An `https` address can only be a
 * proxy's, since this server speaks no TLS, so then one in a container or on the private network counts too.
 */
export function proxyTest(publicUrl: string | undefined, trustsAll: boolean): (address: string) => boolean {
  if (trustsAll || !publicUrl) return () => trustsAll;
  return within(publicUrl.startsWith('https:') ? ['loopback', ...PRIVATE] : ['loopback']);
}

/** The proxy adds the last address of the header, some with its port. Any before it are the client's own claim. */
export function forwardedFor({ headers }: IncomingMessage): string | null {
  const last = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
  const address = isIP(last) ? last : last.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  return isIP(address) ? address : null;
}
