// Decides which peers are the operator's own proxy, and reads from a proxy's request whom it speaks for.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function networks(...subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [address = '', bits] of subnets.map((subnet) => subnet.split('/')))
    list.addSubnet(address, Number(bits), familyOf(address));
  return (address) => list.check(address, familyOf(address));
}

const LOOPBACK = ['127.0.0.0/8', '::1/128'];
const PRIVATE = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10', 'fc00::/7'];

/**
 * With a public address, whoever comes through loopback is a proxy or a tunnel. An `https` address can only be a
 * proxy's, since this server speaks no TLS, so then one in a container or on the private network counts too.
 */
export function proxyTest(publicUrl: string | undefined, trustsAll: boolean): (address: string) => boolean {
  if (trustsAll || !publicUrl) return () => trustsAll;
  return publicUrl.startsWith('https:') ? networks(...LOOPBACK, ...PRIVATE) : networks(...LOOPBACK);
}

/** The proxy adds the last address of the header, some with its port. Any before it are the client's own claim. */
export function forwardedFor({ headers }: IncomingMessage): string | null {
  const last = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
  const address = isIP(last) ? last : last.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  return isIP(address) ? address : null;
}
