import { testCoverageFixture } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { go } from '../src/index.ts';
import { coverProfile } from '../src/profile.ts';

const withPlugin = (...names: string[]) =>
  [...names, 'plugin'].map((name) => `reports/${name}.out`);

testCoverageFixture(go, `${import.meta.dirname}/fixtures/project`, {
  set: withPlugin('set'),
  count: withPlugin('count'),
  coverpkg: withPlugin('coverpkg'),
  shards: withPlugin('first', 'second'),
  joined: ['reports/joined.out'],
  go127: withPlugin('go1.27'),
});

test('a name may hold colons and spaces, and a row may end in CRLF', async () => {
  const { files } = await coverProfile.read('mode: set\r\nC:/my shop/a.go:3.14,5.2 1 7\r\n');
  expect(files).toMatchObject([
    { path: 'C:/my shop/a.go', statements: [{ line: 3, column: 13, hit: true }] },
  ]);
});

test('refuses a profile that is cut off', () => {
  expect(() => coverProfile.read('mode: set\na.go:3.14,5.2 1')).toThrow('line 2 is cut off');
});
