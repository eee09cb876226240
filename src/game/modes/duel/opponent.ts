// What the computer is given in a duel against one person: a way to pledge its fleet, and what it knows of theirs.
import { learnHabits } from '../../../core/ai/habits';
import type { PastFleet } from '../../../core/ai/history';
import type { BotMeans } from '../../../core/match/bot';
import { pledgedText } from '../../../core/match/pledge';
import type { Level } from '../../../core/rules/commands';
import type { Layout } from '../../../core/rules/layout';
import type { RuleSet } from '../../../core/rules/rule-set';
import type { Platform } from '../../platform/platform';
import { sha256 } from '../../storage/seal';

const SALT_BYTES = 16;

export function opponentMeans(
  platform: Platform,
  rules: RuleSet,
  pastFleets: readonly PastFleet[],
): (level: Level) => BotMeans {
  const pledge = (layout: Layout) => {
    const salt = platform.randomHex(SALT_BYTES);
    return { salt, fingerprint: sha256(pledgedText(layout, rules, salt)) };
  };
  return (level) => ({
    think: platform.think,
    pledge,
    habits: level === 'admiral' ? learnHabits(pastFleets, rules) : undefined,
  });
}
