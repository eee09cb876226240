import { expect, it } from 'vitest';
import { isGraphicsCard } from '../../src/view/page/renderer';

it.each([
  ['Apple GPU', 'MacIntel', true],
  ['Apple GPU', 'iPhone', true],
  ['Apple GPU', 'Linux x86_64', false],
  ['ANGLE (Intel, Mesa Intel(R) UHD Graphics 620)', 'Linux x86_64', true],
  ['llvmpipe (LLVM 15.0.6, 256 bits)', 'Linux x86_64', false],
  ['ANGLE (Microsoft, Microsoft Basic Render Driver)', 'Win32', false],
])('"%s" on %s is taken for a graphics card: %s', (name, platform, isCard) => {
  expect(isGraphicsCard(name, platform)).toBe(isCard);
});
