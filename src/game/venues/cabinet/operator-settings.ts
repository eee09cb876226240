// A cabinet's prices, time-outs and offers, with their choices and their stored format.

import * as v from 'valibot';
import { MINUTES, ROUNDS } from '../../../core/party/settings';
import { VOLUMES } from '../../shell/settings';
import type { PreferenceFormat } from '../../storage/preference';
import { hashPin } from './pin';
import { USUAL_WIRING } from './wiring';

export const OPERATOR_CHOICES = {
  /** 0 is free play. */
  price: [0, 1, 2, 3, 4, 5],
  effectsVolume: VOLUMES,
  musicVolume: VOLUMES,
  menuSeconds: [30, 45, 60, 120],
  gameSeconds: [60, 120, 180, 300, 600],
  turnSeconds: [10, 15, 20, 30, 45, 60],
  partyRounds: ROUNDS,
  partyMinutes: MINUTES.filter(Boolean),
};

const choice = (name: keyof typeof OPERATOR_CHOICES, usual: number) =>
  v.optional(v.picklist(OPERATOR_CHOICES[name]), usual);

const schema = v.object({
  price: choice('price', 0),
  /** `null` follows the browser. */
  language: v.optional(v.nullable(v.string()), null),
  effectsVolume: choice('effectsVolume', 80),
  musicVolume: choice('musicVolume', 50),
  hasAttractSound: v.optional(v.boolean(), true),
  menuSeconds: choice('menuSeconds', 30),
  gameSeconds: choice('gameSeconds', 180),
  turnSeconds: choice('turnSeconds', 30),
  partyRounds: choice('partyRounds', 3),
  partyMinutes: choice('partyMinutes', 3),
  /** The ids of the modes and presets that are not on offer. */
  withheld: v.optional(v.array(v.string()), ['ladder-1', 'ladder-2', 'ladder-4', 'ladder-5']),
  /** Empty for none. */
  pinHash: v.optional(v.pipe(v.string(), v.regex(/^([\da-f]{64})?$/)), ''),
  /** The operator has removed the PIN, and is not asked for one again. */
  declinesPin: v.optional(v.boolean(), false),
  wiring: v.optional(v.record(v.string(), v.string()), USUAL_WIRING),
});

export type OperatorSettings = v.InferOutput<typeof schema>;

export const OPERATOR_FORMAT: PreferenceFormat<OperatorSettings> = {
  key: 'operator',
  // Version 1 held the PIN in clear.
  migrations: [({ pin, ...others }) => ({ ...others, pinHash: typeof pin === 'string' && pin ? hashPin(pin) : '' })],
  schema,
  defaults: v.parse(schema, {}),
};
