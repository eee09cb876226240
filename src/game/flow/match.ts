// Match: one game at this screen: its session, its bots, and what each person has seen and aimed at.
// Takes a session and a seed; gives the parts that the game's screens share. Closing it leaves nothing running.
import { learnHabits, type PastFleet } from '../../core/ai/habits';
import type { Countdown } from '../../core/countdown';
import { at, sum } from '../../core/lists';
import { Bot, type BotMeans } from '../../core/match/bot';
import { pledgedText } from '../../core/match/pledge';
import type { Session } from '../../core/match/session';
import { createRandom, type Random } from '../../core/random';
import { unwrap } from '../../core/result';
import type { Captain, Level, Seat } from '../../core/rules/commands';
import type { Layout } from '../../core/rules/layout';
import { randomLayout } from '../../core/rules/random-layout';
import type { View, Viewer } from '../../core/rules/view';
import type { Stop } from '../../core/signal';
import { Aim } from '../screens/battle/aim';
import { Playback } from '../screens/playback';
import type { Needs } from '../services';
import { PACES, type Speed } from '../settings';
import { sha256 } from '../storage/seal';

export type MatchNeeds = Needs<'scheduler' | 'settings' | 'platform' | 'captains' | 'cabinet'>;

export type Mode = 'solo' | 'hotseat' | 'watch';

export const peopleIn = (seats: readonly Captain[]): number => seats.filter((seat) => seat.level === null).length;

/** The mode follows from how many seats hold people. */
export function modeOf(seats: readonly Captain[]): Mode {
  const people = peopleIn(seats);
  return people === 0 ? 'watch' : people === 1 ? 'solo' : 'hotseat';
}

const SALT_BYTES = 16;

export class Match {
  readonly mode: Mode;
  /** The seat of the one person at this screen, if there is just one. */
  readonly you: Seat | null;
  /** The referee's present, which may be ahead of the picture. For deciding what comes next, not for drawing. */
  publicView!: View;
  /** A spectator's choice of speed, which lasts for this game only. */
  chosenSpeed: Speed | null = null;
  /** Where a person has only so long to aim. */
  aimClock: Countdown | null = null;
  /** The earlier fleets of the person at this screen, as the Admiral has them for this game. A cabinet keeps none. */
  readonly pastFleets: readonly PastFleet[];
  private readonly bots = new Map<Seat, Bot>();
  private readonly playbacks = new Map<Viewer, Playback>();
  private readonly aims = new Map<string, Aim>();
  private readonly stopWatching: Stop;

  constructor(
    readonly session: Session,
    private readonly seed: string,
    private readonly services: MatchNeeds,
    /** Where it does not follow from the seats: online, and at a party. */
    you?: Seat | null,
  ) {
    this.stopWatching = session.watch('public', ({ view }) => (this.publicView = view));
    const { captains } = this.publicView;
    this.mode = modeOf(captains);
    this.you = you === undefined && this.mode === 'solo' ? 0 : (you ?? null);
    this.pastFleets =
      this.you === null || services.cabinet ? [] : services.captains.fleetsOf(at(captains, this.you).name);
  }

  get speed(): Speed {
    return this.chosenSpeed ?? this.services.settings.current.speed;
  }

  /** A stream of its own for each use, so that shuffling one's fleet changes nothing that a bot does. */
  random(stream: string): Random {
    return createRandom(this.seed, stream);
  }

  /** A seat can pass to a bot in the middle of a game. */
  botAt(seat: Seat): Bot | undefined {
    const { level } = at(this.publicView.captains, seat);
    if (level && !this.bots.has(seat))
      this.bots.set(seat, new Bot(this.session, seat, level, this.random(`bot ${seat}`), this.meansFor(level)));
    return this.bots.get(seat);
  }

  /** Deals a random fleet to every captain who is owed one. */
  async dealFleets(): Promise<void> {
    const { phase, rules, captains } = this.publicView;
    const dealt = sum(captains.map((captain) => captain.missiles));
    const owed = [...captains.keys()].filter((seat) => at(captains, seat).lives > 0 && !at(captains, seat).afloat);
    const kind = phase === 'placing' ? 'place' : 'redeal';
    // A second call that overlaps this one is refused by the referee, and changes nothing.
    await Promise.all(
      owed.map((seat) =>
        this.session.submit({ kind, seat, layout: unwrap(randomLayout(rules, this.random(`deal ${seat} ${dealt}`))) }),
      ),
    );
  }

  aimOf(seat: Seat, target: Seat): Aim {
    const key = `${seat} at ${target}`;
    const aim = this.aims.get(key) ?? new Aim(this.publicView.rules.sea);
    this.aims.set(key, aim);
    return aim;
  }

  /** A viewer's playback gathers all that happens from the first time that it is asked for. */
  playbackFor(viewer: Viewer): Playback {
    const { scheduler } = this.services;
    const playback =
      this.playbacks.get(viewer) ?? new Playback(this.session, viewer, scheduler, () => PACES[this.speed]);
    this.playbacks.set(viewer, playback);
    return playback;
  }

  /** Only one person's own computer opponent pledges its fleet, or knows their habits. */
  private meansFor(level: Level): BotMeans {
    const { platform } = this.services;
    const { rules } = this.publicView;
    if (this.you === null) return { think: platform.think };
    const pledge = (layout: Layout) => {
      const salt = platform.randomHex(SALT_BYTES);
      return { salt, fingerprint: sha256(pledgedText(layout, rules, salt)) };
    };
    const habits = level === 'admiral' ? learnHabits(this.pastFleets, rules) : undefined;
    return { think: platform.think, pledge, habits };
  }

  /** For when the viewers change: nobody should sit through turns that they have seen in another way. */
  forgetPlaybacks(): void {
    for (const playback of this.playbacks.values()) playback.close();
    this.playbacks.clear();
  }

  close(): void {
    this.forgetPlaybacks();
    this.stopWatching();
    for (const bot of this.bots.values()) bot.leave();
  }
}
