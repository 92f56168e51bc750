import { testSyntaxFixtures } from '@gauntlet/adapter-kit';
import { rust } from '../src/index.ts';

testSyntaxFixtures(rust, `${import.meta.dirname}/fixtures/syntax`);
