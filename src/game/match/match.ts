// One game at this screen: its session, its driver, and what each person has seen and aimed at.
// These are the parts that the game's screens share. Closing it leaves nothing running.
import { MatchDriver, type DriverPlan } from '../../core/match/match-driver';
import type { Session } from '../../core/match/session';
import { createRandom, pick, type Random } from '../../core/random';
import type { Seat } from '../../core/rules/commands';
import { seaOf, type View, type Viewer } from '../../core/rules/view';
import type { Needs } from '../career/services';
import { Aim } from '../shell/aim';
import { SKIES, type Sky } from '../shell/screen';
import { PACES, type Pace, type Speed } from '../shell/settings';
import { Banter, type BanterPlan } from './banter';
import { BotLap } from './bot-lap';
import { Playback } from './playback';
import type { Beat } from './timeline';

export interface MatchPlan extends Omit<DriverPlan, 'random'>, BanterPlan {
  readonly seed: string;
  /** For a game whose seed is drawn afresh at each reload: something lasting to pick its sky by. */
  readonly skySeed?: string;
  /** The seat of the one person at this screen, if there is just one. */
  readonly you: Seat | null;
}

export class Match {
  readonly driver: MatchDriver;
  readonly banter: Banter;
  readonly you: Seat | null;
  /** A spectator's choice of speed, which lasts for this game only. */
  chosenSpeed: Speed | null = null;
  /** The captains who have the typing field open. It is there again on each of their turns. */
  readonly typists = new Set<Seat>();
  /** The captains have been shown face to face, which happens once however many viewers there are. */
  isIntroduced = false;
  private readonly playbacks = new Map<Viewer, Playback>();
  private readonly botLap = new BotLap();
  private readonly aims = new Map<string, Aim>();

  constructor(
    readonly session: Session,
    private readonly plan: MatchPlan,
    private readonly services: Needs<'scheduler' | 'settings'>,
  ) {
    this.you = plan.you;
    this.banter = new Banter(plan, (stream) => this.random(stream));
    this.driver = new MatchDriver(session, { ...plan, random: (stream) => this.random(stream) });
  }

  /** The referee's present, which may be ahead of the picture. For deciding what comes next, not for drawing. */
  get publicView(): View {
    return this.driver.view;
  }

  get wins(): readonly number[] | null {
    return this.plan.wins ?? null;
  }

  get sky(): Sky {
    return pick(SKIES, createRandom(this.plan.skySeed ?? this.plan.seed, 'sky'));
  }

  get speed(): Speed {
    return this.chosenSpeed ?? this.services.settings.current.speed;
  }

  /** A stream of its own for each use, so that shuffling one's fleet changes nothing that a bot does. */
  random(stream: string): Random {
    return createRandom(this.plan.seed, stream);
  }

  aimOf(seat: Seat, target: Seat): Aim {
    const key = `${seat} at ${target}`;
    const aim = this.aims.get(key) ?? new Aim(seaOf(this.publicView, target));
    this.aims.set(key, aim);
    return aim;
  }

  /** A viewer's playback gathers all that happens from the first time that it is asked for. */
  playbackFor(viewer: Viewer): Playback {
    const { scheduler } = this.services;
    const playback =
      this.playbacks.get(viewer) ?? new Playback(this.session, viewer, scheduler, (beat) => this.paceOf(beat));
    this.playbacks.set(viewer, playback);
    return playback;
  }

  /** For when the viewers change: nobody should sit through turns that they have seen in another way. */
  forgetPlaybacks(): void {
    for (const playback of this.playbacks.values()) playback.close();
    this.playbacks.clear();
  }

  private paceOf(beat: Beat): Pace {
    const { party, captains, phase } = this.publicView;
    const [report] = beat.reports;
    const isPartyBot = party && report && captains[report.seat]?.level && phase !== 'over';
    if (isPartyBot && this.speed === 'normal') return this.botLap.spend(beat);
    this.botLap.restart();
    return PACES[this.speed];
  }

  close(): void {
    this.forgetPlaybacks();
    this.driver.close();
  }
}
