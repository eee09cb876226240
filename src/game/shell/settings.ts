// The player's settings, with their defaults and their stored format, and the pace that each speed stands for.
import * as v from 'valibot';
import { range } from '../../core/lists';
import { tidyName } from '../../core/names';
import { PartySettingsSchema } from '../../core/party/settings';
import { CHARACTERS } from '../../core/rules/characters';
import { LEVELS } from '../../core/rules/commands';
import type { Preference, PreferenceFormat } from '../storage/preference';

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
/** In percent. */
export const VOLUMES = range(11).map((step) => step * 10);
export const AUTO_CHOICES = ['auto', 'on', 'off'] as const;
export const VIEWS = ['stage', 'flat'] as const;
export const ARRANGEMENTS = ['stacked', 'side-by-side'] as const;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const name = v.pipe(
  v.string(),
  v.transform((typed) => tidyName(typed)),
);

const schema = v.object({
  /** A language's code, or `null` to follow the browser. */
  language: v.optional(v.nullable(v.string()), null),
  effectsVolume: v.optional(volume, 80),
  musicVolume: v.optional(volume, 50),
  muted: v.optional(v.boolean(), false),
  rumble: v.optional(v.boolean(), true),
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  reducedMotion: v.optional(v.picklist(AUTO_CHOICES), 'auto'),
  highContrast: v.optional(v.picklist(AUTO_CHOICES), 'auto'),
  largeText: v.optional(v.boolean(), false),
  view: v.optional(v.picklist(VIEWS), 'stage'),
  arrangement: v.optional(v.picklist(ARRANGEMENTS), 'stacked'),
  sharedScreen: v.optional(v.boolean(), false),
  /** By seat; empty for a captain who has not given one. */
  names: v.optional(v.array(name), ['', '']),
  /** By seat; `null` for a captain who has not picked one. */
  characters: v.optional(v.array(v.nullable(v.picklist(CHARACTERS))), []),
  banter: v.optional(v.boolean(), true),
  /** The one last challenged. */
  level: v.optional(v.picklist(LEVELS), 'medium'),
  /** A preset's id, or the key of a rule set of the player's own. */
  rules: v.optional(v.string(), 'classic'),
  ladderShips: v.optional(v.picklist([1, 2, 3, 4, 5] as number[]), 3),
  party: v.optional(PartySettingsSchema, {}),
  /** The ids of the ticked maps, once a pool has been chosen. */
  partyPool: v.optional(v.nullable(v.array(v.string())), null),
  timesInvitations: v.optional(v.boolean(), false),
  showsEmotes: v.optional(v.boolean(), true),
  tipsSeen: v.optional(v.array(v.string()), []),
});

export type SettingValues = v.InferOutput<typeof schema>;
export type Settings = Preference<SettingValues>;
export type Speed = SettingValues['speed'];

export const SETTINGS_FORMAT: PreferenceFormat<SettingValues> = {
  key: 'settings',
  migrations: [],
  schema,
  defaults: v.parse(schema, {}),
};

/** How long each part of a turn takes, in milliseconds. */
export interface Pace {
  readonly flight: number;
  /** A scan's sonar. */
  readonly sweep: number;
  /** A weapon, from its muzzle flash to its last blast. */
  readonly weapon: number;
  readonly impact: number;
  readonly sinking: number;
  readonly versus: number;
  readonly lastShip: number;
  /** The flight that ends the game. */
  readonly lastShot: number;
  /** The survivors' coming out of the dark. */
  readonly finale: number;
  /** The computer's pause before it fires. */
  readonly thinking: number;
  /** How long a result stays in view before another screen covers it. */
  readonly linger: number;
  /** A new screen's fade. */
  readonly fade: number;
}

export const PACES: Record<Speed, Pace> = {
  normal: {
    flight: 470,
    sweep: 750,
    weapon: 1700,
    impact: 220,
    sinking: 1700,
    versus: 2000,
    lastShip: 1300,
    lastShot: 1700,
    finale: 1900,
    thinking: 120,
    linger: 800,
    fade: 180,
  },
  fast: {
    flight: 200,
    sweep: 380,
    weapon: 850,
    impact: 110,
    sinking: 800,
    versus: 1200,
    lastShip: 700,
    lastShot: 800,
    finale: 1000,
    thinking: 60,
    linger: 550,
    fade: 120,
  },
  instant: {
    flight: 0,
    sweep: 0,
    weapon: 0,
    impact: 0,
    sinking: 0,
    versus: 0,
    lastShip: 0,
    lastShot: 0,
    finale: 0,
    thinking: 0,
    linger: 300,
    fade: 0,
  },
};

/** For a computer's turn at a party, where up to three follow each other while people wait. */
export const BRISK: Pace = { ...PACES.fast, flight: 260, weapon: 750, impact: 200, sinking: 580 };
