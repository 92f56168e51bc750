import { testHatchFixtures } from '@gauntlet/adapter-kit';
import { go } from '../src/index.ts';

testHatchFixtures(go, `${import.meta.dirname}/fixtures/hatches`);
