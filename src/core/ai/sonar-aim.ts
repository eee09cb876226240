// How much each level makes of the sonar's counts.
import type { Level } from '../rules/commands';
import { coordAt } from '../rules/coordinates';
import { settledSquares } from '../rules/sonar';
import { surveyedChances } from './admiral';
import { easyChances } from './easy';
import { best } from './hard';
import { mediumChances } from './medium';
import { countedChances, scaledToCounts, withSettled } from './sonar';
import { salvoOf, type Chances, type Strategy } from './strategy';

const scaled: Chances = (situation) => scaledToCounts(surveyedChances(situation), situation.sea);

export const BY_SONAR: Record<Level, Chances> = {
  /** It keeps out of the lines that are met. */
  easy(situation) {
    const { water } = settledSquares(situation.sea.counts, situation.sea.marks);
    return easyChances(situation).map((chance, square) => (water.has(square) ? 0 : chance));
  },
  /** It also sees a line that has just enough room. */
  medium: (situation) => withSettled(mediumChances(situation), situation.sea),
  hard: scaled,
  admiral: (situation) => countedChances(situation.sea, situation.rules) ?? scaled(situation),
};

/** The counts tell more than a scan would, so this never scans. */
export const atLikeliest =
  (chancesOf: Chances): Strategy =>
  (situation, random) => {
    const chances = chancesOf(situation);
    return salvoOf(situation, ({ marks }) => coordAt(best(chances, marks, random), situation.rules.sea));
  };
