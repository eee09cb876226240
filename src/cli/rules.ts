// Rules flag: what `--rules` names.
// Takes the flag's value; gives the rule set.
import { PRESET_IDS, PRESETS } from '../core/rules/presets';
import type { RuleSet } from '../core/rules/rule-set';
import { listed, quoted } from '../core/text/grammar';
import { UsageError } from './flags';

export function rulesNamed(typed = 'classic'): RuleSet {
  const id = PRESET_IDS.find(
    (preset) =>
      preset ===
      typed
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-'),
  );
  if (id) return PRESETS[id];
  throw new UsageError(`--rules needs ${listed(PRESET_IDS, 'or')}, not ${quoted(typed)}.`);
}
