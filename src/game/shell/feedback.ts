// Passes what screen models say to the view: status lines, passing notices, sound cues and the captains' voices.
import type { Character, Expression } from '../../core/rules/characters';
import { Timer, type Scheduler } from '../../core/scheduler';
import { Signal } from '../../core/signal';

export const CUES = [
  'move',
  'confirm',
  'back',
  'refuse',
  'rotate',
  'shuffle',
  'turn',
  'chime',
  'tick',
  'emote',
  'versus',
  'launch',
  'incoming',
  'lastShot',
  'arm',
  'airStrike',
  'barrage',
  'flare',
  'torpedo',
  'depthCharges',
  'miss',
  'hit',
  'struck',
  'sunk',
  'shipLost',
  'alarm',
  'finale',
  'scan',
  'contact',
  'coin',
  'win',
  'loss',
] as const;
export type Cue = (typeof CUES)[number];

export interface Sounding {
  /** From -1, hard left, to 1. */
  readonly pan?: number;
  /** Steps up the scale. */
  readonly climb?: number;
  /** The length of the beat that it goes with. */
  readonly ms?: number;
}

/** What is heard when a captain says a line: a voice with no words. */
export interface Speech {
  readonly character: Character;
  readonly expression: Expression;
  /** About as many as the line has. A long line is cut short. */
  readonly syllables: number;
}

export interface Rumble {
  readonly ms: number;
  /** From 0 to 1. */
  readonly strength: number;
}

export interface StatusLine {
  readonly id: number;
  readonly text: string;
}

/** A few words that stay at the top of the screen for as long as they hold. */
export interface Badge {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'focus' | 'warning';
}

/** Enough for two of the largest salvos. A game that nobody plays would otherwise pile lines up. */
const MOST_LINES = 110;
const NOTICE_MS = 2000;
const NOTICE_MS_PER_LETTER = 55;

export class Feedback {
  /** Something that is drawn may have changed. */
  readonly changes = new Signal();
  readonly cues = new Signal<Sounding & { readonly cue: Cue }>();
  /** The last beat is over, whether it ran its length or was skipped. */
  readonly beatEnds = new Signal();
  readonly speeches = new Signal<Speech>();
  readonly rumbles = new Signal<Rumble>();
  /** What has happened since the player last acted. */
  status: readonly StatusLine[] = [];
  /** A message laid over any screen for a few seconds. */
  notice: string | null = null;
  private readonly badgesByOwner = new Map<string, () => readonly Badge[]>();
  private linesSaid = 0;
  private readonly noticeTimer: Timer;

  constructor(scheduler: Scheduler) {
    this.noticeTimer = new Timer(scheduler);
  }

  get badges(): Badge[] {
    return [...this.badgesByOwner.values()].flatMap((badges) => badges());
  }

  /** Replaces one owner's badges. They stay from screen to screen. */
  setBadges(owner: string, badges: () => readonly Badge[]): void {
    this.badgesByOwner.set(owner, badges);
    this.changed();
  }

  changed(): void {
    this.changes.emit();
  }

  cue(cue: Cue, sounding: Sounding = {}): void {
    this.cues.emit({ cue, ...sounding });
  }

  speak(speech: Speech): void {
    this.speeches.emit(speech);
  }

  say(text: string): void {
    this.status = [...this.status, { id: ++this.linesSaid, text }].slice(-MOST_LINES);
    this.changed();
  }

  /** Says something that the screen has no place of its own for. */
  notify(text: string): void {
    this.notice = text;
    this.noticeTimer.set(NOTICE_MS + text.length * NOTICE_MS_PER_LETTER, () => {
      this.notice = null;
      this.changed();
    });
    this.say(text);
  }

  /** A refusal, as a notice. */
  refuse(text: string): void {
    this.cue('refuse');
    this.notify(text);
  }

  /** The player has acted, so what was said before is old news. */
  clearStatus(): void {
    this.status = [];
    this.notice = null;
    this.noticeTimer.cancel();
  }
}
