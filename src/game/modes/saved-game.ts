// A game that can be taken up again, as Load game and Continue show it.
import type { Refusal, Result } from '../../core/result';
import type { View } from '../../core/rules/view';
import { dates, text } from '../../core/text';

export interface SavedGame {
  readonly id: string;
  /** Its type. */
  readonly label: string;
  /** Its time and rules. */
  readonly detail: string;
  /** What else deleting it does. */
  readonly warning?: string;
  readonly savedAt: number;
  /** A reload or a crash cut it short. */
  readonly wasInterrupted: boolean;
  /** `null` where there are no boards to show yet. */
  readonly preview: () => Promise<Result<View | null>>;
  readonly resume: () => void;
  readonly remove: () => Promise<Result>;
}

export function savedDetail(savedAt: number, rules: string, isOnlyInMemory: boolean): string {
  const detail = `${dates.moment(savedAt)} · ${rules}`;
  return isOnlyInMemory ? text.saves.onlyInMemory({ detail }) : detail;
}

export function unreadableGame(id: string, why: Refusal, remove: () => Promise<Result>): SavedGame {
  return {
    id,
    get label() {
      return why.code === 'newer-version' ? text.saves.newer : text.saves.damaged;
    },
    get detail() {
      return text.saves.untouched;
    },
    savedAt: 0,
    wasInterrupted: false,
    preview: async () => why,
    resume() {},
    remove,
  };
}
