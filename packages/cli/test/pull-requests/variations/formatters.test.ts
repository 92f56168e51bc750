import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { subjectsOf } from './verdict.ts';

/** Each `untidy` file has beside it what its language's usual formatter made of it. */
const FIXTURES = join(import.meta.dirname, '../fixtures/formatted');

async function hashes(name: string) {
  const subjects = await subjectsOf({
    files: { [name]: readFileSync(join(FIXTURES, name), 'utf8') },
  });
  return subjects.map(({ name, complexity, fingerprint }) => [name, complexity, fingerprint.hash]);
}

it.each(readdirSync(FIXTURES).filter((name) => name.startsWith('untidy')))(
  'sees no edit in what a formatter does to %s',
  async (name) => {
    const before = await hashes(name);
    expect(before.length).toBeGreaterThan(2);
    expect(await hashes(name.replace('untidy', 'tidy'))).toEqual(before);
  },
);

it.each([
  ['n + 1', 'n - 1'],
  ['n + 1.5', 'n + 15'],
  ['n + 9007199254740993', 'n + 9007199254740992'],
  ['n == 1', 'n = 1'],
  ['n + m', 'n + k'],
  ['"a"', '"A"'],
])('sees an edit from %s to %s', async (...results) => {
  const [before, after] = await Promise.all(
    results.map((result) =>
      subjectsOf({ files: { 'a.ts': `function f(n) { return ${result}; }` } }),
    ),
  );
  expect(after[0].fingerprint.hash).not.toBe(before[0].fingerprint.hash);
});
