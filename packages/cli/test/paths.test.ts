import { expect, test } from 'vitest';
import { expectRefusal, folder, repository } from './harness.ts';
import { ALL, coverageByFile, lcov, NONE, SCORE, SOME, source } from './samples.ts';

const SOURCES = { 'src/index.ts': source(), 'src/deep/index.ts': source() };
const PACKAGES = {
  'packages/a/package.json': '{}',
  'packages/a/src/index.ts': source(),
  'packages/b/package.json': '{}',
  'packages/b/src/index.ts': source(),
};

test.for([
  '',
  './',
  '../',
  '/app/',
  '/home/runner/work/shop/shop/',
  '/src/',
  'file:///app/',
  'C:\\Users\\Zoë K\\shop\\',
  '\\\\server\\share\\',
])('a report made under "%s" finds its files', async (prefix) => {
  const spell = (path: string) =>
    prefix + (prefix.includes('\\') ? path.replaceAll('/', '\\') : path);
  const report = lcov({ [spell('src/index.ts')]: ALL, [spell('src/deep/index.ts')]: SOME });
  expect(coverageByFile(await folder({ ...SOURCES, 'lcov.info': report }).run(SCORE))).toEqual({
    'src/index.ts': 100,
    'src/deep/index.ts': 67,
  });
});

test.for([
  ['my file.ts', 'file:///app/my%20file.ts'],
  ['100%.ts', 'file:///app/100%.ts'],
  ['cafe\u0301.ts', 'cafe\u0301.ts'],
  ['cafe\u0301.ts', 'caf\u00e9.ts'],
  ['caf\u00e9.ts', 'cafe\u0301.ts'],
])('%j is found as %j', async ([file, listed]) => {
  const { run } = folder({ [file]: source(), 'lcov.info': lcov({ [listed]: ALL }) });
  expect(coverageByFile(await run(SCORE))).toEqual({ [file]: 100 });
});

test.for([
  ['src/One.vue', 'src/Two.vue'],
  ['/usr/lib/one.js', '/usr/lib/two.js'],
  ['node_modules/one/index.js', 'node_modules/two/index.js'],
])('a report that mostly lists the likes of %s still joins', async ([one, two]) => {
  const report = lcov({ 'src/a.ts': ALL, [one]: NONE, [two]: NONE });
  const { run } = folder({ 'src/a.ts': source(), 'lcov.info': report });
  expect(coverageByFile(await run(SCORE))).toEqual({ 'src/a.ts': 100 });
});

test.for(['', '/app/'])("two packages' %ssrc/index.ts never blend", async (prefix) => {
  const { run } = repository({
    ...PACKAGES,
    'packages/a/coverage/lcov.info': lcov({ [`${prefix}src/index.ts`]: ALL }),
    'packages/b/coverage/lcov.info': lcov({ [`${prefix}src/index.ts`]: SOME }),
  });
  const score = 'crap4ts --ceiling 30 --format json --coverage packages/a/coverage/lcov.info';
  expect(coverageByFile(await run(`${score} --coverage packages/b/coverage/lcov.info`))).toEqual({
    'packages/a/src/index.ts': 100,
    'packages/b/src/index.ts': 67,
  });
  expect(coverageByFile(await run(score))['packages/b/src/index.ts']).toBe(0);
  expectRefusal(await run(`${score} --dir packages/b`), 'matches no source file');
});

test('a tie is an error, and --dir settles it', async () => {
  const { run } = repository({ ...PACKAGES, 'lcov.info': lcov({ 'src/index.ts': ALL }) });
  expectRefusal(await run(SCORE), 'could be packages/a/src/index.ts or packages/b/src/index.ts');
  expect(coverageByFile(await run(`${SCORE} --dir packages/b`))).toEqual({ 'src/index.ts': 100 });
});

test('a listed file that is gone lends nothing to its namesake', async () => {
  const report = lcov({ '/app/src/index.ts': SOME, '/app/gone/index.ts': ALL });
  const result = await folder({ ...SOURCES, 'lcov.info': report }).run(SCORE);
  expect(coverageByFile(result)).toEqual({ 'src/index.ts': 67, 'src/deep/index.ts': 0 });
});
