// Shows the state of an online match as badges, notices, a chime and the tab's title:
// who is there, how long is left, and whose turn it is.

import type { Update } from '../../../core/match/session';
import type { Table } from '../../../core/protocol/replies';
import { CLOCKS } from '../../../core/protocol/terms';
import type { Command, Seat } from '../../../core/rules/commands';
import { Timer } from '../../../core/scheduler';
import type { Stop } from '../../../core/signal';
import { minutes, sentence, shownName, text } from '../../../core/text';
import type { Needs } from '../../career/services';
import type { Badge } from '../../shell/feedback';
import { PACES } from '../../shell/settings';
import type { MatchConnection } from './match-connection';
import { pendingKind, pendingNote } from './pending';
import type { RemoteSession } from './remote-session';

const HURRY_SECONDS = 10;

export class MatchStatus {
  private table: Table;
  private wasConnected = true;
  private delayed: Command | undefined;
  private hasHurried = false;
  private readonly tick: Timer;
  private readonly chime: Timer;
  private readonly stops: Stop[];
  private stopFollowing: Stop = () => {};

  constructor(
    private readonly connection: MatchConnection,
    private readonly services: Needs<'feedback' | 'scheduler' | 'settings' | 'site'>,
  ) {
    const { feedback, settings, scheduler } = services;
    this.table = connection.table;
    this.tick = new Timer(scheduler);
    this.chime = new Timer(scheduler);
    this.stops = [
      connection.changed.listen(() => this.onChange()),
      connection.began.listen((session) => {
        this.follow(session);
        feedback.cue('chime');
      }),
      connection.emoted.listen(({ seat, emote }) => {
        if (!settings.current.showsEmotes && seat !== connection.seat) return;
        feedback.cue('emote');
        feedback.notify(text.online.says({ name: this.nameOf(seat), words: text.online.emotes[emote] }));
      }),
    ];
    if (connection.session) this.follow(connection.session);
    this.onChange();
  }

  close(): void {
    for (const stop of [...this.stops, this.stopFollowing]) stop();
    this.tick.cancel();
    this.chime.cancel();
    this.services.feedback.setBadges('online', () => []);
    this.services.site.alert(null);
  }

  private nameOf(seat: Seat): string {
    return shownName(this.connection.table.seats[seat]?.name ?? '');
  }

  private get others(): Seat[] {
    return [...this.connection.table.seats.keys()].filter((seat) => seat !== this.connection.seat);
  }

  /** What this page's captain is being waited for to do, if anything. */
  private get duty(): string | null {
    const { session, seat, pending } = this.connection;
    if (!session || seat === null || pending.length) return null;
    const { phase, turn, captains } = session.view;
    if (phase === 'placing') return captains[seat]?.afloat ? null : text.placement.heading;
    return phase === 'battle' && turn === seat ? text.battle.yourTurn : null;
  }

  private follow(session: RemoteSession): void {
    this.stopFollowing();
    this.stopFollowing = session.watch('public', (update) => this.onUpdate(update));
  }

  private onUpdate({ events, view }: Update): void {
    const { feedback, settings } = this.services;
    const { seat } = this.connection;
    const late = events.find((event) => event.kind === 'timed-out')?.seat;
    if (late !== undefined && view.phase !== 'over')
      feedback.notify(text.online.timedOut({ name: late === seat ? null : this.nameOf(late) }));
    // The chime waits for the rival's shot to land.
    const { flight, weapon, impact } = PACES[settings.current.speed];
    const landsIn = (events.some(({ kind }) => kind === 'weapon') ? weapon : flight) + impact;
    const firesAgain = events.some((event) => event.kind === 'shot' && event.seat === seat);
    if (events.length && view.phase === 'battle' && view.turn === seat && !firesAgain)
      this.chime.set(landsIn, () => feedback.cue('chime'));
  }

  private onChange(): void {
    const { table, isConnected, clock, seat: own } = this.connection;
    const delayed = this.connection.delayed.at(-1);
    const { feedback, site } = this.services;
    if (isConnected !== this.wasConnected)
      feedback.notify(
        isConnected
          ? text.online.reconnected
          : text.online.connectionLost({ isClockRunning: own !== null && clock === 'running' }),
      );
    if (delayed && delayed !== this.delayed) feedback.notify(pendingNote(pendingKind(delayed)));
    this.delayed = delayed;
    for (const news of this.others.flatMap((seat) => this.newsOf(seat))) feedback.notify(news);
    this.table = table;
    this.wasConnected = isConnected;
    site.alert(this.duty && text.online.alert({ what: this.duty }));
    this.showBadges();
  }

  private newsOf(seat: Seat): string[] {
    const { table, session } = this.connection;
    const [before, now] = [this.table.seats[seat], table.seats[seat]];
    if (!before || !now) return [];
    if (now.wantsRematch && !before.wantsRematch)
      return [sentence(text.online.wantsRematch({ name: shownName(now.name) }))];
    if (now.presence === before.presence) return [];
    if (now.presence === 'left') return [sentence(text.online.left({ name: shownName(now.name) }))];
    // Before the first move a rival is often a moment late to their seat, which is no news.
    if (now.presence === 'here') return session?.number ? [text.online.cameBack({ name: shownName(now.name) })] : [];
    const isPlaying = this.connection.seat !== null && session?.view.phase !== 'over';
    return [
      isPlaying
        ? text.online.wentAway({ name: shownName(now.name), canForfeit: now.forfeitMs !== null })
        : sentence(text.online.away({ name: shownName(now.name) })),
    ];
  }

  private showBadges(): void {
    const { connection } = this;
    const { feedback, scheduler } = this.services;
    const { watchers, seats } = connection.table;
    const badges = (): Badge[] =>
      connection.isConnected
        ? [
            ...this.others.map((seat) => this.presenceBadge(seat)),
            ...this.clockBadge(),
            ...(watchers ? [{ text: text.online.watchers({ count: watchers }), tone: 'plain' } as const] : []),
          ]
        : [{ text: text.online.reconnecting, tone: 'warning' }];
    feedback.setBadges('online', () => (seats.length > 1 || !connection.isConnected ? badges() : []));

    const ends = [connection.clockEndsAt, ...connection.forfeitsAt].filter((end) => end !== null);
    const nextSecond = ends.map((end) => end - scheduler.now()).flatMap((ms) => (ms > 0 ? [ms % 1000 || 1000] : []));
    if (nextSecond.length) this.tick.set(Math.min(...nextSecond), () => this.showBadges());
    else this.tick.cancel();
  }

  private presenceBadge(seat: Seat): Badge {
    const { table, forfeitsAt, seat: own } = this.connection;
    const { presence, wantsRematch } = table.seats[seat] ?? {};
    const [name, forfeitAt] = [this.nameOf(seat), forfeitsAt[seat]];
    if (presence === 'left') return { text: text.online.left({ name }), tone: 'warning' };
    const hasAsked = own !== null && table.seats[own]?.wantsRematch;
    if (presence === 'away' && hasAsked) return { text: text.online.askedAbsentee({ rival: name }), tone: 'warning' };
    if (presence === 'away') {
      const away = forfeitAt
        ? text.online.forfeitsIn({ name, time: minutes(forfeitAt - this.services.scheduler.now()) })
        : text.online.away({ name });
      return { text: away, tone: 'warning' };
    }
    if (wantsRematch) return { text: text.online.wantsRematch({ name }), tone: 'focus' };
    return { text: hasAsked ? text.online.askedRematch({ rival: name }) : text.online.here({ name }), tone: 'good' };
  }

  private clockBadge(): Badge[] {
    const { clock, clockEndsAt, table, session } = this.connection;
    if (clock === 'waiting') return [{ text: text.online.clockWaits, tone: 'plain' }];
    if (clockEndsAt === null || !session) return [];
    const ms = clockEndsAt - this.services.scheduler.now();
    const isHurried = this.duty !== null && ms <= HURRY_SECONDS * 1000;
    if (isHurried && !this.hasHurried) {
      this.services.feedback.cue('chime');
      this.services.feedback.say(text.online.hurry({ seconds: HURRY_SECONDS }));
    }
    this.hasHurried = isHurried;
    const isLastChance = table.seats[session.view.turn]?.timeOuts === CLOCKS.timeOutsToForfeit - 1;
    const tone = isHurried || isLastChance ? 'warning' : this.duty ? 'focus' : 'plain';
    return [{ text: isLastChance ? text.online.lastChance({ time: minutes(ms) }) : minutes(ms), tone }];
  }
}
