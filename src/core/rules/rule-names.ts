// Keeps the names of custom rule sets apart from each other and from the presets'.
import { limitText, normalized } from '../names';
import { spokenOrEnglish, text } from '../text';
import { rulesName } from './naming';
import { PRESETS } from './presets';
import { LIMITS } from './rule-set';

/** Letter case and unseen characters make no difference to a name. */
const keyOf = (name: string) =>
  normalized(name)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
    .toUpperCase();

function takenKeys(others: readonly string[]): Set<string> {
  return new Set(
    [...spokenOrEnglish(() => [text.rules.ladder, ...Object.values(PRESETS).map(rulesName)]), ...others].map(keyOf),
  );
}

/** Whether a preset or one of `others` has this name. */
export const isNameTaken = (name: string, others: readonly string[]): boolean => takenKeys(others).has(keyOf(name));

/** `Reef 2`, with the name cut to make room for the number. */
export function numberedName(name: string, number: number): string {
  const suffix = ` ${number}`;
  return limitText(name, LIMITS.name - suffix.length).trimEnd() + suffix;
}

/** The name itself if it is free, or else with the lowest number that is. */
export function freeName(name: string, others: readonly string[]): string {
  const taken = takenKeys(others);
  let free = name;
  for (let number = 2; taken.has(keyOf(free)); number++) free = numberedName(name, number);
  return free;
}
