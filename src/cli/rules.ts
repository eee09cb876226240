// Rules flag: what `--rules` names.
// Takes the flag's value, a preset or the path of a map file; gives the rule set.
import { existsSync } from 'node:fs';
import { JSON_FILE_MEGABYTES, readJsonFile } from '../core/files/json-file';
import { readMap } from '../core/rules/map-file';
import { PRESET_IDS, PRESETS } from '../core/rules/presets';
import type { RuleSet } from '../core/rules/rule-set';
import { listed, quoted } from '../core/text/grammar';
import { readBytes } from './files';
import { orExit, UsageError } from './flags';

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
  if (existsSync(typed) || /[./\\]/.test(typed))
    return orExit(readJsonFile(readBytes(typed, JSON_FILE_MEGABYTES), readMap), typed);
  throw new UsageError(`--rules needs ${listed([...PRESET_IDS, 'a map file'], 'or')}, not ${quoted(typed)}.`);
}
