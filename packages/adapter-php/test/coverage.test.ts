import { testCoverageFixture } from '@gauntlet/adapter-kit';
import { php } from '../src/index.ts';

testCoverageFixture(php, `${import.meta.dirname}/fixtures/project`, {
  clover: ['reports/clover.xml'],
  cobertura: ['reports/cobertura.xml'],
  shards: ['reports/first.xml', 'reports/second.xml'],
});
