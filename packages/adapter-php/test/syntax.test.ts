import { testSyntaxFixtures } from '@gauntlet/adapter-kit';
import { php } from '../src/index.ts';

testSyntaxFixtures(php, `${import.meta.dirname}/fixtures/syntax`);
