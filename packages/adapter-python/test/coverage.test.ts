import { readFileSync } from 'node:fs';
import { testCoverageFixture } from '@gauntlet/adapter-kit';
import { cobertura } from '@gauntlet/formats';
import { describe, expect, test } from 'vitest';
import { python } from '../src/index.ts';

const project = `${import.meta.dirname}/fixtures/project`;

describe.each(['xml', 'json', 'lcov'])('%s', (format) => {
  testCoverageFixture(python, project, {
    branch: [`reports/branch.${format}`],
    plain: [`reports/plain.${format}`],
    shards: [`reports/first.${format}`, `reports/second.${format}`],
  });
});

describe('coverage.py 7.2', () => {
  testCoverageFixture(python, project, {
    oldXml: ['reports/old.xml'],
    oldJson: ['reports/old.json'],
  });
});

test('refuses XML in which source roots collided', async () => {
  const text = readFileSync(`${project}/reports/colliding.xml`, 'utf8');
  await expect(cobertura.read(text)).rejects.toThrow('overwrote each other');
});

test.each([
  [{}, '--source=. -m pytest && coverage xml'],
  [{ '.coveragerc': '[run]\nsource = shop' }, '--branch -m pytest'],
  [{ 'pyproject.toml': '[tool.coverage.run]\nsource_pkgs = ["a"]' }, '--branch -m pytest'],
  [{ 'pyproject.toml': '[tool.coverage.run]\n[tool.black]\ninclude = "a"' }, '--source=.'],
  [{ 'setup.cfg': '[coverage:run]\nparallel = True' }, 'pytest && coverage combine &&'],
  [{ 'pytest.ini': '[pytest]\naddopts =\n  --cov=shop' }, '-m pytest --no-cov'],
])('with the settings %j, the command has %s', (files, part) => {
  expect(python.coverage.command((path) => files[path])).toContain(part);
});

test.each([
  ['tests/helpers.py', true],
  ['shop/test_prices.py', true],
  ['shop/prices_test.py', true],
  ['conftest.py', true],
  ['shop/testing.py', false],
  ['contest/latest.py', false],
])('%s is a test file: %s', (path, isTest) => {
  expect(python.files.tests.test(path)).toBe(isTest);
});
