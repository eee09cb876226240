import { expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { EffectsBudget } from '../../src/view/stage/effects-budget';

function detailAfter(...spells) {
  const budget = new EffectsBudget();
  for (const [frames, ms] of spells) for (const _ of range(frames)) budget.note(ms);
  return budget.detail;
}

it.each([
  ['frames with time to spare keep every effect', [[600, 9]], 1],
  [
    'a few slow frames change nothing',
    [
      [30, 5],
      [4, 200],
      [30, 5],
    ],
    1,
  ],
  ['frames that are still in time, but only just, thin them', [[15, 14]], 0.6],
  ['and thin them further if that is not enough', [[60, 14]], 0.3],
  [
    'a short rest does not bring them back',
    [
      [15, 14],
      [120, 4],
    ],
    0.6,
  ],
  [
    'five easy seconds do',
    [
      [15, 14],
      [300, 4],
    ],
    1,
  ],
])('%s', (_, spells, detail) => expect(detailAfter(...spells)).toBe(detail));
