import { expect, it } from 'vitest';
import type { Entry } from '../src/gate/entry.ts';
import { isForgiven, isRecounted } from '../src/gate/growth.ts';

function entry(covered: number, total: number, more: Partial<Entry> = {}): Entry {
  return {
    file: 'a',
    name: 'f',
    fingerprint: { hash: 'same', strand: '' },
    complexity: 5,
    statements: { covered, total },
    branches: undefined,
    lines: 20,
    isPublic: true,
    status: 'measured',
    measure: 'lines',
    ...more,
  };
}

const taking = (covered: number) => ({ branches: { covered, total: 8 } });

it.each([
  ['one lost statement', entry(10, 10), entry(9, 10)],
  ['one lost statement and its branch', entry(10, 10, taking(8)), entry(9, 10, taking(7))],
  ['untested code that gets lines of its own', entry(10, 10), entry(10, 14)],
  ['tested lines that are joined', entry(10, 14), entry(6, 10)],
])('forgives an unedited function %s', (_, before, after) => {
  expect(isForgiven(before, after)).toBe(true);
});

it.each([
  ['two lost statements', entry(10, 10), entry(8, 10)],
  ['its last statement', entry(1, 10), entry(0, 10)],
  [
    'a statement lost in an edit',
    entry(10, 10),
    entry(9, 10, { fingerprint: { hash: 'other', strand: '' } }),
  ],
  ['statements lost along with a reformat', entry(10, 10), entry(2, 11)],
  ['branches lost along with a reformat', entry(10, 10, taking(8)), entry(10, 14, taking(4))],
])('neither forgives nor records %s', (_, before, after) => {
  expect([isForgiven(before, after), isRecounted(before, after)]).toEqual([false, false]);
});
