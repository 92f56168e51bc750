import { testCoverageFixture } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { php } from '../src/index.ts';

testCoverageFixture(php, `${import.meta.dirname}/fixtures/project`, {
  clover: ['reports/clover.xml'],
  cobertura: ['reports/cobertura.xml'],
  shards: ['reports/first.xml', 'reports/second.xml'],
});

test.each([
  [['vendor/bin/pest', 'vendor/bin/phpunit'], 'vendor/bin/pest'],
  [['vendor/bin/phpunit'], 'vendor/bin/phpunit'],
  [[], 'phpunit'],
])('a project with %j runs %s', (files, runner) => {
  const command = php.coverage.command((path) => (files.includes(path) ? '' : undefined));
  expect(command).toBe(`${runner} --coverage-clover coverage.xml`);
});
