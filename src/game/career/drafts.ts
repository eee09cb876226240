// A move that is begun and not yet given: a half-placed fleet, or the marks of a salvo.
// The referee knows nothing of it, so it is saved beside the record.
import * as v from 'valibot';
import { at } from '../../core/lists';
import { checkShot, checkWeaponAim, weaponOf } from '../../core/rules/aiming';
import type { Seat } from '../../core/rules/commands';
import { LIMITS } from '../../core/rules/rule-set';
import { coord, listOf, seat, weaponAim, whole } from '../../core/rules/schemas';
import { rivalsOf, type View } from '../../core/rules/view';
import { Signal, type Stop } from '../../core/signal';
import type { Aim } from '../shell/aim';
import type { Feedback } from '../shell/feedback';

/** A ship that is being placed may hang over the edge. */
const offset = whole(-LIMITS.side.most, LIMITS.side.most);
const berth = v.object({ x: offset, y: offset, vertical: v.boolean() });

export const DraftSchema = v.variant('kind', [
  v.object({
    kind: v.literal('fleet'),
    seat,
    /** `null` for a ship that is ashore. */
    berths: v.pipe(listOf(v.nullable(berth), 1, LIMITS.ships), v.readonly()),
    selected: whole(0, LIMITS.ships - 1),
  }),
  v.object({
    kind: v.literal('salvo'),
    seat,
    target: seat,
    cells: v.pipe(listOf(coord, 0, LIMITS.ships), v.readonly()),
    weapon: v.exactOptional(weaponAim),
  }),
]);
export type Draft = v.InferOutput<typeof DraftSchema>;
export type FleetDraft = Pick<Extract<Draft, { kind: 'fleet' }>, 'berths' | 'selected'>;

interface DraftedMatch {
  readonly publicView: View;
  aimOf(seat: Seat, target: Seat): Pick<Aim, 'marked' | 'laid'>;
}

export class Drafts {
  /** `current` is not what it was. */
  readonly changed = new Signal();
  readonly close: Stop;
  private fleet: Extract<Draft, { kind: 'fleet' }> | null = null;

  /** Puts a saved draft back, as far as it fits the game. */
  constructor(
    private readonly match: DraftedMatch,
    saved: Draft | null,
    feedback: Feedback,
  ) {
    const { rules, captains } = match.publicView;
    if (saved?.kind === 'fleet' && saved.berths.length === captains[saved.seat]?.forces.fleet.length)
      this.fleet = saved;
    const target = saved?.kind === 'salvo' && rules.shots === 'salvo' && captains[saved.target];
    if (target) {
      const [aim, gunner] = [match.aimOf(saved.seat, saved.target), captains[saved.seat]];
      aim.marked = saved.cells.filter((cell) => checkShot(cell, target.sea.marks, target.forces.sea).ok);
      const weapon = gunner && saved.weapon && weaponOf(gunner, saved.weapon.from);
      if (saved.weapon && weapon?.ok && checkWeaponAim(weapon.value, saved.weapon, target.sea, target.forces.sea).ok)
        aim.laid = saved.weapon;
    }
    let known = JSON.stringify(this.current);
    this.close = feedback.changes.listen(() => {
      const before = known;
      known = JSON.stringify(this.current);
      if (known !== before) this.changed.emit();
    });
  }

  get current(): Draft | null {
    const { match, fleet } = this;
    const view = match.publicView;
    if (view.phase === 'placing') return fleet && view.captains[fleet.seat]?.afloat === false ? fleet : null;
    if (view.phase !== 'battle' || view.rules.shots !== 'salvo') return null;
    const salvos = rivalsOf(view, view.turn).flatMap((target): Draft[] => {
      const { marked: cells, laid: weapon } = match.aimOf(view.turn, target);
      return cells.length || weapon
        ? [{ kind: 'salvo', seat: view.turn, target, cells, ...(weapon && { weapon }) }]
        : [];
    });
    return salvos.length ? at(salvos, 0) : null;
  }

  /** The part of a placement's plan that takes a captain's work up again, and keeps it. */
  placing(placer: Seat): { draft: FleetDraft | null; edited: (draft: FleetDraft) => void } {
    return {
      draft: this.fleet?.seat === placer ? this.fleet : null,
      edited: (draft) => (this.fleet = { kind: 'fleet', seat: placer, ...draft }),
    };
  }
}
