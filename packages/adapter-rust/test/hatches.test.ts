import { testHatchFixtures } from '@gauntlet/adapter-kit';
import { rust } from '../src/index.ts';

testHatchFixtures(rust, `${import.meta.dirname}/fixtures/hatches`);
