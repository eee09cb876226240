// Makes a client's rule set safe to host: cuts its text to length, and checks within a budget that its fleet fits.
import { limitText, tidyName } from '../../core/names';
import { done, refuse, type Result } from '../../core/result';
import { fitFleet } from '../../core/rules/fleet-fit';
import { presetIdOf } from '../../core/rules/presets';
import { LIMITS, type RuleSet } from '../../core/rules/rule-set';
import type { Services } from '../services';
import type { Client } from './clients';

/** Cuts a stranger's names and description to their limits. */
export function tidyRules(rules: RuleSet): RuleSet {
  return {
    ...rules,
    name: tidyName(rules.name, LIMITS.name),
    about: limitText(rules.about, LIMITS.about),
    fleet: rules.fleet.map((ship) => ({ ...ship, name: tidyName(ship.name, LIMITS.shipName) })),
  };
}

/** Whether the fleet fits its sea. That can be slow, so it is rationed for each client. */
export async function checkFit(rules: RuleSet, { work }: Client, { searches, limits }: Services): Promise<Result> {
  if (presetIdOf(rules)) return done;
  if (work.isSpent || searches.backlog >= limits.workWaiting) return refuse('too-much-work');
  return searches.run(rules, () => {
    if (work.isSpent) return refuse('too-much-work');
    const start = performance.now();
    const fit = fitFleet(rules);
    work.charge(performance.now() - start);
    return fit.ok ? done : fit;
  });
}
