import { readFileSync } from 'node:fs';
import { testCoverageFixture } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { rust } from '../src/index.ts';
import { llvmCov } from '../src/llvm-cov.ts';

testCoverageFixture(rust, `${import.meta.dirname}/fixtures/project`, {
  json: ['reports/llvm-cov.json'],
  lcov: ['reports/lcov.info'],
  cobertura: ['reports/cobertura.xml'],
  shards: ['reports/first.json', 'reports/second.json'],
});

const report = (name) =>
  readFileSync(`${import.meta.dirname}/fixtures/project/reports/${name}`, 'utf8');

test('refuses a report made with --summary-only', () => {
  expect(() => llvmCov.read(report('summary.json'))).toThrow('--summary-only');
});

test('reads a report that starts with a warning', () => {
  const text = `warning: 1 functions have mismatched data\n${report('llvm-cov.json')}`;
  expect(llvmCov.recognises(text)).toBe(true);
  expect(llvmCov.read(text)).toEqual(llvmCov.read(report('llvm-cov.json')));
});

test('counts code regions alone, whatever their count, and keeps both ways of a branch', async () => {
  const edited = JSON.parse(report('llvm-cov.json'));
  const regions = [
    [1, 0, 1, 1, 1, 0, 0, 0],
    [2, 1, 2, 9, 2 ** 63, 0, 0, 0],
    ...[1, 2, 3].map((kind) => [3, kind, 3, 9, 0, 0, 0, kind]),
    [4, 1, 4, 9, 0, 1, 0, 0],
  ];
  const filenames = ['/project/src/lib.rs', '/registry/dependency.rs'];
  edited.data[0].functions = [{ filenames, regions, branches: [[2, 1, 2, 9, 5, 0, 0, 0, 4]] }];
  const { files } = await llvmCov.read(JSON.stringify(edited));
  expect(files.flatMap((file) => file.statements)).toMatchObject([{ line: 2, hit: true }]);
  expect(files.flatMap((file) => file.branches)).toMatchObject([{ hit: true }, { hit: false }]);
});
