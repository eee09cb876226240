// The --rules flag, which names a preset or a map file.
import { existsSync } from 'node:fs';
import { Option } from '@commander-js/extra-typings';
import { JSON_FILE_MEGABYTES, readJsonFile } from '../core/files/json-file';
import { readMap } from '../core/rules/map-file';
import { PRESET_IDS, PRESETS } from '../core/rules/presets';
import type { RuleSet } from '../core/rules/rule-set';
import { eitherOf } from '../core/text';
import { readBytes } from './files';
import { mistake, orExit } from './flags';

const CHOICES = eitherOf([...PRESET_IDS, 'a map file']);

function rulesNamed(typed: string): RuleSet {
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
  throw mistake('--rules', CHOICES, typed);
}

export const rulesFlag = () =>
  new Option('--rules <R>', CHOICES).argParser(rulesNamed).default(PRESETS.classic, 'classic');
