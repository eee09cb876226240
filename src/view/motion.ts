// Easing and waves. All motion is a function of the clock, so a redraw never interrupts it.
import { clamp } from '../core/lists';
import { TURN } from './paint/art';

/** From 0 at `start` to 1 after `length`. */
export const progress = (now: number, start: number, length: number): number =>
  length > 0 ? clamp((now - start) / length, 0, 1) : 1;

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
export const easeInOut = (share: number): number => share * share * (3 - 2 * share);
/** Overshoots a little before it settles. */
export const spring = (share: number): number => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

/** Up to 1 over the first `edge` of the way, and down again over the last. */
export const comeAndGo = (share: number, edge: number): number => clamp(Math.min(share, 1 - share) / edge, 0, 1);

/** Between -1 and 1, once in each `period`. */
export const wave = (now: number, period: number, offset = 0): number => Math.sin((now / period + offset) * TURN);

export const between = (from: number, to: number, share: number): number => from + (to - from) * share;
