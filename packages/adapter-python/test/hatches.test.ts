import { testHatchFixtures } from '@gauntlet/adapter-kit';
import { python } from '../src/index.ts';

testHatchFixtures(python, `${import.meta.dirname}/fixtures/hatches`);
