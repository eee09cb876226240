// Clients: what each address has used of its limits.
// Takes a request; gives its sender's account. An address is forgotten once it is gone and owes nothing.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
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
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '').replace(/%.*/, '');
  if (isIP(plain) !== 6) return plain;
  const [head = [], tail = []] = plain.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...new Array<string>(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4);
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}::/64`;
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
