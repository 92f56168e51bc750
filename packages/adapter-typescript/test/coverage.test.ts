import { testCoverageFixture } from '@gauntlet/adapter-kit';
import { typescript } from '../src/index.ts';

testCoverageFixture(typescript, `${import.meta.dirname}/fixtures/project`, {
  vitest: ['reports/vitest-istanbul.json'],
  vitestv8: ['reports/vitest-v8.json'],
  jest: ['reports/jest.json'],
  jestv8: ['reports/jest-v8.json'],
  lcov: ['reports/lcov.info'],
  cobertura: ['reports/cobertura.xml'],
  clover: ['reports/clover.xml'],
  c8: ['reports/c8.json'],
  c8lcov: ['reports/c8.info'],
  shards: ['reports/jest-light.json', 'reports/jest-heavy.json'],
  c8shards: ['reports/c8-light.json', 'reports/c8-heavy.json'],
  mixed: ['reports/c8-light.json', 'reports/jest-heavy.json'],
});
