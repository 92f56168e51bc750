import { testSyntaxFixtures } from '@gauntlet/adapter-kit';
import { python } from '../src/index.ts';

testSyntaxFixtures(python, `${import.meta.dirname}/fixtures/syntax`);
