import { expect, it } from 'vitest';
import { readJsonFile } from '../../../src/core/files/json-file';
import { readMap } from '../../../src/core/rules/map-file';

const read = (content, reader) => readJsonFile(Buffer.from(content), reader);

it('a mistake is its place and another refusal, with no words in its values', () => {
  const { code, values, message } = read('{ "name": "Reef",\n  "sea": ["..", []] }', readMap);
  expect([code, ...values]).toMatchObject(['mistake-at', 2, 17, { code: 'not-text', values: [['sea', 2]] }]);
  expect(message).toBe('Line 2, column 17: Item 2 of "sea" must be text in double quotes.');
});

const renaming = (from, to) => (root) => ({
  ...root,
  children: root.children.map(({ children: [key, value], ...field }) => ({
    ...field,
    children: [key.value === from ? { ...key, value: to } : key, value],
  })),
});
const readSize = (file) =>
  file
    .migrated([renaming('span', 'width'), renaming('width', 'size')])
    .fields(['version', 'size'])
    .size.wholeNumber(1, 9);

it.each([
  ['{ "span": 4 }', { value: 4 }],
  ['{ "version": 2, "width": 4 }', { value: 4 }],
  ['{ "version": 3, "size": 4 }', { value: 4 }],
  ['{ "version": 1,\n  "span": 40 }', { values: [2, 11, { code: 'not-a-whole-number' }] }],
  ['{ "version": 2, "span": 4 }', { values: [1, 17, { code: 'unknown-field' }] }],
  ['{ "version": 4, "size": 4 }', { values: [1, 14, { code: 'newer-file' }] }],
])('a reader of the newest version gets %s through the later migrations, with its places', (content, wanted) => {
  expect(read(content, readSize)).toMatchObject(wanted);
});
