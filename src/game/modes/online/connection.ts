// The page's socket to the server. It reconnects by itself, and checks every answer and piece of news against the
// protocol.

import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { parseRefusal } from '../../../core/protocol/refusals';
import { ANSWERS, NEWS, type Answer, type News, type NewsName } from '../../../core/protocol/replies';
import type { Request, RequestName } from '../../../core/protocol/requests';
import { ok, refuse, type Refusal, type Result } from '../../../core/result';
import { Signal, type Stop } from '../../../core/signal';
import type { Site } from '../../platform/site';
import { dial, hangUp, otherTransport, type Transport } from './dial';

/** How often whoever holds a connection asks for a `pulse`. With its time-out, that finds a dead line within 8 s. */
export const PULSE_MS = 4000;
const TIMEOUT_MS = { pulse: 4000, other: 8000 };
/** These need no earlier request on their socket, so they can be asked again on a new one. */
const SELF_CONTAINED: readonly RequestName[] = ['invite', 'join', 'queue', 'attend', 'transfer', 'look'];

/** Makes a call over a connection that lasts for that call only. */
export function callOnce<T>(site: Site, call: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = new Connection(site);
  return call(connection).finally(() => connection.close());
}

export class Connection {
  /** The connection has come or gone. */
  readonly changed = new Signal();
  /** Trying again is of no use: this page is too old for the server, or a proxy wants a sign-in. */
  readonly barred = new Signal<Refusal>();
  private readonly heard = new Signal<{ readonly name: unknown; readonly data: unknown }>();
  /** An attempt to connect has ended, with the reason if it failed. */
  private readonly dialled = new Signal<Refusal | null>();
  private readonly stopListening: Stop;
  private line: { readonly socket: Socket; readonly transport: Transport } | null = null;
  private stopDialling: Stop | null = null;
  private isClosed = false;

  constructor(private readonly site: Site) {
    this.stopListening = site.listen({
      wake: () => this.isUp || this.redial('websocket'),
      leave: () => this.disconnect(),
    });
    this.reconnect();
  }

  get isUp(): boolean {
    return this.line !== null;
  }

  /** Dialling stops when a server turns the page away, which may have been for a moment only. */
  reconnect(): void {
    if (!this.isUp && !this.stopDialling) this.redial('websocket');
  }

  /** After `no-answer` the request may or may not have been carried out. It is safe to ask again. */
  ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Result<Answer<Name>>> {
    return this.send(name, request, SELF_CONTAINED.includes(name));
  }

  /** News that does not parse is dropped, and made good by the next pulse. */
  listen<Name extends NewsName>(name: Name, listener: (news: News<Name>) => void): Stop {
    return this.heard.listen((news) => {
      const parsed = news.name === name && v.safeParse(NEWS[name], news.data);
      if (parsed && parsed.success) listener(parsed.output);
    });
  }

  close(): void {
    this.isClosed = true;
    this.stopListening();
    this.disconnect();
    this.dialled.emit(this.noAnswer());
  }

  private async send<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
    mayRepeat: boolean,
  ): Promise<Result<Answer<Name>>> {
    this.reconnect();
    const failure = this.isUp || this.isClosed ? null : await this.dialled.next();
    const { line } = this;
    if (!line) return failure ?? this.noAnswer();
    const answer: unknown = await line.socket
      .timeout(name === 'pulse' ? TIMEOUT_MS.pulse : TIMEOUT_MS.other)
      .emitWithAck(name, request)
      .catch(() => undefined);
    if (answer === undefined) {
      if (this.line !== line) return this.noAnswer();
      // A transport that has stalled can look alive for long, and may well stall again.
      this.redial(otherTransport(line.transport));
      return mayRepeat ? this.send(name, request, false) : this.noAnswer();
    }
    const parsed = v.safeParse(v.object({ ok: v.literal(true), value: v.optional(ANSWERS[name]) }), answer);
    return parsed.success ? ok(parsed.output.value as Answer<Name>) : (parseRefusal(answer) ?? refuse('bad-answer'));
  }

  private redial(first: Transport): void {
    this.disconnect();
    if (this.isClosed) return;
    this.stopDialling = dial(this.site.serverAddress, first, {
      connected: (socket, transport) => {
        [this.line, this.stopDialling] = [{ socket, transport }, null];
        socket.onAny((name: unknown, data: unknown) => this.heard.emit({ name, data }));
        socket.on('disconnect', () => this.redial('websocket'));
        this.dialled.emit(null);
        this.changed.emit();
      },
      failed: () => {
        this.dialled.emit(this.noAnswer());
        void this.site.needsSignIn().then((must) => must && !this.isUp && this.barred.emit(refuse('sign-in')));
      },
      refused: (why) => {
        this.stopDialling = null;
        this.dialled.emit(why);
        if (why.code === 'older-client') this.barred.emit(why);
      },
    });
  }

  private disconnect(): void {
    const { line } = this;
    this.stopDialling?.();
    [this.line, this.stopDialling] = [null, null];
    if (!line) return;
    hangUp(line.socket.off().offAny());
    this.changed.emit();
  }

  private noAnswer(): Refusal {
    return this.site.isOffline() ? refuse('offline') : refuse('no-answer');
  }
}
