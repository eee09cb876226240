// What a battle is worth. Nothing is earned by dragging one out, and nothing by losing it.
import type { Route } from './routes';
import { seaWith, waterOf } from './seas';

const EACH = { turnSaved: 40, shipKept: 150, shipInReserve: 250 };
/** Turns are saved from this share of the sea's water. */
const PAR = 0.6;
/** Each rank above the first adds this share. */
const PER_RANK = 0.25;

export const bonusAt = (rank: number): number => PER_RANK * (rank - 1);

export const ranked = (points: number, rank: number): number => Math.round((points * (1 + bonusAt(rank))) / 10) * 10;

export type Points = Readonly<Record<'prize' | 'speed' | 'ships' | 'reserve' | 'total', number>>;

/** `win` is `null` for a loss. The reserve counts once, at the end of the voyage. */
export function pointsFor(
  route: Route,
  rank: number,
  win: Record<'turns' | 'kept' | 'reserve', number> | null,
): Points {
  const { turns = Infinity, kept = 0, reserve: left = 0 } = win ?? {};
  // Holding out takes as long as it takes.
  const saved = route.objective === 'hold-out' ? 0 : Math.max(0, Math.round(waterOf(seaWith(route.sea)) * PAR) - turns);
  const [prize, speed] = [ranked(win ? route.prize.points : 0, rank), ranked(saved * EACH.turnSaved, rank)];
  const [ships, reserve] = [ranked(kept * EACH.shipKept, rank), ranked(left * EACH.shipInReserve, rank)];
  return { prize, speed, ships, reserve, total: prize + speed + ships + reserve };
}
