// Keeps an account per address of what it has used of the server's limits.
// An address is forgotten once it has no connection and its token buckets are full again.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { TokenBucket } from '../token-bucket';
import { forwardedFor } from '../http/proxy';
import type { Limits } from '../limits';

export interface Client {
  readonly address: string;
  /** It is a proxy that has not named its client, so the account is everybody's. */
  readonly isProxy: boolean;
  readonly messages: TokenBucket;
  readonly guesses: TokenBucket;
  readonly matches: TokenBucket;
  readonly work: TokenBucket;
  connections: number;
}

/** One IPv6 household has a whole /64 to choose addresses from. */
export function networkOf(address: string): string {
  const plain = address.replace(/%.*/, '');
  if (!ipaddr.isValid(plain)) return plain;
  const ip = ipaddr.process(plain);
  return ip.kind() === 'ipv4' ? ip.toString() : `${ipaddr.IPv6.networkAddressFromCIDR(`${plain}/64`)}/64`;
}

export class Clients {
  private readonly known = new Map<string, Client>();

  constructor(
    private readonly limits: Limits,
    private readonly isProxy: (address: string) => boolean,
  ) {}

  of(request: IncomingMessage): Client {
    const peer = request.socket.remoteAddress ?? '';
    const isProxied = this.isProxy(peer);
    const forwarded = isProxied ? forwardedFor(request) : null;
    const address = networkOf(forwarded ?? peer);
    const client = this.known.get(address) ?? {
      address,
      isProxy: isProxied && forwarded === null,
      messages: new TokenBucket(this.limits.messagesPerAddress),
      guesses: new TokenBucket(this.limits.guessesPerAddress),
      matches: new TokenBucket(this.limits.matchesPerAddress),
      work: new TokenBucket(this.limits.workPerAddress),
      connections: 0,
    };
    this.known.set(address, client);
    return client;
  }

  tend(): void {
    for (const { address, connections, messages, guesses, matches, work } of this.known.values())
      if (!connections && [messages, guesses, matches, work].every(({ isFull }) => isFull)) this.known.delete(address);
  }
}
