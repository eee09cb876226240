// Works out who can reach this server, the addresses to print, and the one to put in invitations.
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Health } from '../../core/protocol/health';

export interface Reach extends Pick<Health, 'reach' | 'address'> {
  /** Every address that leads straight to the listening socket. */
  readonly listening: readonly string[];
}

/** Cards of containers, virtual machines and tunnels, which the neighbours cannot reach. */
const VIRTUAL_CARD = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg)|vEthernet|VirtualBox|VMware/i;

function networkAddresses(cards: ReturnType<typeof networkInterfaces>): string[] {
  return Object.entries(cards)
    .sort(([a], [b]) => Number(VIRTUAL_CARD.test(a)) - Number(VIRTUAL_CARD.test(b)))
    .flatMap(([, own]) => own ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
}

export function reachOf(
  { address, family, port }: AddressInfo,
  publicUrl?: string,
  cards = networkInterfaces(),
): Reach {
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const hosts = isEverywhere
    ? ['127.0.0.1', ...networkAddresses(cards)]
    : [family === 'IPv6' ? `[${address}]` : address];
  const urlOf = (host = '127.0.0.1') => `http://${host}:${port}/`;
  const listening = hosts.map((host) => urlOf(host));
  if (publicUrl) return { listening, reach: 'anyone', address: new URL(publicUrl).href.replace(/\/*$/, '/') };
  const shared = hosts.find((host) => !host.startsWith('127.') && host !== '[::1]');
  return { listening, reach: shared ? 'network' : 'computer', address: urlOf(shared ?? hosts[0]) };
}
