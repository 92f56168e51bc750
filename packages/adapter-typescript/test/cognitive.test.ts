import { factsOf } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { typescript } from '../src/index.ts';

const TERMS = 5000;

test.each([
  ['one run', 'a && '.repeat(TERMS) + 'a', 1],
  ['alternating runs', 'a && a || '.repeat(TERMS) + 'a', TERMS],
  ['parentheses', 'a && ('.repeat(TERMS) + 'a' + ')'.repeat(TERMS), 1],
  ['negations', 'a && !('.repeat(TERMS) + 'a' + ')'.repeat(TERMS), TERMS],
  ['ternaries', 'a ? 1 : '.repeat(TERMS) + 'a', (TERMS * (TERMS + 1)) / 2],
  ['else if', 'if (a) a; else '.repeat(TERMS) + 'a', TERMS + 1],
])('counts a very deep tree of %s', async (_, code, cognitive) => {
  const { units } = await factsOf(typescript, 'deep.ts', `function deep(a) { ${code} }`);
  expect(units.map((unit) => unit.cognitive)).toEqual([0, cognitive]);
});
