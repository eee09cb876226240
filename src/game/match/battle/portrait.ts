// A captain as a battle shows them: a face, a name, and whatever they are saying.
import type { Character, Expression } from '../../../core/rules/characters';

export interface Portrait {
  readonly character: Character;
  readonly expression: Expression;
  readonly name: string;
  /** Smaller words under the name, such as a computer's level. */
  readonly rank: string | null;
  readonly line: string | null;
}
