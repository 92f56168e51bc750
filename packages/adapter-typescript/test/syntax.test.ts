import { testSyntaxFixtures } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { typescript } from '../src/index.ts';

testSyntaxFixtures(typescript, `${import.meta.dirname}/fixtures/syntax`);

test.each([
  ['src/a.test.ts', true],
  ['src/a.spec.jsx', true],
  ['src/a.test-d.ts', true],
  ['src/__tests__/a.js', true],
  ['test/helper.mjs', true],
  ['src/test.ts', false],
  ['src/latest/contest.ts', false],
])('whether %s is a test file', (path, isTest) => {
  expect(typescript.files.tests.test(path)).toBe(isTest);
});
