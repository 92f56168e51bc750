import { testHatchFixtures } from '@gauntlet/adapter-kit';
import { typescript } from '../src/index.ts';

testHatchFixtures(typescript, `${import.meta.dirname}/fixtures/hatches`);
