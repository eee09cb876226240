// The quick-match queue. Pairs those who wait for the same preset, in whichever process, into a timed match.
// A pairing is one write, so nobody is paired twice or by half.
import * as v from 'valibot';
import { ok } from '../../core/result';
import { PRESET_IDS, PRESETS, type PresetId } from '../../core/rules/presets';
import { codeFrom, drawGame, randomId } from '../random';
import { SerialQueue } from '../serial-queue';
import { reportFault, type Services } from '../services';
import { parseStored } from '../store/stored';
import type { Listener } from './audience';
import { PlayerSchema, type Player } from './entries';
import { Journal } from './journal';
import { TIMED_SHELF } from './live-match';
import type { Matches } from './matches';

const SHELF = 'queue';
const TicketSchema = v.object({
  player: PlayerSchema,
  preset: v.picklist(PRESET_IDS),
  process: v.string(),
  since: v.number(),
});
type Ticket = v.InferOutput<typeof TicketSchema>;
type StoredTicket = Ticket & { readonly text: string };

export const pairingShelf = (hash: string): string => `paired:${hash}`;
const pairing = (hash: string) => ({ shelf: pairingShelf(hash), field: 'code' });
const removal = ({ player, text }: StoredTicket) => ({ shelf: SHELF, field: player.hash, from: text, to: null });

export class Matchmaker {
  private readonly waiting = new Map<Listener, Ticket>();
  private readonly tasks = new SerialQueue();
  /** The store may hold a ticket of this process that nobody waits on. */
  private mayHaveStaleTickets = false;

  constructor(
    private readonly services: Services,
    private readonly matches: Matches,
  ) {
    services.relay.heard.listen((message) => message.kind === 'paired' && this.maintainSoon());
  }

  async codeOf(hash: string): Promise<string | null> {
    const { shelf, field } = pairing(hash);
    return (await this.services.store.list(shelf)).get(field) ?? null;
  }

  /** Gives the code, if a rival was there already. */
  enter(listener: Listener, player: Player, preset: PresetId): Promise<string | null> {
    const { cluster } = this.services;
    return this.tasks.run(async () => {
      const ticket = { player, preset, process: cluster.id, since: this.waiting.get(listener)?.since ?? cluster.now() };
      this.mayHaveStaleTickets = true;
      try {
        this.waiting.set(listener, ticket);
        await this.storeTicket(ticket);
        await this.reconcile();
        return await this.codeOf(player.hash);
      } catch (error) {
        this.waiting.delete(listener);
        throw error;
      }
    });
  }

  async leave(listener: Listener): Promise<void> {
    if (!this.waiting.delete(listener)) return;
    this.mayHaveStaleTickets = true;
    await this.maintain();
  }

  /** Called at each heartbeat too, which mends whatever a failure or a dead process has left. */
  async maintain(): Promise<void> {
    if (this.waiting.size || this.mayHaveStaleTickets) await this.tasks.run(() => this.reconcile());
  }

  private maintainSoon(): void {
    this.maintain().catch((error: unknown) => reportFault(this.services.log, error));
  }

  /** Fails for a token that has been paired. */
  private storeTicket(ticket: Ticket): Promise<boolean> {
    const { hash } = ticket.player;
    return this.services.store.write([
      { ...pairing(hash), from: null, to: null },
      { shelf: SHELF, field: hash, to: JSON.stringify(ticket) },
    ]);
  }

  private async reconcile(): Promise<void> {
    const tickets = await this.liveTickets();
    const unpaired = new Map<PresetId, StoredTicket>();
    const waitingHashes = new Set(tickets.map(({ player }) => player.hash));
    for (const ticket of tickets) {
      const rival = unpaired.get(ticket.preset);
      if (!rival) unpaired.set(ticket.preset, ticket);
      else if (unpaired.delete(ticket.preset) && (await this.pair(rival, ticket)))
        for (const { player } of [rival, ticket]) waitingHashes.delete(player.hash);
    }
    for (const [listener, ticket] of this.waiting) {
      if (waitingHashes.has(ticket.player.hash)) continue;
      const code = await this.codeOf(ticket.player.hash);
      if (code === null) await this.storeTicket(ticket);
      else if (this.waiting.delete(listener)) listener.tell('matched', { code });
    }
  }

  /** Oldest first. Those that nobody waits on any more are thrown away. */
  private async liveTickets(): Promise<StoredTicket[]> {
    const { store, cluster } = this.services;
    const tickets = [...(await store.list(SHELF)).values()].flatMap((text) => {
      const ticket = parseStored(TicketSchema, text);
      return ticket ? [{ ...ticket, text }] : [];
    });
    await cluster.meet(tickets.map(({ process }) => process));
    const here = new Set([...this.waiting.values()].map(({ player }) => player.hash));
    const isLive = ({ process, player }: StoredTicket) =>
      process === cluster.id ? here.has(player.hash) : cluster.knows(process);
    await Promise.all(tickets.filter((ticket) => !isLive(ticket)).map((ticket) => store.write([removal(ticket)])));
    this.mayHaveStaleTickets = false;
    return tickets.filter(isLive).sort((a, b) => a.since - b.since);
  }

  /**
   * Both are there, waiting, so the clocks start at once.
   * The match is stored first. If the pairing then fails, nobody learns its code, and it is deleted.
   */
  private async pair(host: StoredTicket, guest: StoredTicket): Promise<boolean> {
    const { store, relay } = this.services;
    const code = codeFrom(randomId(), 0);
    const settings = { rules: PRESETS[host.preset], isTimed: true, host: host.player };
    const journal = await Journal.create(code, settings, this.services);
    const joined = await journal?.commit(() => ok({ kind: 'join', guest: guest.player, game: drawGame() }));
    if (!joined?.ok) return false;
    const isPaired = await store.write([
      ...[host, guest].flatMap((ticket) => [removal(ticket), { ...pairing(ticket.player.hash), to: code }]),
      { shelf: TIMED_SHELF, field: code, to: '1' },
    ]);
    if (!isPaired) return store.forget(code, 2, []).then(() => false);
    relay.send({ kind: 'paired' });
    const found = await this.matches.find(code);
    if (found.ok) await found.value.enqueue(() => found.value.refresh());
    return true;
  }
}
